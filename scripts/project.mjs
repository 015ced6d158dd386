// What the scripts share. They start before anything is installed, so this imports Node alone.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const manifest = manifestIn(ROOT);
export const EXTENSION_ID = `${manifest.publisher}.${manifest.name}`;
export const VSIX = join(ROOT, `${manifest.name}-${manifest.version}.vsix`);

export function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** Runs a program in the project's root, on this terminal, and throws if it fails. */
export function run(program, args, options) {
  const { error, status, signal } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (error) throw error;
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} ended with ${signal ?? `status ${status}`}.`);
}

export const node = (...args) => run(process.execPath, args);

/** Runs a package's command through Node itself, which needs no shell, and so no quoting, on Windows. */
export function tool(packageName, command, ...args) {
  const folder = join(ROOT, "node_modules", packageName);
  node(join(folder, manifestIn(folder).bin[command]), ...args);
}

/** Set for tests that run side by side, so that none builds under another's feet. */
export const PREBUILT = "MAZE_SOLVER_PREBUILT";

export function buildForTests(script = "esbuild.mjs") {
  if (!process.env[PREBUILT]) node(script);
}

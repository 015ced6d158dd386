// Runs test/host inside VS Code's extension host: in code-server where it can be had, else in desktop VS Code.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CODE_SERVER } from "../test/support/vscode/programs.mjs";
import { installChromium, installCodeServer, Unavailable } from "./install.mjs";
import { buildForTests, manifest, ROOT } from "./project.mjs";

const DESKTOP = { current: "stable", oldest: manifest.engines.vscode.replace("^", "") };
const SUITE = join(ROOT, ".vscode-test/suite");

/** @param {"current" | "oldest"} age */
export async function testInHost(age, filter = "") {
  // Imported late, since `npm test` may only just have installed them.
  const { runTests, downloadAndUnzipVSCode } = await import("@vscode/test-electron");
  const { build } = await import("esbuild");

  const vscodeExecutablePath = await findEditor(age, downloadAndUnzipVSCode);
  buildForTests();
  // The host loads plain CommonJS, and the tests share TypeScript with the unit tests.
  rmSync(SUITE, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["test/host/run.ts", "test/host/*.test.ts"],
    outdir: SUITE,
    bundle: true,
    platform: "node",
    external: ["vscode", "mocha"],
  });

  const workspace = mkdtempSync(join(tmpdir(), "maze-solver-host-"));
  try {
    await runTests({
      vscodeExecutablePath,
      extensionDevelopmentPath: ROOT,
      extensionTestsPath: join(SUITE, "run.js"),
      // On Windows these pass through a shell.
      launchArgs: [process.platform === "win32" ? `"${workspace}"` : workspace],
      extensionTestsEnv: { HOST_TEST_AGE: age, HOST_TEST_FILTER: filter },
    });
  } finally {
    rmSync(workspace, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function findEditor(age, download) {
  try {
    installCodeServer(CODE_SERVER[age]);
    installChromium();
    return join(ROOT, "test/support/vscode/as-desktop.mjs");
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new Unavailable(`${error.message} Or, for desktop VS Code, which needs a display: \`xvfb-run npm test\`.`);
    }
    console.log(`${error.message}\nUsing desktop VS Code instead.`);
    return download(DESKTOP[age]).catch(({ message }) => {
      throw new Unavailable(`${error.message} Desktop VS Code could not be downloaded either: ${message}`);
    });
  }
}

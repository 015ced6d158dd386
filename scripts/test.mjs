// `npm test` runs every part. `npm test -- PART [ARGUMENTS]` runs one, and passes the arguments to its tool.
import { join } from "node:path";
import { CODE_SERVER } from "../test/support/vscode/programs.mjs";
import { testInHost } from "./host-tests.mjs";
import { installChromium, installCodeServer, installPackages, installPython, Unavailable } from "./install.mjs";
import { node, run, tool } from "./project.mjs";

/** One for each environment: Node, neither Node nor the DOM, and the DOM. Then the scene generator. */
const TYPE_PROJECTS = [".", "src/maze", "webview-ui", "training"];

const vitest = (...args) => tool("vitest", "vitest", "run", ...args);
const testPackaged = (project, args) => vitest("--config", "vitest.packaged.config.mjs", "--project", project, ...args);

function installEditors() {
  for (const version of Object.values(CODE_SERVER)) installCodeServer(version);
  installChromium();
}

const PARTS = {
  lint: (args) => tool("@biomejs/biome", "biome", "check", "--error-on-warnings", ...args),
  types(args) {
    for (const project of TYPE_PROJECTS) tool("typescript", "tsc", "--project", project, ...args);
  },
  python() {
    const programs = installPython();
    run(join(programs, "ruff"), ["check", "training"]);
    run(join(programs, "ruff"), ["format", "--check", "training"]);
    run(join(programs, "mypy"), ["--config-file", "training/pyproject.toml", "training"]);
  },
  boundaries: () => node("scripts/boundaries.mjs"),
  "dead-code": (args) => tool("knip", "knip", ...args),
  unit(args) {
    node("esbuild.mjs");
    vitest(...args);
  },
  host: ([filter]) => testInHost("current", filter),
  "host-oldest": ([filter]) => testInHost("oldest", filter),
  browser(args) {
    installEditors();
    testPackaged("browser", args);
  },
  install: (args) => testPackaged("install", args),
  "install-editor"(args) {
    installEditors();
    testPackaged("install-editor", args);
  },
};

async function outcomeOf(part, args) {
  console.log(`\n=== ${part} ===`);
  const began = Date.now();
  const seconds = () => Math.round((Date.now() - began) / 1000);
  try {
    await PARTS[part](args);
    return { part, status: "passed", seconds: seconds() };
  } catch (error) {
    const skipped = error instanceof Unavailable && process.env.CI !== "true";
    return { part, status: skipped ? "skipped" : "failed", seconds: seconds(), reason: error.message };
  }
}

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(PARTS, chosen)) {
  console.error(`There is no part "${chosen}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

installPackages();
const outcomes = [];
for (const part of chosen ? [chosen] : Object.keys(PARTS)) outcomes.push(await outcomeOf(part, args));

console.log();
for (const { part, status, seconds, reason } of outcomes)
  console.log(`${status.padEnd(8)}${part} (${seconds} s)${reason ? `: ${reason}` : ""}`);
const count = (status) => outcomes.filter((outcome) => outcome.status === status).length;
console.log(`\nParts: ${count("passed")} passed, ${count("failed")} failed, ${count("skipped")} skipped`);
process.exitCode = count("failed") > 0 ? 1 : 0;

// `npm test` runs every part. `npm test -- PART [ARGUMENTS]` runs one, and passes the arguments to its tool.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CODE_SERVER } from "../test/support/vscode/programs.mjs";
import { testInHost } from "./host-tests.mjs";
import { installChromium, installCodeServer, installPackages, installPython, Unavailable } from "./install.mjs";
import { buildForTests, node, PREBUILT, run, tool } from "./project.mjs";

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
    buildForTests();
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

/** One round after another. The lanes of a round run side by side, since the editor's tests mostly wait. */
const LATER_ROUNDS = [[["unit"]], [["browser"], ["host", "host-oldest", "install-editor"]]];
const QUICK_PARTS = Object.keys(PARTS).filter((part) => ![...LATER_ROUNDS.flat(2), "install"].includes(part));
// Packing builds afresh, so nothing beside it may use dist/.
const ROUNDS = [[QUICK_PARTS, ["install"]], ...LATER_ROUNDS];
/** The exit status of a part that needs a program which cannot be had here. */
const SKIPPED = 3;

async function runPart(part, args) {
  try {
    await PARTS[part](args);
  } catch (error) {
    console.error(error.message);
    process.exitCode = error instanceof Unavailable && process.env.CI !== "true" ? SKIPPED : 1;
  }
}

/** Runs a part in a process of its own, and prints all that it said at once. */
function outcomeOf(part) {
  const began = Date.now();
  const options = { env: { ...process.env, [PREBUILT]: "1" }, maxBuffer: Number.POSITIVE_INFINITY };
  return new Promise((resolve) => {
    execFile(process.execPath, [fileURLToPath(import.meta.url), part], options, (error, output, errors) => {
      console.log(`\n=== ${part} ===\n${output}${errors}`);
      const status = !error ? "passed" : error.code === SKIPPED ? "skipped" : "failed";
      const reason = error ? `: ${errors.trim().split("\n").at(-1)}` : "";
      resolve({ status, line: `${status.padEnd(8)}${part} (${Math.round((Date.now() - began) / 1000)} s)${reason}` });
    });
  });
}

async function runAll() {
  node("scripts/package.mjs");
  try {
    // Two lanes must not both install them. What is missing is reported by each part that needs it.
    installEditors();
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
  }
  const outcomes = [];
  const runLane = async (lane) => {
    for (const part of lane) outcomes.push(await outcomeOf(part));
  };
  for (const lanes of ROUNDS) await Promise.all(lanes.map(runLane));

  console.log(outcomes.map(({ line }) => line).join("\n"));
  const count = (status) => outcomes.filter((outcome) => outcome.status === status).length;
  console.log(`\nParts: ${count("passed")} passed, ${count("failed")} failed, ${count("skipped")} skipped`);
  process.exitCode = count("failed") > 0 ? 1 : 0;
}

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(PARTS, chosen)) {
  console.error(`There is no part "${chosen}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
installPackages();
await (chosen ? runPart(chosen, args) : runAll());

// VS Code calls `run` inside the extension host; scripts/host-tests.mjs bundles this folder and starts it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import Mocha from "mocha";
import { version } from "vscode";
import { closePanels } from "./editor";

export async function run() {
  console.log(`VS Code ${version}, Node ${process.version}`);
  const mocha = new Mocha({
    // Only ends a test that hangs.
    timeout: 600_000,
    slow: Number.POSITIVE_INFINITY,
    fgrep: process.env.HOST_TEST_FILTER,
    failZero: true,
    rootHooks: { afterEach: closePanels },
  });
  for (const name of readdirSync(__dirname)) if (name.endsWith(".test.js")) mocha.addFile(join(__dirname, name));
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} host tests failed.`);
}

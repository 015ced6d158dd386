#!/usr/bin/env node
// Stands in for the desktop executable, so that @vscode/test-electron runs the host tests in code-server.
import { format, parseArgs } from "node:util";
import { startVsCode } from "./vscode.mjs";

/** Only ends a run that hangs. */
const TIME_LIMIT_MS = 20 * 60_000;

const { values, positionals } = parseArgs({ strict: false });
const { page, url, open, stop } = await startVsCode({
  vsix: null,
  oldest: process.env.HOST_TEST_AGE === "oldest",
  // Nobody looks at this window, and without a GPU its pixels and animations take the tests' cores.
  browser: { viewport: { width: 640, height: 400 }, reducedMotion: "reduce" },
});

// The web workbench takes the desktop's flags as a query, and reports through two functions on the page.
const payload = ["extensionDevelopmentPath", "extensionTestsPath"].map((flag) => [
  flag,
  `vscode-remote://${new URL(url).host}${encodeURI(values[flag])}`,
]);
async function exit(status) {
  await stop();
  process.exit(status);
}
await page.exposeFunction("codeAutomationLog", (_level, parts) => console.log(format(...parts)));
await page.exposeFunction("codeAutomationExit", exit);
setTimeout(() => {
  console.error("The host tests did not end in time.");
  exit(1);
}, TIME_LIMIT_MS);
await open(positionals[0], { payload: JSON.stringify(payload) });

const { monitorEventLoopDelay, PerformanceObserver } = require("node:perf_hooks");
const { setTimeout: sleep } = require("node:timers/promises");
const { extensions, window } = require("vscode");

/** VS Code's own extensions are still starting for a while. */
const QUIET_MS = 3000;

/** Shows Maze Solver's activation time and the host's longest stall and garbage collection since, in the status bar. */
exports.activate = async () => {
  await sleep(QUIET_MS);
  const began = performance.now();
  await extensions.all.find(({ packageJSON }) => packageJSON.name === "maze-solver").activate();
  const activation = performance.now() - began;
  const delays = monitorEventLoopDelay({ resolution: 2 });
  delays.enable();
  let collection = 0;
  new PerformanceObserver((list) => {
    collection = Math.max(collection, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ entryTypes: ["gc"] });
  const item = window.createStatusBarItem();
  item.show();
  setInterval(() => {
    item.text = `probe ${activation.toFixed(1)} ${(delays.max / 1e6).toFixed(1)} ${collection.toFixed(1)}`;
  }, 1000);
};

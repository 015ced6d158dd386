// Times the installed extension in a real VS Code. Alone: node bench/editor.mjs SMALL GIANT POSTER [RUNS]
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { node, ROOT } from "../scripts/project.mjs";
import { startVsCode } from "../test/support/vscode/vscode.mjs";
import { chooseFromContextMenu, panel, runFromPalette } from "../test/support/vscode/workbench.mjs";
import { median } from "./measure.mjs";

/** Long enough for tiles to be fetched ahead and a correction to be saved, as they would be between a user's moves. */
const REST_MS = 2500;

/** @param {Record<string, string>} pictures Paths by name. Only `giant` and `poster` are timed beyond their first picture. */
export async function benchEditor(pictures, runs = 3) {
  node("scripts/package.mjs");
  const folder = mkdtempSync(join(tmpdir(), "maze-bench-"));
  const { page, url, open, stop } = await startVsCode();
  page.setDefaultTimeout(120_000);
  const print = (what, figure) => console.log(`| ${what} | ${figure} |`);
  try {
    for (const [name, path] of Object.entries(pictures)) copyFileSync(path, join(folder, name + extname(path)));
    const probe = `vscode-remote://${new URL(url).host}${join(ROOT, "bench", "host-probe")}`;
    await open(folder, { payload: JSON.stringify([["extensionDevelopmentPath", probe]]) });
    const probed = async () =>
      (await page.locator(".statusbar-item", { hasText: "probe" }).innerText()).match(/[\d.]+/g);
    console.log("\n| In the editor | Measured |\n| --- | --- |");
    print("Activation", `${(await probed())[0]} ms`);

    for (const [name, path] of Object.entries(pictures)) {
      await closePanels(page);
      await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
      await sleep(REST_MS);
      const memoryBefore = await pageMegabytes(page);
      const waits = [];
      for (let run = 0; run < runs; run++) waits.push(await firstPicture(page, name + extname(path)));
      print(`${name}: click to first picture`, `${Math.round(median(waits))} ms`);
      if (name !== "giant" && name !== "poster") continue;
      await sleep(REST_MS);
      const { work, gaps } = await panel(page).locator("canvas").evaluate(panAndZoom);
      print(`${name}: drawing a frame while panning and zooming`, spreadOf(work));
      print(`${name}: from one frame to the next`, spreadOf(gaps));
      await panel(page).getByRole("button", { name: "Fit the Whole Picture" }).click();
      for (const action of ["move the start", "change the algorithm", ...(name === "poster" ? ["edit a wall"] : [])]) {
        const times = [];
        for (let run = 0; run < runs; run++) times.push(await timeInPage(page, action, run));
        const [shown, drawn] = ["shown", "drawn"].map((mark) => Math.round(median(times.map((time) => time[mark]))));
        print(`${name}: ${action}`, `${shown} ms, and ${drawn} ms until every tile is redrawn`);
      }
      for (const action of ["compare the algorithms", "start a replay", "maze facts"]) {
        print(`${name}: ${action}`, `${Math.round((await timeInPage(page, action)).total)} ms`);
      }
      print(`${name}: memory added to the page`, `${Math.round((await pageMegabytes(page)) - memoryBefore)} MB`);
      print(`${name}: Save As PNG`, `${Math.round(await saveAs(page, join(folder, `${name}.traced.png`)))} ms`);
    }
    await sleep(REST_MS);
    const [, stall, collection] = await probed();
    print("Longest stall of the extension host, in all of the above", `${stall} ms`);
    print("Longest garbage collection of the extension host", `${collection} ms`);
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
}

async function closePanels(page) {
  await runFromPalette(page, "View: Close All Editors");
  await sleep(REST_MS);
}

/** From the release of the button on the menu item, with no thread running, to a sharp picture. */
async function firstPicture(page, file) {
  await closePanels(page);
  await page.evaluate(() => addEventListener("mouseup", () => Object.assign(window, { clicked: Date.now() }), true));
  await chooseFromContextMenu(page, file, "Solve Maze");
  const canvas = panel(page).locator("canvas[aria-busy=false]");
  const drawn = await canvas.evaluate(
    () => performance.timeOrigin + performance.getEntriesByName("drawn")[0].startTime,
  );
  await panel(page).getByText("Saved as").waitFor();
  return drawn - (await page.evaluate(() => window.clicked));
}

/** Runs in the page: zooms in, pans and zooms out, one move in each frame. */
async function panAndZoom(canvas) {
  const [work, gaps] = [[], []];
  const nextFrame = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    nextFrame((now) => {
      const began = performance.now();
      draw(now);
      // The canvas puts off its drawing until somebody needs the pixels.
      createImageBitmap(canvas, 0, 0, 1, 1);
      work.push(performance.now() - began);
    });
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const wheel = (deltaY) => new WheelEvent("wheel", { deltaY, clientX: x + width / 2, clientY: y + height / 2 });
  const arrow = (key) => new KeyboardEvent("keydown", { key });
  let last = await new Promise(nextFrame);
  for (const move of [() => wheel(-25), () => arrow("ArrowRight"), () => arrow("ArrowLeft"), () => wheel(25)]) {
    for (let frame = 0; frame < (move() instanceof WheelEvent ? 100 : 40); frame++) {
      canvas.dispatchEvent(move());
      const now = await new Promise(nextFrame);
      gaps.push(now - last);
      last = now;
    }
  }
  window.requestAnimationFrame = nextFrame;
  return { work, gaps };
}

/** From the user's move to the frame that shows its result. */
async function timeInPage(page, action, run = 0) {
  const canvas = panel(page).locator("canvas");
  const editWalls = () => panel(page).getByRole("button", { name: "Open or Close Walls" }).click();
  if (action === "edit a wall") await editWalls();
  await sleep(REST_MS);
  const times = await canvas.evaluate(
    async (canvas, [action, run]) => {
      const find = (selector) => document.querySelector(selector);
      const press = (element, key) => element.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true }));
      const choose = (value) =>
        Object.assign(find("vscode-single-select"), { value }).dispatchEvent(new Event("change"));
      const [act, result] = {
        "move the start": [() => press(find(".pin.start"), "ArrowDown")],
        "change the algorithm": [() => choose(run % 2 ? "bfs" : "dfs")],
        "edit a wall": [() => press(canvas, "Enter")],
        "compare the algorithms": [() => find("[aria-label^=Compare]").click(), "table[aria-busy=false]"],
        "start a replay": [() => find("[aria-label^=Replay]").click(), ".replay input:enabled"],
        "maze facts": [() => find("details:last-child summary").click(), "details:last-child dl"],
      }[action];
      performance.clearMarks();
      const began = performance.now();
      act();
      while (!(result ? find(result) : performance.getEntriesByName("drawn")[0]))
        await new Promise(requestAnimationFrame);
      find("[aria-label=Pause]")?.click();
      const marks = performance.getEntriesByType("mark").map(({ name, startTime }) => [name, startTime - began]);
      return { ...Object.fromEntries(marks), total: performance.now() - began };
    },
    [action, run],
  );
  if (action === "edit a wall") {
    await editWalls();
    await panel(page).getByRole("button", { name: "Undo", exact: true }).click();
  }
  return times;
}

async function saveAs(page, path) {
  await panel(page).getByRole("button", { name: "Close Replay" }).click();
  await sleep(REST_MS);
  await panel(page).getByRole("button", { name: "Save As…" }).click();
  await page.locator(".quick-input-list .monaco-list-row", { hasText: /Picture/ }).click();
  await page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  const began = performance.now();
  while (!existsSync(path)) await sleep(10);
  return performance.now() - began;
}

/** The resident memory of the browser's renderers, which draw the workbench too. */
async function pageMegabytes(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" }).match(/\d+/g);
  return kilobytes.reduce((sum, each) => sum + Number(each), 0) / 1024;
}

function spreadOf(times) {
  const slow = times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)];
  return `${median(times).toFixed(1)} ms, 95% within ${slow.toFixed(1)} ms`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [small, giant, poster, runs = 3] = process.argv.slice(2);
  await benchEditor({ small, giant, poster }, Number(runs));
}

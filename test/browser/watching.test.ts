// Seeing how a maze was solved.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { bitmapMaze, pngOf } from "../support/bitmaps";
import { explorerRow, toast } from "../support/vscode/workbench.mjs";
import { useEditor } from "./editor";
import { CLOSED, FLOOR, ISLAND, ROUTE, WALL, WINDING } from "./mazes";

const editor = useEditor(
  {
    "maze.png": WINDING,
    "closed.png": CLOSED,
    "notes.txt": "something else to look at",
    "island.png": ISLAND,
    "loops.png": pngOf(bitmapMaze("braid", 30, 30, 1).bitmap),
    "large.png": pngOf(bitmapMaze("backtracker", 1000, 1000, 1).bitmap),
  },
  { browser: { permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" } },
);

async function choose(algorithm) {
  await editor.panel.getByRole("combobox").click();
  await editor.panel.getByRole("option", { name: algorithm }).click();
}

const zoom = () => editor.button("Actual Size").innerText();

/** How many of the canvas's opaque pixels have each colour. */
const colours = () =>
  editor.canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const counts = new Map();
    for (const pixel of new Uint32Array(data.buffer))
      if (pixel >>> 24 === 255) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    const hex = (pixel) => [0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, "0")).join("");
    return Object.fromEntries([...counts].map(([pixel, count]) => [hex(pixel), count]));
  });

test("a large maze zooms from the whole picture to crisp pixels, with its route in view, and pans", async () => {
  await editor.solve("large.png");
  const whole = await zoom();
  expect((await colours())[ROUTE]).toBeGreaterThan(1000);

  const start = editor.button(/^Start at/);
  const pin = await start.boundingBox();
  await editor.page.mouse.move(pin.x + pin.width / 2, pin.y + pin.height - 2);
  await editor.page.mouse.wheel(0, -2500);
  await expect.poll(async () => Object.keys(await colours()).sort()).toEqual([WALL, ROUTE, FLOOR]);

  const before = await start.boundingBox();
  await editor.page.mouse.move(900, 500);
  await editor.page.mouse.down();
  await editor.page.mouse.move(1000, 550, { steps: 3 });
  await editor.page.mouse.up();
  await expect.poll(async () => Math.round((await start.boundingBox()).x - before.x)).toBe(100);

  await editor.press("Actual Size");
  await expect.poll(zoom).toBe("100%");
  await editor.press("Zoom In");
  await expect.poll(zoom).toBe("200%");
  await editor.press("Fit the Whole Picture");
  await expect.poll(zoom).toBe(whole);
});

test("each layer can be shown and hidden", async () => {
  await editor.solve("maze.png");
  await editor.press("Route");
  await expect.poll(() => editor.colourAt([3, 3])).toBe(FLOOR);
  await editor.press("Explored");
  await expect.poll(() => editor.colourAt([3, 3])).not.toBe(FLOOR);
  expect(await editor.colourAt([2, 3])).toBe(WALL);
  await editor.press("Walls");
  await expect.poll(() => editor.colourAt([2, 3])).not.toBe(WALL);
});

test("the comparison marks the shortest routes, and agrees with each algorithm's own statistics", async () => {
  await editor.solve("loops.png");
  await editor.press("Compare Algorithms");
  const table = editor.panel.locator("table[aria-busy=false]");
  await table.waitFor();
  const rows = (await table.locator("tbody tr").allInnerTexts()).map((row) =>
    row.split("\t").map((cell) => cell.trim()),
  );
  expect(rows.map(([name]) => name)).toEqual([
    "Breadth-first",
    "Depth-first",
    "A*",
    "Wall follower",
    "Dead-end filling",
  ]);
  expect(rows.map(([, verdict]) => verdict)).toContain("Longer");
  for (const [name, verdict, steps, , explored, , backtracks] of rows) {
    expect(verdict).toBe(steps === rows[0][2] ? "Shortest" : "Longer");
    await choose(name);
    await editor.seesSteps(steps);
    await expect.poll(() => editor.figure("Cells explored")).toBe(explored);
    expect(await editor.figure("Backtracks")).toBe(backtracks);
  }
  await editor.press("Depth-first");
  await editor.seesSteps(rows[1][2]);
});

test("a wall follower that circles an island says so", async () => {
  await editor.solve("island.png");
  await editor.clickAt([1, 1]);
  await editor.clickAt([5, 5]);
  await editor.seesSteps(20);
  await choose("Wall follower");
  await editor.sees(/there is a route/);
  await editor.press("Use Breadth-first");
  await editor.seesSteps(20);
});

test("a replay steps, scrubs, plays and pauses, and waits for Play where motion is unwelcome", async () => {
  await editor.solve("maze.png");
  await editor.press("Replay the Search");
  const scrubber = editor.panel.getByRole("slider", { disabled: false });
  expect(await scrubber.inputValue()).toBe("0");
  await expect.poll(() => editor.colourAt([1, 1])).toBe(FLOOR);

  await editor.press("Step Forward");
  await expect.poll(() => editor.colourAt([1, 1])).not.toBe(FLOOR);
  expect(await editor.colourAt([3, 3])).toBe(FLOOR);
  await scrubber.fill("7");
  await expect.poll(() => editor.colourAt([3, 3])).not.toBe(FLOOR);
  await editor.press("Step Back");
  await expect.poll(() => scrubber.inputValue()).toBe("6");

  await editor.press("Speed: 1×");
  await editor.button("Speed: 2×").waitFor();
  await editor.press("Play");
  await editor.sees("100%");
  expect(await editor.colourAt([3, 3])).toBe(ROUTE);
});

test("a large maze replays too", async () => {
  await editor.solve("large.png");
  await editor.press("Replay the Search");
  const scrubber = editor.panel.getByRole("slider", { disabled: false });
  await editor.press("Play");
  await expect.poll(() => scrubber.inputValue()).not.toBe("0");
  await editor.press("Pause");
  await editor.button("Play").waitFor();
  await scrubber.fill("30000");
  await expect.poll(async () => (await colours()).ffa600).toBeGreaterThan(0);
});

test("facts need no endpoints", async () => {
  await editor.solve("closed.png");
  await editor.panel.getByText("Maze facts").click();
  const facts = ["Perfect maze", "Loops", "Dead ends", "Junctions"];
  expect(await Promise.all(facts.map(editor.figure))).toEqual(["Yes", "0", "3", "1"]);
});

test("the facts, the comparison and a replay stay open while another tab is shown", async () => {
  await editor.solve("maze.png");
  await editor.panel.getByText("Maze facts").click();
  await editor.press("Compare Algorithms");
  await editor.press("Replay the Search");
  const scrubber = editor.panel.getByRole("slider", { disabled: false });
  await scrubber.fill("7");
  await explorerRow(editor.page, "notes.txt").dblclick();
  await editor.page.getByText("something else to look at").waitFor();
  await editor.page.locator(".tab", { hasText: "Maze: maze.png" }).click();
  expect(await editor.figure("Perfect maze")).toBe("Yes");
  await editor.panel.locator("table[aria-busy=false]").waitFor();
  await expect.poll(() => scrubber.inputValue()).toBe("7");
});

test("in a cramped editor the picture comes first, and no algorithm's name is cut off", async () => {
  await editor.solve("loops.png");
  const size = editor.page.viewportSize();
  onTestFinished(() => editor.page.setViewportSize(size));
  // As much room as a split editor has above the terminal, at 1366 x 700.
  await editor.page.setViewportSize({ width: 860, height: 420 });
  await expect.poll(async () => (await editor.canvas.boundingBox()).height).toBeLessThan(330);
  await expect.poll(async () => 0.61 * Number.parseFloat(await zoom())).toBeGreaterThan(200);

  await editor.panel.getByRole("combobox").click();
  const option = editor.panel.getByRole("option", { name: "Dead-end filling" });
  expect(
    await option.evaluate((row) => [row, ...row.children].every((box) => box.scrollWidth <= box.clientWidth)),
  ).toBe(true);
  await option.click();
});

test("the statistics can be copied", async () => {
  await editor.solve("maze.png");
  await editor.press("Copy Statistics");
  await expect
    .poll(() => editor.page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^maze.png: Solved\r?\nAlgorithm: Breadth-first\r?\nSteps: 22 pixel steps/);
});

async function saveAs(kind, name) {
  await editor.press("Save As…");
  await editor.page.locator(".quick-input-list .monaco-list-row", { hasText: kind }).click();
  const input = editor.page.locator(".quick-input-box input");
  await expect.poll(() => input.inputValue()).toMatch(/maze\.(traced|route|replay|clean)\./);
  if (name) await input.fill(editor.pathOf(name));
  await input.press("Enter");
}

test("Save As enlarges a small maze, and writes its replay and its clean drawings", async () => {
  const saved = (name) => expect.poll(() => readFileSync(editor.pathOf(name), "latin1"));
  await editor.solve("maze.png");
  await saveAs("Enlarged 90 times", "slide.png");
  await expect.poll(() => editor.savedColourAt("slide.png", [3 * 90 + 45, 3 * 90 + 45])).toBe(ROUTE);
  expect(editor.savedColourAt("slide.png", [2 * 90 + 45, 3 * 90 + 45])).toBe(WALL);
  await saveAs("Replay as GIF");
  await saved("maze.replay.gif").toMatch(/^GIF89a/);
  await saveAs("Clean maze as SVG");
  await saved("maze.clean.svg").toMatch(/<path stroke="#000000".*<polyline/s);
  await saveAs("Clean maze as text");
  await saved("maze.clean.txt").toMatch(/^\+ \* \+---\+/);
});

test("Save As writes the layers on show, or the route, and never over the source", async () => {
  const saved = (name) => expect.poll(() => readFileSync(editor.pathOf(name), "utf8"));
  await editor.solve("maze.png");
  await editor.press("Walls");
  await saveAs(/Picture/);
  await expect.poll(() => editor.savedColourAt("maze.traced.png", [3, 3])).toBe(ROUTE);
  expect(editor.savedColourAt("maze.traced.png", [2, 3])).toBe(await editor.colourAt([2, 3]));
  await saveAs("Route as JSON");
  await saved("maze.route.json").toBe("[[1,0],[1,5],[3,5],[3,1],[9,1],[9,6]]\n");
  await saveAs("Route as SVG");
  await saved("maze.route.svg").toContain('points="1,0 1,5 3,5 3,1 9,1 9,6"');

  await saveAs(/Picture/, "maze.png");
  await editor.page
    .locator(".quick-input-widget", { hasText: "overwrite" })
    .getByRole("button", { name: "OK" })
    .click();
  await toast(editor.page, "never overwritten").waitFor();
  expect(readFileSync(editor.pathOf("maze.png"))).toEqual(WINDING);
});

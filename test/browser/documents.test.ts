// Mazes that arrive several at a time, or with no file.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fingerprintOf } from "../../src/worker/fingerprint";
import { bitmapMaze, pngOf, sketch } from "../support/bitmaps";
import { pdfOf, wallsAt } from "../support/documents";
import { chooseFromContextMenu, runFromPalette } from "../support/vscode/workbench.mjs";
import { useEditor } from "./editor";
import { FLOOR, WINDING } from "./mazes";

const walls = (style, side, top) => wallsAt(bitmapMaze(style, side, side, 3).bitmap, 60, top, 16);
const FLAWED = sketch("#.#######", "#.....#.#", "#.###.###", "#.......#", "#######.#");

const editor = useEditor(
  {
    "book.pdf": pdfOf([walls("kruskal", 12, 760), "", walls("kruskal", 15, 780) + walls("braid", 10, 400)]),
    "long.pdf": pdfOf(Array(1000).fill(walls("kruskal", 12, 760))),
    "flawed.png": pngOf(FLAWED),
    "maze.png": WINDING,
  },
  { browser: { permissions: ["clipboard-read", "clipboard-write"] } },
);

const rows = () => editor.panel.locator(".mazes button");
const seesGrid = (side) => expect.poll(() => editor.figure("Grid")).toBe(`${side} × ${side} cells`);

test("a book's mazes are listed and stepped through, and each keeps its own corrections", async () => {
  await editor.solve("book.pdf");
  expect(await rows().allInnerTexts()).toEqual([
    expect.stringMatching(/Maze 1, page 1\s+\d+ cell steps, the only route/),
    expect.stringMatching(/Maze 2, page 3\s+\d+ cell steps, the only route/),
    expect.stringMatching(/Maze 3, page 3\s+\d+ cell steps, not the only route/),
  ]);
  await editor.sees("book.solved.pdf");
  const [listed, key] = [await rows().allInnerTexts(), readFileSync(editor.pathOf("book.solved.pdf"))];

  await editor.press("Next Maze");
  await seesGrid(15);
  await editor.canvas.press("g");
  await editor.sees("With 1 correction");
  await expect.poll(() => rows().nth(1).innerText()).not.toBe(listed[1]);
  await expect.poll(() => readFileSync(editor.pathOf("book.solved.pdf")).includes("for corrections")).toBe(true);
  expect(key.includes("for corrections")).toBe(false);
  const corrected = await rows().allInnerTexts();
  expect([corrected[0], corrected[2]]).toEqual([listed[0], listed[2]]);

  await rows().nth(2).click();
  await seesGrid(10);
  expect(await editor.button("Undo").getAttribute("aria-disabled")).toBe("true");

  await editor.closeTab();
  await editor.solve("book.pdf");
  expect(await rows().allInnerTexts()).toEqual(corrected);
  await rows().nth(1).click();
  await editor.press("Clear");
  await expect.poll(() => rows().allInnerTexts()).toEqual(listed);
  expect(readdirSync(editor.pathOf("")).filter((name) => name.includes("book.solved"))).toHaveLength(1);
});

test("a long book tells its page, and Cancel stops it and writes nothing", async () => {
  await chooseFromContextMenu(editor.page, "long.pdf", "Solve Maze");
  await editor.sees(/Page \d+ of 1000/);
  await editor.press("Cancel");
  await editor.sees("The solve was cancelled.");
  expect(readdirSync(editor.pathOf(""))).not.toContain("long.solved.pdf");
});

test("corrections that were stored in the first format still apply", async () => {
  const corrections = [{ edit: { points: [[2, 1]], radius: 0.5, make: "opposite" } }];
  mkdirSync(editor.corrections, { recursive: true });
  writeFileSync(
    join(editor.corrections, `${fingerprintOf(WINDING)}.v1.json`),
    JSON.stringify({ version: 1, corrections, undone: [] }),
  );
  await editor.solve("maze.png");
  await editor.seesSteps(14);
});

test("a maze that is not perfect shows its loop and the cell that is cut off", async () => {
  await editor.solve("flawed.png");
  await editor.press("Route");
  await editor.panel.getByText("Maze facts").click();
  await editor.press("Show where it is not perfect");
  await editor.sees("cut off");
  for (const y of [1, 3]) await expect.poll(() => editor.colourAt([3, y])).toBe("ffb000");
  expect(await editor.colourAt([7, 1])).toBe("00a5b8");
  expect(await editor.colourAt([7, 3])).toBe(FLOOR);
});

test("a picture that is pasted into the empty panel is solved there, and comes back after a reload", async () => {
  const before = readdirSync(editor.pathOf(""));
  await runFromPalette(editor.page, "Paste a Maze");
  await editor.sees("Paste a maze");
  await editor.page.evaluate((bytes) => {
    const picture = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
    return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  }, Array.from(WINDING));
  await editor.page.keyboard.press("ControlOrMeta+V");
  await expect.poll(() => editor.page.locator(".tab").allInnerTexts()).toEqual(["Maze: pasted.png"]);
  await editor.seesSteps(22);
  await editor.reloadWindow();
  await editor.seesSteps(22);
  expect(readdirSync(editor.pathOf(""))).toEqual(before);
});

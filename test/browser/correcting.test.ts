import { existsSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { bitmapFrom, pngOf } from "../support/bitmaps";
import { explorerRow } from "../support/vscode/workbench.mjs";
import { useEditor } from "./editor";
import { BLOCKED, CLOSED, CLOSED_WALL, FLOOR, OPENED_WALL, ROOMS, ROUTE, SHORT_CUT, WALL, WINDING } from "./mazes";

const editor = useEditor({
  "maze.png": WINDING,
  "live.png": WINDING,
  "kept.png": WINDING,
  "closed.png": CLOSED,
  "blocked.png": BLOCKED,
  "rooms.png": ROOMS,
  "blank.png": pngOf(bitmapFrom(40, 40, () => 1)),
  "poster.jpg": readFileSync("examples/poster-photo.jpg"),
  "notes.txt": "something else to look at",
});

const { toggleWall } = editor;

test("the start and the goal can be dragged, and the saved picture follows", async () => {
  await editor.solve("maze.png");
  await editor.drag([9, 6], [5, 3], editor.button(/^Goal at/));
  await editor.seesSteps(27);
  await editor.drag([1, 0], [9, 1], editor.button(/^Start at/));
  await editor.seesSteps(10);
  await expect.poll(() => [5, 3].map((x) => editor.savedColourAt("maze.solved.png", [x, 3]))).toEqual([ROUTE, FLOOR]);
  expect(readFileSync(editor.pathOf("maze.png"))).toEqual(WINDING);
});

test("a click opens or closes a wall, with undo and redo", async () => {
  await editor.solve("maze.png");
  await toggleWall([2, 1]);
  await editor.seesSteps(14);
  await toggleWall([6, 1]);
  await editor.sees("No route");
  await editor.press("Undo");
  await editor.seesSteps(14);
  await editor.press("Undo");
  await editor.seesSteps(22);
  await editor.press("Redo");
  await editor.seesSteps(14);
  await editor.press("Clear");
  await editor.seesSteps(22);
});

test("a correction is saved even if the panel is closed straight after it", async () => {
  await editor.solve("maze.png");
  await toggleWall([2, 1]);
  await editor.seesSteps(14);
  await editor.closeTab();
  await expect.poll(() => editor.savedColourAt("maze.solved.png", [2, 1])).toBe(ROUTE);
});

test("where there is no grid, a brush erases and paints walls", async () => {
  await editor.solve("rooms.png");
  await editor.seesSteps(21);
  await editor.press("Erase Walls");
  await editor.drag([2, 2], [4, 2]);
  await editor.seesSteps(15);
  await editor.press("Paint Walls");
  await editor.drag([7, 2], [7, 4]);
  await editor.sees("No route");
});

test("unclear endpoints are asked for", async () => {
  await editor.solve("closed.png");
  await editor.sees("Click the start, then the goal.");
  await editor.clickAt([1, 1]);
  await editor.sees("Now click the goal.");
  await editor.clickAt([9, 5]);
  await editor.seesSteps(20);
});

test("a double click places only the start, and the pencil is not taken for a way to place one", async () => {
  await editor.solve("closed.png");
  await editor.press("Open or Close Walls");
  await editor.button("Place Start and Goal").waitFor();
  expect(await editor.panel.getByText("Click the start").count()).toBe(0);
  await editor.press("Place Start and Goal");
  await editor.sees("Click the start, then the goal.");
  await editor.canvas.dblclick({ position: await editor.positionOf([1, 1]) });
  await editor.clickAt([1, 1]);
  await editor.clickAt([9, 5]);
  await editor.seesSteps(20);
});

test("opened and closed walls have colours of their own, in the panel and in the saved picture", async () => {
  await editor.solve("maze.png");
  await toggleWall([6, 3]);
  await toggleWall([5, 2]);
  await editor.sees("With 2 corrections");
  await expect
    .poll(async () => [await editor.colourAt([6, 3]), await editor.colourAt([5, 2])])
    .toEqual([CLOSED_WALL, OPENED_WALL]);
  await expect
    .poll(() => [editor.savedColourAt("maze.solved.png", [6, 3]), editor.savedColourAt("maze.solved.png", [5, 2])])
    .toEqual([CLOSED_WALL, OPENED_WALL]);
});

test("a picture that is not taken for a maze is shown, with the same prompt", async () => {
  await editor.solve("blank.png");
  await editor.sees(/does not look like a maze.*Click the start/);
  expect(await editor.colourAt([5, 5])).toBe(FLOOR);
});

test("with no route, it shows what was reached and offers to open a wall", async () => {
  await editor.solve("blocked.png");
  await editor.button("Open Wall").waitFor();
  await expect.poll(() => editor.colourAt([1, 3])).not.toBe(FLOOR);
  expect(await editor.colourAt([9, 3])).toBe(FLOOR);
  // The wall that is meant is tinted, and no other.
  const walls = [await editor.colourAt([6, 1]), await editor.colourAt([4, 5]), await editor.colourAt([2, 1])];
  expect(walls.filter((colour) => colour !== WALL)).toHaveLength(1);
  await editor.press("Open Wall");
  await editor.sees("Solved");
});

test("a photo's repair can be looked at and rejected", async () => {
  await editor.solve("poster.jpg");
  const whole = await editor.button("Actual Size").innerText();
  await editor.press("Next Repair");
  await expect.poll(() => editor.button("Actual Size").innerText()).not.toBe(whole);
  await editor.press("Reject");
  await editor.sees("No route");
  await editor.press("Undo");
  await editor.button("Next Repair").waitFor();
});

test("wall and floor can be swapped", async () => {
  await editor.solve("maze.png");
  await editor.press("Walls");
  await editor.press("Swap Wall and Floor");
  await expect.poll(() => editor.colourAt([5, 3])).not.toBe(FLOOR);
  await editor.press("Swap Wall and Floor");
  await expect.poll(() => editor.colourAt([5, 3])).toBe(FLOOR);
  await editor.seesSteps(22);
});

test("a changed source is solved again without its corrections, and a broken one leaves the result on show", async () => {
  await editor.solve("live.png");
  await editor.drag([9, 6], [5, 3], editor.button(/^Goal at/));
  await editor.seesSteps(27);

  editor.write("live.png", SHORT_CUT.subarray(0, 60));
  await editor.sees("Showing the last result.");
  await editor.seesSteps(27);
  editor.write("live.png", SHORT_CUT);
  await editor.seesSteps(14);
  await editor.sees("your corrections no longer apply");
  await expect.poll(() => editor.savedColourAt("live.solved.png", [2, 1])).toBe(ROUTE);

  rmSync(editor.pathOf("live.png"));
  await editor.sees(/Showing the last result.*no such file/);
  editor.write("live.png", WINDING);
  await editor.seesSteps(27);
  expect(await editor.panel.getByText("Showing the last result.").count()).toBe(0);
});

test("zoom, endpoints, edits and layers survive hiding the tab and reloading the window, which writes nothing", async () => {
  await editor.solve("kept.png");
  await editor.drag([9, 6], [5, 3], editor.button(/^Goal at/));
  await toggleWall([2, 1]);
  await editor.press("Explored");
  await editor.press("Zoom Out");
  await editor.seesSteps(19);
  await expect.poll(() => editor.savedColourAt("kept.solved.png", [2, 1])).toBe(ROUTE);
  const look = async () => {
    await editor.seesSteps(19);
    return [
      await editor.button("Actual Size").innerText(),
      await editor.button("Explored").getAttribute("aria-pressed"),
    ];
  };
  const before = await look();
  rmSync(editor.pathOf("kept.solved.png"));

  await explorerRow(editor.page, "notes.txt").dblclick();
  await editor.page.getByText("something else to look at").waitFor();
  await editor.page.locator(".tab", { hasText: "Maze: kept.png" }).click();
  expect(await look()).toEqual(before);

  await editor.reloadWindow();
  expect(await look()).toEqual(before);
  await editor.drawn();
  expect(existsSync(editor.pathOf("kept.solved.png"))).toBe(false);
  await editor.press("Undo");
  await editor.seesSteps(27);
});

test("solving a source whose tab has been hidden since a reload shows that tab, with its corrections", async () => {
  await editor.solve("kept.png");
  await editor.drag([9, 6], [5, 3], editor.button(/^Goal at/));
  await toggleWall([2, 1]);
  await editor.seesSteps(19);
  await explorerRow(editor.page, "notes.txt").dblclick();
  await editor.page.getByText("something else to look at").waitFor();
  await editor.reloadWindow();

  await editor.solve("kept.png");
  await editor.seesSteps(19);
  expect(await editor.page.locator(".tab", { hasText: "Maze: kept.png" }).count()).toBe(1);
});

test("the keyboard alone places the endpoints, moves them, edits a wall, undoes and changes the algorithm", async () => {
  const { keyboard } = editor.page;
  const type = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  const tabTo = async (element, key = "Tab") => {
    for (let presses = 0; !(await element.evaluate((node) => node.matches(":focus"))); presses++) {
      expect(presses).toBeLessThan(30);
      await keyboard.press(key);
    }
  };
  await editor.solve("closed.png");
  await tabTo(editor.canvas);

  // At four times the actual size, a nudge is one pixel. The crosshair starts at 5,3.
  const pixels = (direction, count) => Array(count).fill(`Shift+Arrow${direction}`);
  await type("1", "+", "+");
  await type("Enter", ...pixels("Left", 4), "Enter");
  await editor.seesSteps(24);
  await type(...pixels("Up", 2), "g");
  await editor.seesSteps(26);

  await tabTo(editor.button(/^Start at/));
  await type("ArrowRight", "ArrowRight");
  await editor.seesSteps(24);

  await tabTo(editor.button("Open or Close Walls"), "Shift+Tab");
  await type("Enter");
  await tabTo(editor.canvas);
  await type(...pixels("Right", 1), "Enter");
  await editor.seesSteps(16);
  await type("Escape", "ControlOrMeta+z");
  await editor.seesSteps(24);
  await type("ControlOrMeta+Shift+z");
  await editor.seesSteps(16);

  await tabTo(editor.panel.getByRole("combobox"), "Shift+Tab");
  await type("Enter", "ArrowDown", "Enter", "Tab", "Tab", "Enter");
  await editor.panel.locator("tr[aria-current=true]", { hasText: "Depth-first" }).waitFor();
});

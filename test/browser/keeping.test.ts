// A user's work is kept, and the saved copy tells what the panel does.
import { existsSync, readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { chooseFromContextMenu, explorerRow, toast } from "../support/vscode/workbench.mjs";
import { useEditor } from "./editor";
import { CLOSED, ROUTE, SHORT_CUT, WALL, WINDING } from "./mazes";

const editor = useEditor({
  "maze.png": WINDING,
  "old.png": WINDING,
  "shut.png": WINDING,
  "closed.png": CLOSED,
  "batch/a.png": WINDING,
});

/** The colour of the wall that the tests open. */
const savedWall = (name) => expect.poll(() => editor.savedColourAt(name, [2, 1]));

test("corrections come back after closing and after a browser refresh, until they are cleared", async () => {
  await editor.solve("maze.png");
  await editor.toggleWall([2, 1]);
  await editor.seesSteps(14);
  await editor.closeTab();
  await editor.page.reload();

  await editor.solve("maze.png");
  await editor.seesSteps(14);
  await editor.sees("Saved as");
  await savedWall("maze.solved.png").toBe(ROUTE);
  await editor.press("Clear");
  await editor.seesSteps(22);
  await editor.closeTab();
  await editor.solve("maze.png");
  await editor.seesSteps(22);
  await savedWall("maze.solved.png").toBe(WALL);
  expect(existsSync(editor.pathOf("maze.solved-2.png"))).toBe(false);
});

test("a panel follows its source's new name, with its corrections", async () => {
  await editor.solve("old.png");
  await editor.toggleWall([2, 1]);
  await editor.seesSteps(14);
  await chooseFromContextMenu(editor.page, "old.png", "Rename");
  await editor.page.locator(".explorer-folders-view input").fill("new.png");
  await editor.page.keyboard.press("Enter");
  await editor.page.locator(".tab", { hasText: "Maze: new.png" }).click();
  await editor.button("new.solved.png").waitFor();
  await editor.seesSteps(14);
  expect(await editor.panel.locator(".banner").count()).toBe(0);
  editor.write("new.png", CLOSED);
  await editor.sees("Click the start");
});

test("a batch applies the corrections, and so keeps the corrected copy", async () => {
  await editor.solve("maze.png");
  await editor.toggleWall([2, 1]);
  await editor.seesSteps(14);
  await chooseFromContextMenu(editor.page, "batch", "Solve Mazes in Folder");
  await toast(editor.page, "1 solved").waitFor();
  expect(editor.savedColourAt("batch/a.solved.png", [2, 1])).toBe(ROUTE);
  expect(readdirSync(editor.pathOf("batch"))).toHaveLength(2);
  await explorerRow(editor.page, "batch").click();
});

test("the copy goes when Undo leaves no route to show", async () => {
  const hasCopy = () => expect.poll(() => existsSync(editor.pathOf("closed.solved.png")));
  await editor.solve("closed.png");
  await editor.clickAt([1, 1]);
  await editor.clickAt([9, 5]);
  await hasCopy().toBe(true);
  await editor.press("Undo");
  await hasCopy().toBe(false);
});

test("a reload keeps the link to the copy, and rewrites that only if the source changed meanwhile", async () => {
  const written = () => statSync(editor.pathOf("shut.solved.png"), { bigint: true }).mtimeNs;
  await editor.solve("shut.png");
  await editor.sees("Saved as");
  const first = written();
  await editor.reloadWindow();
  await editor.button("shut.solved.png").waitFor();
  expect(written()).toBe(first);

  const address = editor.page.url();
  await editor.page.goto("about:blank");
  editor.write("shut.png", SHORT_CUT);
  await editor.page.goto(address);
  await editor.seesSteps(14);
  await savedWall("shut.solved.png").toBe(ROUTE);
});

import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { commands, Selection, window, workspace } from "vscode";
import type { Report } from "../../src/solving/report";
import { bitmapMaze, pngOf, setBit } from "../support/bitmaps";
import { pdfOf, rowsOf, wallsAt } from "../support/documents";
import { knownMaze } from "../support/known-maze";
import { example, folderWith, panels, solve, until } from "./editor";

describe("Solve Maze", () => {
  const maze = knownMaze();
  const text = rowsOf(maze.bitmap, (isWall) => (isWall ? "#" : " ")).join("\n");

  it("resolves to the report, opens a panel and saves the route beside the source", async () => {
    const folder = folderWith({ "maze.png": maze.png });
    const report = await solve(folder.uri("maze.png"));

    const { source, output, status, width, height, start, goal, steps, unit } = report;
    assert.deepEqual(
      { source, output, status, width, height, start, goal, steps, unit },
      {
        source: folder.uri("maze.png").fsPath,
        output: folder.uri("maze.solved.png").fsPath,
        status: "solved",
        width: maze.bitmap.width,
        height: maze.bitmap.height,
        start: maze.start,
        goal: maze.goal,
        steps: maze.steps,
        unit: "pixel",
      },
    );
    assert.ok(report.statistics && report.timings);
    await until(() => panels().length === 1);

    const [before, after] = [maze.png, folder.read("maze.solved.png")].map((file) => PNG.sync.read(file).data);
    let changed = 0;
    for (let at = 0; at < before.length; at += 4) changed += +(before.readUInt32BE(at) !== after.readUInt32BE(at));
    assert.equal(changed, maze.steps + 1);
    assert.deepEqual(folder.read("maze.png"), maze.png);
  });

  it("solves a JPEG photo into a JPEG", async () => {
    const folder = folderWith({ "photo.JPG": example("poster-photo.jpg") });
    const { status, unit, output } = await solve(folder.uri("photo.JPG"));
    assert.deepEqual([status, unit, output], ["solved", "cell", folder.uri("photo.solved.jpg").fsPath]);
    assert.equal(folder.read("photo.solved.jpg").readUInt16BE(0), 0xffd8);
  });

  it("solves a round maze, which takes the network", async () => {
    const folder = folderWith({ "round.png": example("round.png") });
    const { steps, grid, output } = await solve(folder.uri("round.png"));
    assert.ok(steps > 0);
    assert.deepEqual([grid, output], [undefined, folder.uri("round.solved.png").fsPath]);
  });

  it("solves the PDFs of a folder into answer keys, and skips its texts", async () => {
    const walls = (seed, top) => wallsAt(bitmapMaze("kruskal", 10, 10, seed).bitmap, 60, top, 16);
    const folder = folderWith({ "book.pdf": pdfOf([walls(1, 760), "", walls(2, 760) + walls(3, 400)]), "a.txt": text });
    for (let round = 0; round < 2; round++) {
      const [{ status, mazes }, ...others] = await solve<Report[]>(folder.uri());
      assert.deepEqual([status, mazes.map(({ page }) => page), others], ["solved", [1, 3, 3], []]);
    }
    assert.deepEqual(folder.names(), ["a.txt", "book.pdf", "book.solved.pdf"]);
  });

  it("takes the open text file, and marks the route in a copy", async () => {
    const folder = folderWith({ "maze.txt": text });
    await window.showTextDocument(folder.uri("maze.txt"));
    assert.equal((await solve()).steps, maze.steps);
    assert.equal(`${folder.read("maze.solved.txt")}`.split("*").length - 1, maze.steps + 1);
  });

  it("takes the selection, and saves nothing beside its file", async () => {
    const other = rowsOf(knownMaze(2).bitmap, (isWall) => (isWall ? "#" : " ")).join("\n");
    const folder = folderWith({ "two.txt": `${text}\n\n${other}` });
    const editor = await window.showTextDocument(folder.uri("two.txt"));
    editor.selection = new Selection(0, 0, maze.bitmap.height, 0);
    const { steps, mazes, output } = await solve();
    assert.deepEqual([steps, mazes, output, folder.names()], [maze.steps, undefined, undefined, ["two.txt"]]);
  });

  it("takes a text as it stands in the editor, though it is not saved", async () => {
    const editor = await window.showTextDocument(folderWith({ "new.txt": "" }).uri("new.txt"));
    await editor.edit((edit) => edit.insert(editor.selection.start, text));
    assert.equal((await solve()).steps, maze.steps);
    await editor.document.save();
  });

  it("says that a text of words is no maze", async () => {
    assert.equal((await solve(folderWith({ "a.txt": "Dear all,\n" }).uri("a.txt"))).status, "not-a-maze");
  });

  it("takes the picture on show when it is given none", async () => {
    const uri = folderWith({ "maze.png": maze.png }).uri("maze.png");
    await commands.executeCommand("vscode.open", uri);
    await until(() => window.tabGroups.activeTabGroup.activeTab?.label === "maze.png");
    assert.equal((await solve()).source, uri.fsPath);
  });

  it("reports a sealed maze as having no route", async () => {
    const { bitmap } = knownMaze();
    for (let x = 0; x < bitmap.width; x++) setBit(bitmap, x, 20, 0);
    const { status, message } = await solve(folderWith({ "sealed.png": pngOf(bitmap) }).uri("sealed.png"));
    assert.equal(status, "no-route");
    assert.ok(message);
  });

  it("solves a folder, past a bad file and without its own outputs", async () => {
    const folder = folderWith({ "a.png": maze.png, "bad.png": "", "c.png": maze.png, "notes.txt": "" });
    for (let round = 0; round < 2; round++) {
      const statuses = (await solve<Report[]>(folder.uri())).map(({ status }) => status);
      assert.deepEqual(statuses, ["solved", "error", "solved"]);
    }
    assert.deepEqual(folder.names(), ["a.png", "a.solved.png", "bad.png", "c.png", "c.solved.png", "notes.txt"]);
  });

  it("writes nothing when saving is turned off", async () => {
    const folder = folderWith({ "maze.png": maze.png });
    const settings = workspace.getConfiguration("mazeSolver");
    await settings.update("saveBesideSource", false);
    try {
      const { status, output } = await solve(folder.uri("maze.png"));
      assert.deepEqual([status, output, folder.names()], ["solved", undefined, ["maze.png"]]);
    } finally {
      await settings.update("saveBesideSource", undefined);
    }
  });
});

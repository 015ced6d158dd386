// The panels' own classes, on a store of their own, for the moments that a click cannot be aimed at.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { PNG } from "pngjs";
import { ViewColumn, window, workspace } from "vscode";
import { Clippings } from "../../src/extension/clippings";
import { folderCalls } from "../../src/extension/files";
import { Histories } from "../../src/extension/histories";
import { Panels } from "../../src/extension/panels";
import { Results } from "../../src/extension/results";
import { Pool } from "../../src/worker/pool";
import { Thread } from "../../src/worker/thread";
import { CLOSED, ROUTE, SHORT_CUT, WINDING } from "../browser/mazes";
import { extension, folderWith, until } from "./editor";

const SHORTER = { edit: { points: [[2, 1]], radius: 0.5, make: "opposite" } };
const log = window.createOutputChannel("Maze Solver tests", { log: true });

/** What an editor window has, with this store of corrections. */
function openWindow(store = folderWith({}).uri().fsPath) {
  const pool = new Pool(() => new Thread(join(extension.extensionPath, "dist/worker.js"), folderCalls));
  const { extensionUri } = extension;
  const [histories, clippings] = [new Histories(store), new Clippings(join(store, "clippings"))];
  const panels = new Panels({ extensionUri, log, pool, histories, clippings, results: new Results() });
  return {
    store,
    pool,
    panels,
    async solve(uri) {
      await panels.solve(uri);
      return panels.panelOf(uri);
    },
    async restore(uri, state) {
      const view = window.createWebviewPanel("test", "Restored", ViewColumn.Active);
      await panels.deserializeWebviewPanel(view, { source: uri.toString(), ...state });
      const { session } = panels.panelOf(uri);
      await until(() => session.scene && !session.status.working);
      return session;
    },
  };
}

const correct = (session, ...corrections) => session.wish({ ...session.wishes, corrections });
const steps = (session) => session.scene?.report.steps;
const cutsShort = (png) => PNG.sync.read(png).data.toString("hex", 4 * 13, 4 * 13 + 3) === ROUTE;
/** As version 1 left it. */
const version1State = (corrections) => ({
  content: `${WINDING.length}-${crc32(WINDING)}`,
  algorithm: "dfs",
  corrections,
  undone: [{ swap: true }],
  layers: ["route"],
  sidebar: true,
});

describe("A session", () => {
  let editor: ReturnType<typeof openWindow>;
  let folder: ReturnType<typeof folderWith>;
  beforeEach(() => {
    editor = openWindow();
    folder = folderWith({ "maze.png": WINDING });
  });
  afterEach(() => editor.panels.close());

  it("saves a correction that is not yet solved when its panel and then the window close", async () => {
    const { session, view } = await editor.solve(folder.uri("maze.png"));
    correct(session, SHORTER);
    view.dispose();
    await editor.panels.close();
    assert.ok(cutsShort(folder.read("maze.solved.png")));
  });

  it("has its corrections after a restart, under another name", async () => {
    correct((await editor.solve(folder.uri("maze.png"))).session, SHORTER);
    await editor.panels.close();
    renameSync(folder.uri("maze.png").fsPath, folder.uri("other.png").fsPath);
    editor = openWindow(editor.store);
    assert.equal(steps((await editor.solve(folder.uri("other.png"))).session), 14);
  });

  it("leaves a copy that was corrected with another store", async () => {
    correct((await editor.solve(folder.uri("maze.png"))).session, SHORTER);
    await editor.panels.close();
    editor = openWindow();
    await editor.solve(folder.uri("maze.png"));
    assert.deepEqual(["maze.solved.png", "maze.solved-2.png"].map(folder.read).map(cutsShort), [true, false]);
  });

  it("shares corrections with a panel on the same content, so that neither loses the other's", async () => {
    const { session } = await editor.solve(folder.uri("maze.png"));
    const twin = (await editor.solve(folderWith({ "twin.png": WINDING }).uri("twin.png"))).session;
    correct(session, SHORTER);
    await until(() => steps(twin) === 14);
  });

  it("takes over what a version 1 panel kept", async () => {
    const { wishes, scene } = await editor.restore(folder.uri("maze.png"), version1State([SHORTER]));
    assert.deepEqual([wishes.algorithm, wishes.corrections, wishes.undone], ["dfs", [SHORTER], [{ swap: true }]]);
    assert.deepEqual(scene.choices.edits, [SHORTER.edit]);
  });

  it("solves past a damaged store", async () => {
    correct((await editor.solve(folder.uri("maze.png"))).session, SHORTER);
    await editor.panels.close();
    for (const name of readdirSync(editor.store)) writeFileSync(join(editor.store, name), "{");
    editor = openWindow(editor.store);
    assert.equal(steps((await editor.solve(folder.uri("maze.png"))).session), 22);
  });

  it("shows the picture, and keeps the corrections to undo, when they cannot be applied", async () => {
    const outside = { start: [1, 0], goal: [9, 70] };
    const session = await editor.restore(folder.uri("maze.png"), version1State([SHORTER, outside]));
    assert.deepEqual([steps(session), session.status.problem.kind], [22, "uncorrected"]);
    correct(session, ...session.wishes.corrections.slice(0, -1));
    await until(() => session.scene.choices.edits.length === 1 && !session.status.problem);
  });

  it("goes back to what is on show when a change is cancelled", async () => {
    const { session } = await editor.solve(folder.uri("maze.png"));
    session.wish({ ...session.wishes, algorithm: "dfs", corrections: [SHORTER] });
    session.cancel();
    const { algorithm, corrections, undone } = session.wishes;
    assert.deepEqual([algorithm, corrections, undone], ["bfs", [], [SHORTER]]);
  });

  it("can still draw its picture when both the file and the thread have gone", async () => {
    const { session } = await editor.solve(folder.uri("maze.png"));
    rmSync(folder.uri("maze.png").fsPath);
    await until(() => session.status.problem);
    await editor.pool.run(session, async (thread) => thread.end(undefined));
    const view = { left: 1, top: 0, scale: 1, width: 1, height: 1 };
    const pixel = await session.answer({ about: "window", view, layers: ["route"] });
    assert.equal(Buffer.from(pixel).toString("hex"), ROUTE);
  });

  it("removes its copy when the source becomes a closed maze", async () => {
    await editor.solve(folder.uri("maze.png"));
    assert.equal(folder.names().length, 2);
    writeFileSync(folder.uri("maze.png").fsPath, CLOSED);
    await until(() => folder.names().length === 1);
  });

  it("sees a change behind a symbolic link", async function () {
    if (process.platform === "win32") this.skip();
    const link = folderWith({}).uri("link.png");
    symlinkSync(folder.uri("maze.png").fsPath, link.fsPath);
    const { session } = await editor.solve(link);
    writeFileSync(folder.uri("maze.png").fsPath, SHORT_CUT);
    await until(() => steps(session) === 14);
  });

  it("sees a change under files.watcherExclude, and after its folder is deleted and made again", async () => {
    const settings = workspace.getConfiguration("files");
    await settings.update("watcherExclude", { "**/mazes-*/**": true });
    try {
      const { session } = await editor.solve(folder.uri("maze.png"));
      writeFileSync(folder.uri("maze.png").fsPath, SHORT_CUT);
      await until(() => steps(session) === 14 && session.status.output?.state === "saved");
      rmSync(folder.uri().fsPath, { recursive: true });
      await until(() => session.status.problem);
      mkdirSync(folder.uri().fsPath);
      writeFileSync(folder.uri("maze.png").fsPath, WINDING);
      await until(() => steps(session) === 22);
    } finally {
      await settings.update("watcherExclude", undefined);
    }
  });
});

import assert from "node:assert/strict";
import { Disposable, EventEmitter, FileSystemError, FileType, Uri, workspace } from "vscode";
import { knownMaze } from "../support/known-maze";
import { closePanels, panels, solve, until } from "./editor";

const maze = knownMaze();
let mounts = 0;

/** A file system of one folder, in memory. `beforeRead` can hold a read up. */
function mount(contents: Record<string, Uint8Array>, { isReadonly = false, beforeRead = () => undefined } = {}) {
  const files = new Map(Object.entries(contents));
  const nameOf = (uri) => uri.query || uri.path.slice(1);
  const bytesAt = (uri) => {
    if (!files.has(nameOf(uri))) throw FileSystemError.FileNotFound(uri);
    return files.get(nameOf(uri));
  };
  const provider = {
    onDidChangeFile: new EventEmitter().event,
    watch: () => Disposable.from(),
    stat: (uri) => ({
      ctime: 0,
      mtime: 0,
      ...(nameOf(uri) ? { type: FileType.File, size: bytesAt(uri).length } : { type: FileType.Directory, size: 0 }),
    }),
    readDirectory: () => [...files.keys()].map((name) => [name, FileType.File]),
    createDirectory() {},
    async readFile(uri) {
      await beforeRead();
      return bytesAt(uri);
    },
    writeFile: (uri, bytes) => void files.set(nameOf(uri), bytes),
    delete: (uri) => void files.delete(nameOf(uri)),
    rename(from, to, { overwrite }) {
      if (!overwrite && files.has(nameOf(to))) throw FileSystemError.FileExists(to);
      files.set(nameOf(to), bytesAt(from)).delete(nameOf(from));
    },
  };
  const scheme = `memory${++mounts}`;
  workspace.registerFileSystemProvider(scheme, provider, { isCaseSensitive: true, isReadonly });
  return { files, uri: (name) => Uri.from({ scheme, path: `/${name}` }) };
}

describe("On a virtual file system", () => {
  it("the output is saved beside the source, and not over a user's file", async () => {
    const mine = Uint8Array.of(1, 2, 3);
    const { files, uri } = mount({ "#1 100%.png": maze.png, "#1 100%.solved.png": mine });
    for (let round = 0; round < 2; round++) {
      const { steps, output } = await solve(uri("#1 100%.png"));
      assert.deepEqual([steps, output], [maze.steps, uri("#1 100%.solved-2.png").toString()]);
    }
    assert.equal(files.size, 3);
    assert.equal(files.get("#1 100%.solved.png"), mine);
  });

  it("a read-only maze is solved and stays on show, and the report says why nothing was saved", async () => {
    const { files, uri } = mount({ "maze.png": maze.png }, { isReadonly: true });
    const { status, steps, output, message } = await solve(uri("maze.png"));
    assert.deepEqual([status, steps, output, files.size], ["error", maze.steps, undefined, 1]);
    assert.match(message, /read-only/);
    await until(() => panels().length === 1);
  });

  for (const isReadonly of [true, false]) {
    it(`where the query names the file, as in git, nothing is saved: ${isReadonly ? "read-only" : "writable"}`, async () => {
      let reads = 0;
      const { files, uri } = mount({ "maze.png": maze.png }, { isReadonly, beforeRead: () => void reads++ });
      const { steps, message } = await solve(uri("maze.png").with({ query: "maze.png" }));
      assert.deepEqual([steps, [...files]], [maze.steps, [["maze.png", maze.png]]]);
      assert.match(message, /read-only/);
      assert.ok(reads < 10, `${reads} reads`);
    });
  }

  it("closing the panel cancels a solve that is held up, and writes nothing", async () => {
    let held = false;
    const beforeRead = () => {
      held = panels().length > 0;
      return held ? new Promise(() => {}) : undefined;
    };
    const { files, uri } = mount({ "maze.png": maze.png }, { beforeRead });
    const solving = solve(uri("maze.png"));
    await until(() => held);
    await closePanels();
    assert.deepEqual([await solving, files.size], [undefined, 1]);
  });
});

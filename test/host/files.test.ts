import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { knownMaze } from "../support/known-maze";
import { example, folderWith, panels, solve, until } from "./editor";

const [maze, other] = [knownMaze(1), knownMaze(2)];

describe("The output", () => {
  it("replaces its own earlier self, in the same panel, when the source has changed", async () => {
    const folder = folderWith({ "maze.png": maze.png });
    await solve(folder.uri("maze.png"));
    const first = folder.read("maze.solved.png");
    writeFileSync(folder.uri("maze.png").fsPath, other.png);

    assert.equal((await solve(folder.uri("maze.png"))).steps, other.steps);
    assert.notDeepEqual(folder.read("maze.solved.png"), first);
    assert.deepEqual(folder.names(), ["maze.png", "maze.solved.png"]);
    await until(() => panels().length === 1);
  });

  it("never overwrites a user's file of the same name", async () => {
    const folder = folderWith({ "maze.png": maze.png, "maze.solved.png": other.png, "maze.solved-2.png": "" });
    for (let round = 0; round < 2; round++) {
      assert.equal(basename((await solve(folder.uri("maze.png"))).output), "maze.solved-3.png");
    }
    assert.deepEqual(folder.read("maze.solved.png"), other.png);
    assert.equal(folder.read("maze.solved-2.png").length, 0);
  });

  it("is separate for sources that differ only in their extension, even when solved at once", async () => {
    const folder = folderWith({ "maze.png": maze.png, "maze.bmp": other.png });
    const reports = await Promise.all([solve(folder.uri("maze.png")), solve(folder.uri("maze.bmp"))]);
    assert.deepEqual(reports.map(({ output }) => basename(output)).sort(), ["maze.solved-2.png", "maze.solved.png"]);
  });

  it("stands for its source when it is solved itself", async () => {
    const folder = folderWith({ "maze.png": maze.png });
    await solve(folder.uri("maze.png"));
    assert.equal((await solve(folder.uri("maze.solved.png"))).steps, maze.steps);
    assert.deepEqual(folder.names(), ["maze.png", "maze.solved.png"]);
  });
});

describe("An odd file name", () => {
  const stems = ["two  spaces", "it's #1 at 100%", "%20%2F", "迷路 лабиринт 🧩", "&amp; $(zap) [a](b)", "-v1.2"];
  const notOnWindows = ['"quoted" <b>bold<b>?', "back\\slash"];

  for (const stem of process.platform === "win32" ? stems : [...stems, ...notOnWindows]) {
    it(`stays as it is: ${stem}`, async () => {
      const folder = folderWith({ [`${stem}.png`]: maze.png });
      // The second solve must know the first one's output for its own.
      await solve(folder.uri(`${stem}.png`));
      const { steps, output } = await solve(folder.uri(`${stem}.png`));
      assert.deepEqual([steps, output], [maze.steps, folder.uri(`${stem}.solved.png`).fsPath]);
      assert.deepEqual(folder.names(), [`${stem}.png`, `${stem}.solved.png`]);
      await until(() => panels()[0]?.label.includes(stem));
    });
  }
});

describe("A bad file", () => {
  const firstHalf = (bytes) => bytes.subarray(0, bytes.length >> 1);
  const files = {
    "empty.png": ["", /empty/],
    "text.png": ["Dear diary, today I got lost.", /not a picture|not an image/],
    "half.png": [firstHalf(maze.png), /cut short|truncated|incomplete/],
    "half.jpg": [firstHalf(example("poster-photo.jpg")), /cut short|truncated|incomplete/],
    "flipped.png": [maze.png.map((byte, at) => (at === maze.png.length >> 1 ? ~byte : byte)), /damaged|corrupt/],
    "phone.heic": ["\0\0\0\x18ftypheic\0\0\0\0mif1heic", /HEIC/],
  };

  for (const [name, [content, cause]] of Object.entries(files)) {
    it(`gives an error that names the cause, writes nothing and spoils no later solve: ${name}`, async () => {
      const folder = folderWith({ [name]: content, "good.png": maze.png });
      const { status, message, output } = await solve(folder.uri(name));
      assert.deepEqual([status, output, folder.names().length], ["error", undefined, 2]);
      assert.match(message, cause);
      assert.equal((await solve(folder.uri("good.png"))).steps, maze.steps);
    });
  }

  it("gives an error when it is not there", async () => {
    const { status, message } = await solve(folderWith({}).uri("gone.png"));
    assert.equal(status, "error");
    assert.match(message, /gone\.png: no such file/);
  });
});

import { appendFileSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openDocument, solvePages } from "../../../src/documents/solve-document";
import { DEFAULT_STYLE } from "../../../src/drawing/style";
import { bitAt } from "../../../src/image/picture";
import { Refusal } from "../../../src/image/refusals";
import { solve } from "../../../src/library";
import { Stopwatch } from "../../../src/solving/stages";
import { bitmapFrom, plainDistances, seededRandom } from "../../support/bitmaps";
import { rowsOf } from "../../support/documents";
import { mazeOf, scratchFile } from "./scratch";

const { bitmap, steps, cellSteps, grid, start, goal } = mazeOf(9, 6, 1);
const solveText = (text, options?) => solve(Buffer.from(text), options);
const tiles = (wall, floor, maze = bitmap) => rowsOf(maze, (isWall) => (isWall ? wall : floor));
const posts = (post, dashes) =>
  rowsOf(bitmap, (isWall, x, y) =>
    x % 2 ? (isWall ? dashes : " ".repeat(dashes.length)) : y % 2 ? (isWall ? "|" : " ") : post,
  );
const isWall = (x, y) => x >= 0 && y >= 0 && x < bitmap.width && y < bitmap.height && !bitAt(bitmap, x, y);
const boxes = rowsOf(bitmap, (wall, x, y) => {
  if (!wall) return x % 2 ? "   " : " ";
  const arms = +isWall(x + 1, y) + 2 * +isWall(x, y + 1) + 4 * +isWall(x - 1, y) + 8 * +isWall(x, y - 1);
  return x % 2 ? "───" : " ╶╷┌╴─┐┬╵└│├┘┴┤┼"[arms];
});

const TILED = {
  hashes: tiles("#", " "),
  dots: tiles("#", "."),
  "doubled blocks": tiles("██", "  "),
  "spaced hashes": tiles("# ", "  "),
  "spaced dots": tiles("# ", ". "),
  letters: tiles("X", " "),
  ones: tiles("1", "0"),
  "noughts for walls": tiles("0", "1"),
  "spaced ones": tiles("1 ", "0 "),
  "a list of lists": `[${tiles("1, ", "0, ")
    .map((row) => `[${row.slice(0, -2)}]`)
    .join(",\n")}]`.split("\n"),
};
const RULED = {
  "+--+": posts("+", "--"),
  "o---o": posts("o", "---"),
  "box drawing": boxes,
  "box drawing with no rows for cells": boxes.filter((_, y) => y % 2 === 0),
  underscores: rowsOf(bitmap, (wall, x, y) => (x % 2 ? (wall ? "_" : " ") : isWall(x, y - 1) ? "|" : " ")).filter(
    (_, y) => y % 2 === 0,
  ),
};
const SAVED = {
  plainly: (rows) => rows.join("\n"),
  "by Notepad": (rows) => `\ufeff${rows.join("\r\n")}\r\n`,
  "trimmed, under a title": (rows) => `Maze #1 (easy)\n${rows.map((row) => row.trimEnd()).join("\n")}\n`,
  "indented, in Markdown": (rows) =>
    `My maze\n=======\n\n\`\`\`\n${rows.map((row) => `   ${row}`).join("\n")}\n\`\`\`\n`,
  "after its size": (rows) => `11 10\n${rows.join("\n")}\n`,
};

describe.each(Object.keys(SAVED))("saved %s", (how) => {
  test.each(Object.keys(TILED))("%s count tiles", async (style) => {
    expect(await solveText(SAVED[how](TILED[style]))).toMatchObject({ status: "solved", steps, cellSteps, grid });
  });
  test.each(Object.keys(RULED))("%s count cells", async (style) => {
    expect(await solveText(SAVED[how](RULED[style]))).toMatchObject({
      status: "solved",
      steps: cellSteps,
      unit: "cell",
      grid,
    });
  });
});

test("open ground with no outer wall gives the exact number of tiles", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(seed);
    const [width, height] = [12 + random(20), 12 + random(20)];
    const [from, to] = [
      [0, 0],
      [width - 1, height - 1],
    ];
    const ground = bitmapFrom(width, height, (x, y) => x + y === 0 || x + y === width + height - 2 || random(4) > 0);
    const expected = plainDistances(ground, from).get(`${to}`);
    const map = [`type octile\nheight ${height}\nwidth ${width}\nmap`, ...tiles("T", ".", ground)];
    for (const rows of [map, tiles("#", ".", ground)]) {
      const { status, steps } = await solveText(rows.join("\n"), { start: from, goal: to });
      expect([status, steps], `seed ${seed}`).toEqual([expected ? "solved" : "no-route", expected]);
    }
  }
});

test("a point is a column and a row of the text, whatever title it has", async () => {
  const text = `Title\n${TILED["doubled blocks"].join("\n")}`;
  const [from, to] = [start, goal].map(([x, y]) => [2 * x, y]);
  expect(await solveText(text)).toMatchObject({ start: from, goal: to, width: 38, height: 13 });
  expect(await solveText(text, { start: to, goal: from })).toMatchObject({ start: to, goal: from, steps });
  expect((await solveText(text, { start: [38, 1] })).message).toMatch(/outside the 38 x 13 text/);
});

test.each([
  ["#####\n#E  #\n### #\n#S  #\n#####", { start: [1, 3], goal: [1, 1], steps: 6 }],
  ["#####\n#S  #\n### #\n#   #\n# ###", { start: [1, 1], goal: [1, 4], steps: 7 }],
  ["+---+---+---+\n| G   G     |\n+---+---+   +\n| S         |\n+---+---+---+", { goal: [6, 1], steps: 4 }],
])("marks are the ends, and the nearest of several: %j", async (text, expected) => {
  expect(await solveText(text)).toMatchObject({ status: "solved", ...expected });
});

test.each([
  "Dear reader,\nthis is a letter\nand no maze at all.\n",
  "# Title\n## Part\n### Section\n",
  "| name | size |\n|------|------|\n| maze | 1000 |\n",
  "########\n########\n########\n",
  "if (a) {\n  b();\n}\n",
])("%j is no maze", async (text) => expect((await solveText(text)).status).toBe("not-a-maze"));

test("a web page under a picture's name is still an error", async () => {
  expect(await solve(scratchFile("maze.png", "<html>Not found</html>"))).toMatchObject({ status: "error" });
});

test("mazes between blank lines are each solved, and a point chooses one", async () => {
  const second = mazeOf(12, 8, 2);
  const text = `${TILED.hashes.join("\n")}\n\nSecond\n${tiles("#", " ", second.bitmap).join("\n")}`;
  const mazes = [
    { steps, box: [0, 0, 19, 13] },
    { steps: second.steps, box: [0, 15, 25, 17] },
  ];
  expect(await solveText(text)).toMatchObject({ steps: second.steps, mazes });
  expect(await solveText(text, { start })).toMatchObject({ steps });
});

test("a row of box drawing that has only the tips of walls is a grid line", async () => {
  expect(await solveText("┌─┬─┐\n  │ │\n│ ╵ │\n│    \n└───┘\n")).toMatchObject({ grid: [2, 2], steps: 2 });
});

test("the copy is the same text with the route marked, and is ours until it is changed", async () => {
  const text = SAVED["by Notepad"](["Title", ...TILED.hashes]);
  const path = scratchFile("maze.txt", text);
  const { output } = await solve(path, { save: true });
  const [marked] = readFileSync(output, "utf8").split("\n% ");
  expect([output, marked.replaceAll("*", " "), marked.match(/\*/g).length]).toEqual([
    path.replace(".txt", ".solved.txt"),
    text,
    steps + 1,
  ]);
  expect(await solve(output, { save: true })).toMatchObject({ source: path, output });
  appendFileSync(output, "My notes");
  expect((await solve(path, { save: true })).output).toMatch(/maze\.solved-2\.txt$/);
});

test.each([
  ["too many lines", "#\n".repeat(100_001), /limit is 100000 lines/],
  ["one vast row", `${"#".repeat(100_000)}\n${"# #\n".repeat(1000)}`, /rows times columns/],
  ["a map that ends early", "type octile\nheight 4\nwidth 3\nmap\n@@@\n@.@\n", /4 rows of 3/],
  ["UTF-16", Buffer.from("\ufeff###\n# #\n###", "utf16le"), /UTF-16.*UTF-8/],
])("%s is refused by name", async (_, text, message) => {
  expect(await solveText(text)).toMatchObject({ status: "error", message: expect.stringMatching(message) });
});

// FUZZ_RUNS and FUZZ_SEED make this a longer or a different run.
test("damaged text is refused, or gives points inside it and a copy", async () => {
  const [runs, first] = [Number(process.env.FUZZ_RUNS ?? 1000), Number(process.env.FUZZ_SEED ?? 1)];
  const originals = [
    ...Object.values(TILED),
    ...Object.values(RULED),
    ["type octile", "height 13", "width 19", "map", ...tiles("@", ".")],
  ];
  const glyphs = [..."#█ .01+-|_SEG*[],\t\r\n\n┼│─é🌀"];
  let solved = 0;
  for (let seed = first; seed < first + runs; seed++) {
    const random = seededRandom(seed);
    const text = [...originals[random(originals.length)].join("\n")];
    for (let n = 1 + random(6); n > 0; n--) {
      text.splice(
        random(text.length),
        random(8) ? random(2) : random(300),
        ...glyphs[random(glyphs.length)].repeat(random(3)),
      );
    }
    try {
      const stopwatch = new Stopwatch();
      const document = await openDocument(Buffer.from(text.join("")), stopwatch);
      const copy = document.newCopy(DEFAULT_STYLE);
      for await (const { page, answers } of solvePages(document, { algorithm: "bfs" }, stopwatch)) {
        copy.add(page, answers);
        for (const { report } of answers) {
          solved += +(report.status === "solved");
          for (const [x, y] of [report.start, report.goal].filter(Boolean)) {
            expect(x >= 0 && y >= 0 && x < page.width && y < page.height, `${[x, y]} ${report.unit}`).toBe(true);
          }
        }
      }
      await copy.finish({ source: "maze.txt" });
    } catch (error) {
      expect(error, `seed ${seed}: ${error.stack}`).toBeInstanceOf(Refusal);
    }
  }
  expect(solved).toBeGreaterThan(runs / 20);
});

import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writePng } from "../../../src/image/png/write-png";
import { cellsOf, Move, setPassage } from "../../../src/maze/maze";
import { readBitmap } from "../../../src/reading/bitmap/read-bitmap";
import { attempt, search } from "../../../src/search/search";
import { survey } from "../../../src/search/survey";
import { scratchCopy, wasExplored } from "../../../src/search/visits";
import { replayOf } from "../../../src/solving/questions";
import { Solver } from "../../../src/solving/solver";
import { bitmapMaze, STYLES, seededRandom } from "../../support/bitmaps";

/** Up to several turns of each flood. */
const side = fc.oneof(fc.integer({ min: 4, max: 20 }), fc.integer({ min: 300, max: 450 }));
const errands = fc.tuple(fc.constantFrom(...STYLES), side, side, fc.nat()).map(([style, columns, rows, seed]) => {
  const { maze } = readBitmap(bitmapMaze(style, columns, rows, seed).bitmap).evidence;
  const below = seededRandom(seed + 1);
  const anyFloor = () => {
    const cell = below(maze.cells.length);
    return maze.cells[cell] ? cell : anyFloor();
  };
  for (let n = below(3); n > 0; n--) {
    const cell = anyFloor();
    if (maze.cells[cell] & Move.East) setPassage(maze, { cell, direction: 0 }, false);
  }
  return { maze, start: { cells: [anyFloor()] }, goal: { cells: [anyFloor()] }, algorithm: "bfs" };
});
const RUNS = { seed: 1, numRuns: 80 };

test("two floods find a route as short as one does, and count what they leave visited", () => {
  fc.assert(
    fc.property(errands, (errand) => {
      const { maze, start, goal } = errand;
      const plain = attempt(errand).route;
      const { route, statistics } = attempt({ ...errand, fromBothEnds: true });
      expect(route?.directions.length).toBe(plain?.directions.length);
      if (!route) return;
      const cells = cellsOf(route, maze);
      expect([cells[0], cells.at(-1)]).toEqual([start.cells[0], goal.cells[0]]);
      expect(route.directions.every((direction, i) => maze.cells[cells[i]] & (1 << direction))).toBe(true);
      expect(maze.cells.filter((_, cell) => wasExplored(maze, cell)).length).toBe(statistics.explored);
      expect(survey(scratchCopy(maze), [], [], statistics.explored)).toEqual(survey(scratchCopy(maze), []));
    }),
    RUNS,
  );
});

test("turns that are played at once and taken back leave what turns played in order do", () => {
  fc.assert(
    fc.property(errands, (errand) => {
      const cells = new Uint8Array(new SharedArrayBuffer(errand.maze.cells.length));
      cells.set(errand.maze.cells);
      const [inOrder, atOnce] = [errand.maze, { ...errand.maze, cells }].map((maze) => {
        const { route, statistics } = attempt({ ...errand, maze, fromBothEnds: true });
        return [
          statistics,
          Buffer.from(route?.directions ?? []).toString("hex"),
          Buffer.from(maze.cells).toString("hex"),
        ];
      });
      expect(atOnce).toEqual(inOrder);
    }),
    RUNS,
  );
});

const giant = bitmapMaze("braid", 2900, 2900, 1).bitmap;

test("a giant is searched from both ends, and the same on two threads as on one", async () => {
  const solution = await new Solver(giant).solve({ algorithm: "bfs" });
  const { statistics, trace, start, goal } = solution.outcome;
  expect(statistics.fromBothEnds).toBe(true);

  const { width, entered } = replayOf(solution);
  const frameAt = ({ at }) => {
    const [x, y] = at.map((pixel) => Math.min(width - 1, Math.floor((pixel * width) / giant.width)));
    return entered[y * width + x];
  };
  for (const end of [start, goal]) expect(frameAt(end)).toSatisfy((frame) => frame > 0 && frame < 500);

  const { bits, stride } = giant;
  const pixels = new Uint8Array(giant.width * giant.height);
  for (let y = 0, at = 0; y < giant.height; y++) {
    for (let x = 0; x < giant.width; x++) pixels[at++] = -((bits[y * stride + (x >> 3)] >> (~x & 7)) & 1);
  }
  const input = Buffer.concat(await writePng({ ...giant, kind: "raster", channels: 1, pixels }));
  const report = JSON.parse(`${execFileSync(process.execPath, ["dist/cli.js", "-", "--json"], { input })}`);
  expect([report.steps, report.statistics]).toEqual([trace.steps, statistics]);
});

test("in a giant with no route, all that the start reaches is explored, and nothing else", () => {
  const { maze } = readBitmap(giant).evidence;
  const last = maze.cells.length - 1;
  for (const direction of [2, 3]) setPassage(maze, { cell: last, direction }, false);
  const { status, statistics } = search({ maze, start: { cells: [0] }, goal: { cells: [last] }, algorithm: "bfs" });
  const reached = attempt({ maze: scratchCopy(maze), start: { cells: [0] }, goal: { cells: [] }, algorithm: "dfs" });
  expect([status, statistics.fromBothEnds, wasExplored(maze, last)]).toEqual(["no-route", undefined, false]);
  expect(statistics.explored).toBe(reached.statistics.explored);
});

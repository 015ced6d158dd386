import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Move } from "../../../src/maze/maze";
import { ALGORITHM_NAMES } from "../../../src/maze/statistics";
import { Bucket } from "../../../src/search/bucket";
import { search } from "../../../src/search/search";
import { compareAlgorithms, likeliestFalseWalls, replayOf } from "../../../src/solving/questions";
import { Solver } from "../../../src/solving/solver";
import {
  bitmapFrom,
  bitmapMaze,
  pixelsAlong,
  plainDistances,
  STYLES,
  seededRandom,
  setBit,
  sketch,
} from "../../support/bitmaps";

const RUNS = { seed: 1, numRuns: 150 };
const side = fc.integer({ min: 4, max: 22 });
const mazes = fc.tuple(fc.constantFrom(...STYLES), side, side, fc.nat());

/** A maze with a few passages walled up, so that some have no route, and two points on its floor. */
function errandIn([style, columns, rows, seed]) {
  const { bitmap, start } = bitmapMaze(style, columns, rows, seed);
  const below = seededRandom(seed + 1);
  const floor = [...plainDistances(bitmap, start).keys()].map((key) => key.split(",").map(Number));
  const [from, to] = [floor[below(floor.length)], floor[below(floor.length)]];
  for (let n = below(3); n > 0; n--) setBit(bitmap, 2 * below(columns - 1) + 2, 2 * below(rows) + 1, 0);
  setBit(bitmap, from[0], from[1]);
  setBit(bitmap, to[0], to[1]);
  return { bitmap, start: from, goal: to };
}

describe.each(ALGORITHM_NAMES)("%s", (algorithm) => {
  test("walks on floor from start to goal without crossing itself, and fails only where it must", async () => {
    await fc.assert(
      fc.asyncProperty(mazes, async (maze) => {
        const { bitmap, start, goal } = errandIn(maze);
        const distances = plainDistances(bitmap, start);
        const { outcome } = await new Solver(bitmap).solve({ algorithm, start, goal });
        if (!distances.has(`${goal}`)) return void expect(outcome.status).toBe("no-route");
        if (algorithm === "wall-follower" && outcome.status === "gave-up")
          return void expect(maze[0]).toMatch(/braid|rooms/);
        const pixels = pixelsAlong(outcome.trace.line);
        expect([pixels[0], pixels.at(-1)]).toEqual([`${start}`, `${goal}`]);
        expect(pixels.filter((pixel) => !distances.has(pixel))).toEqual([]);
        expect(new Set(pixels).size).toBe(pixels.length);
        expect(outcome.trace.steps).toBe(pixels.length - 1);
        if (!["dfs", "wall-follower"].includes(algorithm)) expect(outcome.trace.steps).toBe(distances.get(`${goal}`));
      }),
      RUNS,
    );
  });

  test("finds no maze in a blank picture, and does not fail", async () => {
    const blank = bitmapFrom(40, 40, () => 1);
    expect((await new Solver(blank).solve({ algorithm, start: [3, 3], goal: [30, 30] })).outcome.status).toBe(
      "not-a-maze",
    );
  });

  test("always gets from one gap in the outer wall to the other", async () => {
    await fc.assert(
      fc.asyncProperty(mazes, async (maze) => {
        const { bitmap, start, goal } = bitmapMaze(...maze);
        const { outcome } = await new Solver(bitmap).solve({ algorithm });
        expect(outcome).toMatchObject({ status: "solved", start: { at: start }, goal: { at: goal } });
      }),
      RUNS,
    );
  });
});

const ISLAND = sketch(
  "#.#########",
  "#.........#",
  "#.###.###.#",
  "#.#.....#.#",
  "#.#.#.#.#.#",
  "#.#.#.#.#.#",
  "#.#.###.#.#",
  "#.#.....#.#",
  "#.#######.#",
  "#.........#",
  "###########",
);

test("a wall follower that circles an island gives up, and does not call the maze unsolvable", async () => {
  const solution = await new Solver(ISLAND).solve({ algorithm: "wall-follower", start: [1, 0], goal: [5, 5] });
  expect(solution.outcome).toMatchObject({ status: "gave-up", statistics: { explored: 16 } });
  const compared = compareAlgorithms(solution).map(({ algorithm, steps, isShortest }) => [
    algorithm,
    steps,
    isShortest,
  ]);
  expect(compared).toEqual([
    ["bfs", 9, true],
    ["dfs", 9, true],
    ["astar", 9, true],
    ["wall-follower", undefined, false],
    ["dead-end-fill", 9, true],
  ]);
});

const FORK = sketch("#.#####", "#.....#", "#.#####", "#.....#", "#####.#");

test("statistics count the wrong turn, and the route leaves it out", async () => {
  const { outcome } = await new Solver(FORK).solve({ algorithm: "dfs" });
  expect(outcome.statistics).toEqual({
    algorithm: "dfs",
    turns: 2,
    explored: 6,
    cells: 6,
    exploredShare: 1,
    deadEndsMet: 1,
    backtracks: 2,
  });
  expect([...outcome.trace.line]).toEqual([1, 0, 1, 3, 5, 3, 5, 4]);
});

test("a replay tells when each spot was entered and abandoned", async () => {
  const { frames, width, entered, abandoned } = replayOf(await new Solver(FORK).solve({ algorithm: "dfs" }));
  const atCells = (film) => [1, 3].flatMap((y) => [1, 3, 5].map((x) => film[y * width + x]));
  expect(frames).toBe(8);
  expect(atCells(entered)).toEqual([1, 2, 3, 6, 7, 8]);
  expect(atCells(abandoned)).toEqual([0, 5, 4, 0, 0, 0]);
});

test("a replay of a large maze stays small", async () => {
  const replay = replayOf(await new Solver(bitmapMaze("kruskal", 1100, 1100, 1).bitmap).solve({ algorithm: "bfs" }));
  expect(replay.entered.length).toBeLessThan(1.1e6);
  expect(replay.frames).toBe(0xffff);
  expect(replay.entered.some((frame) => frame > 0xff00)).toBe(true);
});

test("a frontier wider than the first queue loses nothing", () => {
  const [columns, rows] = [400_000, 3];
  const cells = new Uint8Array(columns * rows).map(
    (_, cell) => [Move.South, Move.South | Move.North, Move.North][Math.floor(cell / columns)],
  );
  const [start, goal] = [Array.from({ length: columns }, (_, cell) => cell), [cells.length - 1]].map((of) => ({
    cells: of,
  }));
  const { route, statistics } = search({ maze: { columns, rows, cells }, start, goal, algorithm: "bfs" });
  expect([route.firstCell, statistics.explored]).toEqual([columns - 1, cells.length]);
});

test("A* and the search through walls keep only their edge of an open field in memory", async () => {
  const size = 1501;
  const isPen = (x, y) => Math.max(Math.abs(x - 1400), Math.abs(y - 1400)) === 3;
  const field = bitmapFrom(
    size,
    size,
    (x, y) => (Math.min(x, y) > 0 && Math.max(x, y) < size - 1 && !isPen(x, y)) || x === 1,
  );
  const grow = vi.spyOn(Bucket.prototype, "makeRoom");
  const solution = await new Solver(field).solve({ algorithm: "astar", start: [1, 1], goal: [1400, 1400] });
  expect([solution.outcome.status, likeliestFalseWalls(solution).length]).toEqual(["no-route", 1]);
  expect(Math.max(...new Set(grow.mock.contexts.map(({ entries }) => entries.length)))).toBeLessThan(20 * size);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { bitAt } from "../../../src/image/picture";
import { findFlaws } from "../../../src/search/flaws";
import { factsOf } from "../../../src/solving/questions";
import { Solver } from "../../../src/solving/solver";
import { bitmapMaze, pixelsAlong, plainDistances, setBit, sketch } from "../../support/bitmaps";

const factsIn = async (bitmap, choices = {}) =>
  factsOf(await new Solver(bitmap).solve({ algorithm: "bfs", ...choices }));
const side = fc.integer({ min: 3, max: 10 });

test("loops, dead ends and the only route agree with counting pixels", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("backtracker", "kruskal", "braid"),
      side,
      side,
      fc.nat(),
      async (style, columns, rows, seed) => {
        const { bitmap, start, goal } = bitmapMaze(style, columns, rows, seed);
        const solution = await new Solver(bitmap).solve({ algorithm: "bfs" });
        const floor = [...plainDistances(bitmap, start).keys()].map((key) => key.split(",").map(Number));
        const cells = floor.filter(([x, y]) => x & y & 1);
        const loops = floor.length - 2 - cells.length - (cells.length - 1);
        const ways = ([x, y]) =>
          bitAt(bitmap, x - 1, y) + bitAt(bitmap, x + 1, y) + bitAt(bitmap, x, y - 1) + bitAt(bitmap, x, y + 1);
        const isNeeded = (pixel) => {
          const blocked = { ...bitmap, bits: bitmap.bits.slice() };
          setBit(blocked, ...pixel.split(",").map(Number), 0);
          return !plainDistances(blocked, start).has(`${goal}`);
        };
        expect(factsOf(solution)).toMatchObject({
          perfect: loops === 0,
          loops,
          cells: columns * rows,
          unreachableCells: 0,
          deadEnds: cells.filter((cell) => ways(cell) === 1).length,
          onlyRoute: pixelsAlong(solution.outcome.trace.line).slice(1).every(isNeeded),
        });
      },
    ),
    { seed: 2, numRuns: 80 },
  );
});

test("a closed maze has facts, though it has no endpoints", async () => {
  const closed = sketch("#########", "#.....#.#", "#.#.#.###", "#...#.#.#", "###.###.#", "#.....#.#", "#########");
  expect(await factsIn(closed)).toEqual({
    perfect: false,
    loops: 1,
    cells: 12,
    unreachableCells: 3,
    deadEnds: 5,
    junctions: 3,
  });
});

test("the flaws of a maze are the cells round a loop, and those that are cut off", async () => {
  const closed = sketch("#########", "#.....#.#", "#.#.#.###", "#...#.#.#", "###.###.#", "#.....#.#", "#########");
  const { reading } = await new Solver(closed).solve({ algorithm: "bfs" });
  expect(findFlaws(reading.maze, [], () => true, 100)).toEqual({ loop: [0, 4, 5, 1, 0], cutOff: [3, 7, 11] });
});

test("a loop that only hangs off the route leaves it the only one", async () => {
  const lasso = sketch("#.#####", "#.....#", "#.#.#.#", "#.#...#", "#.#####");
  expect(await factsIn(lasso)).toMatchObject({ loops: 1, onlyRoute: true });
  expect(await factsIn(lasso, { start: [1, 0], goal: [5, 3] })).toMatchObject({ onlyRoute: false });
});

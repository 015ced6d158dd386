import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "../../../src/maze/geometry";
import { decide } from "../../../src/reading/decide/decide";
import { placeAt } from "../../../src/reading/decide/places";
import { readGrid } from "../../../src/reading/grid/read-grid";
import { quantile } from "../../../src/reading/planes/ranks";
import { Solver } from "../../../src/solving/solver";
import { bitmapFrom, seededRandom } from "../../support/bitmaps";
import { photograph } from "../../support/distort";
import { drawPrint, paintBox } from "../../support/print";

const PLAIN = { seed: 2, columns: 16, rows: 12, wall: 3, corridor: 17, margin: 50 };
function read(picture) {
  const hypothesis = readGrid(picture);
  return hypothesis && decide(hypothesis.evidence);
}

function paintFrame(raster, inset, reach, colour) {
  const { width, height } = raster;
  for (const y of [inset, height - 1 - inset]) paintBox(raster, [width / 2, y], [width / 2 - inset, reach], colour);
  for (const x of [inset, width - 1 - inset]) paintBox(raster, [x, height / 2], [reach, height / 2 - inset], colour);
}

test.each([
  ["thin walls", {}],
  ["hairlines", { wall: 1, corridor: 39 }],
  ["walls as thick as the corridors", { wall: 8, corridor: 8 }],
  ["tiny cells", { wall: 1, corridor: 4, columns: 40, rows: 30 }],
  ["no margin", { margin: 0 }],
  ["loops", { style: "braid" }],
  ["white walls on black", { ink: 0xffffff, paper: 0 }],
  ["thick white walls in a thin black margin", { ink: 0xffffff, paper: 0, wall: 7, corridor: 7, margin: 2 }],
  ["red walls", { ink: 0xff0000 }],
])("a print with %s is read exactly", async (_, design) => {
  const print = await drawPrint({ ...PLAIN, ...design });
  const { maze, openings, centre, marks, unsure } = read(print.raster);
  expect(maze.cells).toEqual(print.moves);
  expect({ centre, marks, unsure }).toEqual({ centre: undefined, marks: [], unsure: [] });
  expect(openings.map(({ at }) => print.openings.some((drawn) => distance(at, drawn) < 2))).toEqual([true, true]);
});

test("any print, framed or photographed, is read exactly or declined, and most are read", async () => {
  const prints = fc.record({
    seed: fc.nat(1e6),
    style: fc.constantFrom("perfect", "perfect", "braid"),
    columns: fc.integer({ min: 6, max: 20 }),
    rows: fc.integer({ min: 6, max: 20 }),
    wall: fc.integer({ min: 1, max: 9 }),
    corridor: fc.integer({ min: 7, max: 14 }),
    inset: fc.option(fc.integer({ min: 3, max: 32 }), { freq: 2 }),
    isLight: fc.boolean(),
    isPhoto: fc.boolean(),
  });
  const readings = [];
  for (const design of fc.sample(prints, { seed: 1, numRuns: 60 })) {
    const [ink, paper] = design.isLight ? [0xffffff, 0] : [0, 0xffffff];
    const { raster, moves } = await drawPrint({ ...design, margin: 40, ink, paper });
    if (design.inset) paintFrame(raster, design.inset, 1, ink);
    const camera = { seed: design.seed, turn: 0.25, tilt: 0.08, shade: 0.3, noise: 4 };
    const reading = read(design.isPhoto ? photograph(raster, camera).raster : raster);
    if (reading) readings.push({ design, moves, reading });
  }
  for (const { design, moves, reading } of readings) {
    expect(reading.maze.cells, JSON.stringify(design)).toEqual(moves);
    expect(reading.openings).toHaveLength(2);
  }
  expect(readings.length).toBeGreaterThan(45);
});

/** The middle of a passage that leads east, near the middle of the maze. */
function passageOf({ moves, pointAt }) {
  const cell = moves.findIndex((open, i) => i > moves.length / 2 && open & 1);
  return { cell, at: pointAt((cell % PLAIN.columns) + 1, Math.floor(cell / PLAIN.columns) + 0.5) };
}

test.each([
  ["black", 0],
  ["red", 0xff0000],
  ["pale grey", 0xa0a0a0],
])("a thin %s line across a passage is a wall, though it cuts the maze in two", async (_, colour) => {
  const print = await drawPrint(PLAIN);
  const { cell, at } = passageOf(print);
  paintBox(print.raster, at, [1, 10], colour);
  expect(read(print.raster).maze.cells[cell]).toBe(print.moves[cell] & ~1);
});

test("a fat blot across a passage is a smudge", async () => {
  const print = await drawPrint(PLAIN);
  const { cell, at } = passageOf(print);
  paintBox(print.raster, at, [6, 10], 0x303030);
  const { maze, opened } = read(print.raster);
  expect(maze.cells).toEqual(print.moves);
  expect([...opened]).toMatchObject([{ cell, direction: 0, isSmudge: true }]);
});

test("a blot on a wall opens no short cut", async () => {
  const { raster, moves, pointAt } = await drawPrint(PLAIN);
  const cell = moves.findIndex((open, i) => i > moves.length / 2 && !(open & 1));
  paintBox(raster, pointAt((cell % PLAIN.columns) + 1, Math.floor(cell / PLAIN.columns) + 0.5), [6, 10], 0);
  expect(read(raster).maze.cells).toEqual(moves);
});

test("a bold border is a wall", async () => {
  const { raster, moves, openings } = await drawPrint({ ...PLAIN, wall: 1, corridor: 29 });
  paintFrame(raster, PLAIN.margin, 4, 0);
  for (const at of openings) paintBox(raster, at, [11, 5], 0xffffff);
  const reading = read(raster);
  expect(reading.maze.cells).toEqual(moves);
  expect(reading.openings).toHaveLength(2);
});

test("a letter in line with the outer wall, just past its corner, is not more of the maze", async () => {
  const { raster, pointAt, moves } = await drawPrint(PLAIN);
  for (const corner of [pointAt(0, -0.55), pointAt(16.55, 12)]) paintBox(raster, corner, [3, 3], 0);
  expect(read(raster).maze.cells).toEqual(moves);
});

test("a point on a wall means the floor beside it", async () => {
  const { raster, pointAt } = await drawPrint(PLAIN);
  const { at, cells } = placeAt(read(raster), pointAt(0.02, 3.5));
  expect(cells).toEqual([48]);
  expect(distance(at, pointAt(0.5, 3.5))).toBeLessThan(1);
});

test.each([
  ["black marks", ({ raster, pointAt }) => [2.5, 9.5].map((i) => paintBox(raster, pointAt(i, i), [4, 4], 0))],
  ["a coloured mark", ({ raster, pointAt }) => paintBox(raster, pointAt(2.5, 1.5), [2, 2], 0xff0000)],
  ["a wall off the grid", ({ raster, pointAt }) => paintBox(raster, pointAt(4.5, 6.5), [1, 10], 0)],
  ["a wall that runs on past a corner", ({ raster, pointAt }) => paintBox(raster, pointAt(0, -0.5), [1.5, 10], 0)],
  ["a side that is cut off", ({ raster, pointAt }) => paintBox(raster, pointAt(15, 6), [30, 130], 0xffffff)],
])("a print with %s is left to the network", async (_, spoil) => {
  const print = await drawPrint(PLAIN);
  spoil(print);
  expect(read(print.raster)).toBeUndefined();
});

test("a maze whose outer wall is joined to nothing on two sides is not read without it", async () => {
  const design = { seed: 81296, columns: 23, rows: 12, wall: 3, corridor: 11, margin: 40 };
  const { raster, moves } = await drawPrint(design);
  expect(moves.subarray(0, design.columns - 1).every((open) => open & 1)).toBe(true);
  const { reading, outcome } = await new Solver(raster).solve({ algorithm: "bfs" });
  expect([outcome.status, reading.grid, outcome.trace.steps]).toEqual(["solved", [23, 12], 33]);
});

test("swapping wall and floor does not give the same reading back", async () => {
  expect(readGrid((await drawPrint(PLAIN)).raster).opposite()).toBeUndefined();
});

const below = seededRandom(1);
test.each([
  ["one pixel", 1, () => 1],
  ["a blank page", 300, () => 1],
  ["noise", 300, () => below(2)],
  ["graph paper", 301, (x, y) => x % 15 > 0 && y % 15 > 0],
  ["a chessboard", 300, (x, y) => (Math.floor(x / 20) + Math.floor(y / 20)) % 2],
  [
    "a dartboard",
    900,
    (x, y) => Math.hypot(x - 450, y - 450) % 15 > 2 && (Math.atan2(y - 450, x - 450) + 4) % 0.1 > 0.02,
  ],
])("%s is no grid maze", (_, side, bitOf) => {
  expect(read(bitmapFrom(side, side, bitOf))).toBeUndefined();
});

test("a quantile is what sorting would give", () => {
  const values = fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constant(Number.NaN)), {
    maxLength: 400,
    size: "max",
  });
  fc.assert(
    fc.property(values, fc.nat(99), (all, percent) => {
      const sorted = all.filter(Number.isFinite).sort();
      expect(quantile(all, percent / 100)).toBe(sorted[Math.floor((percent / 100) * sorted.length)] ?? 0);
    }),
    { seed: 1 },
  );
});

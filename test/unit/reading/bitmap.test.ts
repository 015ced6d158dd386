import fc from "fast-check";
import { expect, test } from "vitest";
import { bitAt, channelsOf } from "../../../src/image/picture";
import { readBitmap } from "../../../src/reading/bitmap/read-bitmap";
import { likeliestFalseWalls } from "../../../src/solving/questions";
import { Solver } from "../../../src/solving/solver";
import { routeLine } from "../../../training/scenes/lines";
import { bitmapFrom, bitmapMaze, plainDistances, STYLES, seededRandom, setBit, sketch } from "../../support/bitmaps";
import { PLAIN, sceneOf, verdictOn } from "../../support/scenes";

const solve = (picture, choices = {}) => new Solver(picture).solve({ algorithm: "bfs", ...choices });
const side = fc.integer({ min: 5, max: 24 });
const longSide = fc.integer({ min: 16, max: 24 });
const margin = fc.nat(19);

test("margins, light walls, turning sideways and junk after each row change nothing", async () => {
  const looks = fc.record({
    left: margin,
    top: margin,
    right: margin,
    bottom: margin,
    light: fc.boolean(),
    sideways: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...STYLES),
      side,
      side,
      fc.nat(),
      looks,
      async (style, columns, rows, seed, look) => {
        const { bitmap, start, goal } = bitmapMaze(style, columns, rows, seed);
        const { left, top, right, bottom, light, sideways } = look;
        const [width, height] = sideways ? [bitmap.height, bitmap.width] : [bitmap.width, bitmap.height];
        const picture = bitmapFrom(left + width + right, top + height + bottom, (x, y) => {
          const [u, v] = [x - left, y - top];
          const isMargin = u < 0 || v < 0 || u >= width || v >= height;
          return +(isMargin || (sideways ? bitAt(bitmap, v, u) : bitAt(bitmap, u, v))) ^ +light;
        });
        const below = seededRandom(seed);
        for (let y = 0; y < picture.height; y++)
          for (let x = picture.width; x & 7; x++) setBit(picture, x, y, below(2));
        const { reading, outcome } = await solve(picture);
        expect([reading.quality, "grid" in reading]).toEqual(["exact", style !== "rooms"]);
        expect(outcome.trace.steps).toBe(plainDistances(bitmap, start).get(`${goal}`));
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test("a clean enlargement is read as its cells, whatever the widths of wall and corridor", async () => {
  const widths = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 2, max: 9 }));
  await fc.assert(
    fc.asyncProperty(longSide, longSide, fc.nat(), widths, async (columns, rows, seed, [wall, corridor]) => {
      const { bitmap, start, goal } = bitmapMaze("kruskal", columns, rows, seed);
      const pitch = wall + corridor;
      const squareOf = (at) => 2 * Math.floor(at / pitch) + +(at % pitch >= wall);
      const enlarged = bitmapFrom(columns * pitch + wall, rows * pitch + wall, (x, y) =>
        bitAt(bitmap, squareOf(x), squareOf(y)),
      );
      const { reading, outcome } = await solve(enlarged);
      expect([reading.grid, reading.maze.geometry.unit]).toEqual([[columns, rows], "cell"]);
      expect(outcome.trace.steps).toBe(plainDistances(bitmap, start).get(`${goal}`) / 2 - 1);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test("walls that touch only at their corners are not slipped through", async () => {
  const { outcome } = await solve(sketch("#.####", "#..#.#", "#.#..#", "##...#", "####.#"));
  expect(outcome.status).toBe("no-route");
});

test("a green and a red pixel win over the openings, green first", async () => {
  const { bitmap } = bitmapMaze("backtracker", 12, 12, 5);
  const marks = { "21,19": 0x00c000, "3,5": 0xff0000 };
  const colours = Array.from({ length: 625 }, (_, at) => {
    const [x, y] = [at % 25, Math.floor(at / 25)];
    return channelsOf(marks[`${x},${y}`] ?? bitmap.colours[bitAt(bitmap, x, y)]);
  });
  const { outcome } = await solve({
    kind: "raster",
    width: 25,
    height: 25,
    channels: 3,
    pixels: Uint8Array.from(colours.flat()),
  });
  expect(outcome).toMatchObject({ start: { at: [21, 19] }, goal: { at: [3, 5] } });
  expect(outcome.trace.steps).toBe(plainDistances(bitmap, [21, 19]).get("3,5"));
});

const SEALED = ["#.#####", "#...#.#", "#####.#", "#.....#", "#####.#"];

test("a point on a wall snaps to the nearest floor, and one outside the picture is an error", async () => {
  expect((await solve(sketch(...SEALED), { start: [0, 3], goal: [6, 1] })).outcome).toMatchObject({
    start: { at: [1, 3] },
    goal: { at: [5, 1] },
  });
  await expect(solve(sketch(...SEALED), { goal: [7, 1] })).rejects.toThrow("The goal 7,1 is outside the 7 x 5 picture");
});

test.each([
  ["lattice", SEALED],
  ["pixels", SEALED.map((row) => `${row}#`)],
])(
  "opening the offered wall of a sealed %s maze gives a route, and leaves the first reading alone",
  async (reader, rows) => {
    const solver = new Solver(sketch(...rows));
    const sealed = await solver.solve({ algorithm: "bfs" });
    const [edit] = likeliestFalseWalls(sealed);
    expect(["grid" in sealed.reading, edit.points]).toEqual([reader === "lattice", [[4, 1]]]);
    expect((await solver.solve({ algorithm: "bfs", edits: [edit] })).outcome.trace.steps).toBe(8);
    expect(
      (await solver.solve({ algorithm: "bfs", edits: [edit, { ...edit, make: "opposite" }] })).outcome.status,
    ).toBe("no-route");
    expect((await solver.solve({ algorithm: "bfs" })).outcome.status).toBe("no-route");
  },
);

test("a maze that two walls seal is offered both", async () => {
  const solver = new Solver(sketch("#.#######", "#.#.#...#", "#######.#"));
  const edits = likeliestFalseWalls(await solver.solve({ algorithm: "bfs" }));
  expect(edits.map(({ points }) => points)).toEqual([[[2, 1]], [[4, 1]]]);
  expect((await solver.solve({ algorithm: "bfs", edits })).outcome.trace.steps).toBe(8);
});

test("three equal openings need endpoints", async () => {
  expect((await solve(sketch("#.#.#", "#...#", "###.#", "#...#", "#.###"))).outcome.status).toBe("needs-endpoints");
});

test("a maze with open ground round it is left to the readers that close off the outside", () => {
  const { bitmap } = bitmapMaze("kruskal", 10, 10, 6);
  const titled = bitmapFrom(31, 31, (x, y) => (x < 21 && y < 21 ? bitAt(bitmap, x, y) : x < 28 || y < 28));
  expect(readBitmap(titled)).toBeUndefined();
});

test("a print inside a dark surround is not read inside out", () => {
  const { bitmap } = bitmapMaze("backtracker", 20, 20, 9);
  const screenshot = bitmapFrom(223, 223, (x, y) => {
    const fromEdge = Math.min(x, y, 222 - x, 222 - y);
    return fromEdge >= 50 ? bitAt(bitmap, Math.floor((x - 50) / 3), Math.floor((y - 50) / 3)) : fromEdge >= 30;
  });
  expect(readBitmap(screenshot)).toBeUndefined();
});

test("noise never has one start and one goal", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 12, max: 60 }), (seed, size) => {
      const below = seededRandom(seed);
      expect(readBitmap(bitmapFrom(size, size, () => below(100) < 50))?.evidence.gaps.length).not.toBe(2);
    }),
    { seed: 7, numRuns: 60 },
  );
});

test("a print's drawn solution is read exactly as floor, and a wall in its colour is not", async () => {
  const drawn = (alsoAcross) =>
    sceneOf(1, { ...PLAIN, cap: "square", pitch: 20, thickness: 0.1 }, ({ brush, plan }) => {
      const passage = plan.edges.find(
        ({ isOpen, cells }) => isOpen && !cells.some((cell) => plan.route.includes(cell)),
      );
      brush.stroke([routeLine(plan)], 0.23, { colour: [230, 20, 20] });
      if (alsoAcross)
        brush.stroke(
          [[0.05, 0.95].map((at) => plan.along(...passage.ends, at))],
          0.1,
          { colour: [230, 20, 20] },
          "butt",
        );
    });
  const scene = await drawn(false);
  const solution = await scene.solve();
  expect([solution.reading.quality, verdictOn(scene, solution)]).toEqual(["exact", "right"]);
  expect(readBitmap((await drawn(true)).picture)).toBeUndefined();
});

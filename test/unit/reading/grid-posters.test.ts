import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../../src/image/decode";
import { distance } from "../../../src/maze/geometry";
import { decide } from "../../../src/reading/decide/decide";
import { falseWalls, withEdits } from "../../../src/reading/decide/edits";
import { placeAt } from "../../../src/reading/decide/places";
import { readGrid } from "../../../src/reading/grid/read-grid";
import { search } from "../../../src/search/search";
import { binarised, photograph } from "../../support/distort";
import { drawPoster } from "../../support/poster";
import { paintBox } from "../../support/print";

const [SIDE, PITCH] = [36, 17];
const PHONE = { turn: 0.2, tilt: 0.12, bend: 0.04, shade: 0.4, glare: 0.6, blur: 1, noise: 6 };
const SCANNER = { turn: 0.01, bend: 0.01, glare: 0.3, blur: 1, noise: 18 };

const read = (picture) => decide(readGrid(picture).evidence);
const isSolvable = ({ maze, openings, centre }) =>
  "route" in
  search({ maze: { ...maze, cells: maze.cells.slice() }, start: openings[0], goal: centre, algorithm: "bfs" });
const smudgesIn = ({ opened }) => [...opened].filter(({ isSmudge }) => isSmudge);

async function photoOf(design, camera = PHONE) {
  const poster = await drawPoster({ side: SIDE, pitch: PITCH, ...design });
  return { ...poster, ...photograph(poster.raster, { seed: design.seed, ...camera }) };
}

describe.each([1, 2, 3, 4])("poster %i", (seed) => {
  test("every wall is read through perspective, glare, pen and smudges", async () => {
    const photo = await photoOf({ seed, smudged: true, pens: 5 });
    const reading = read(photo.raster);
    expect(reading.grid).toEqual([SIDE, SIDE]);
    expect(reading.maze.cells).toEqual(photo.moves);
    expect(reading.openings.map(({ cells }) => cells)).toEqual([[photo.route[0]]]);
    expect(reading.centre.cells).toEqual(photo.room);
    expect(reading.marks).toEqual([]);
    const misses = smudgesIn(reading).map(({ at }) => distance(at, photo.moved(photo.smudge)));
    expect(Math.min(...misses)).toBeLessThan(PITCH / 4);
  });

  test("every wall of a ragged black and white scan is read", async () => {
    const scan = await photoOf({ seed, smudged: true }, SCANNER);
    // In so small a room, the logo's ragged edge can pass for a wall.
    const outsideRoom = (cells) => cells.filter((_, cell) => !scan.room.includes(cell));
    expect(outsideRoom(read(binarised(scan.raster, 140)).maze.cells)).toEqual(outsideRoom(scan.moves));
  });

  test("a sealed room stays sealed, whatever else is repaired", async () => {
    const photo = await photoOf({ seed, sealed: true, smudged: true, pens: 5 });
    const reading = read(photo.raster);
    expect(reading.maze.cells).toEqual(photo.moves);
    expect(isSolvable(reading)).toBe(false);
  });
});

describe("a smudged photo", async () => {
  const photo = await photoOf({ seed: 5, smudged: true });
  const reading = read(photo.raster);
  const corrected = (edits) => withEdits(reading, edits);
  const smudge = photo.moved(photo.smudge);
  const seen = (cell) => photo.moved(photo.centreOf(cell));
  const edit = (point, make) => ({ points: [point], radius: PITCH / 2, make });

  test("has its cells where the camera put them", () => {
    const { geometry } = reading.maze;
    for (const cell of photo.route) {
      expect(distance(geometry.centreOf(cell), seen(cell))).toBeLessThan(0.15 * PITCH);
      expect(geometry.cellAt(...seen(cell))).toBe(cell);
    }
    expect(geometry.cellAt(0, 0)).toBe(-1);
  });

  test("has no wall outside its border", () => {
    const [[left, top], [right]] = [photo.centreOf(0), photo.centreOf(SIDE - 1)];
    const xs = Array.from({ length: 4 * (right - left) }, (_, i) => left + i / 4);
    expect(xs.filter((x) => reading.isWallAt(...photo.moved([x, top - 0.9 * PITCH])))).toEqual([]);
  });

  test("is traced from the entrance to the logo without touching a wall", () => {
    const { maze, openings, centre } = read(photo.raster);
    const { route } = search({ maze, start: openings[0], goal: centre, algorithm: "bfs" });
    const { line, steps } = maze.geometry.trace(route, openings[0], centre);
    expect(steps).toBe(photo.route.length - 1);
    for (let i = 2; i < line.length; i += 2) {
      for (let share = 0; share < 1; share += 1 / 32) {
        const [x, y] = [0, 1].map((axis) => line[i - 2 + axis] + share * (line[i + axis] - line[i - 2 + axis]));
        expect(reading.isWallAt(x, y)).toBe(false);
      }
    }
  });

  test("takes a point on the logo to mean the room, and one above the entrance to mean the entrance", () => {
    expect(placeAt(reading, seen(photo.room[5])).cells).toEqual(photo.room);
    const [x, y] = photo.centreOf(photo.route[0]);
    expect(placeAt(reading, photo.moved([x + PITCH, y - 2 * PITCH]))).toEqual(reading.openings[0]);
  });

  test("keeps a rejected repair closed, and offers another wall in its place", () => {
    const rejected = corrected([edit(smudge, "wall")]);
    expect(isSolvable(rejected)).toBe(false);
    expect(rejected.isWallAt(...smudge)).toBe(true);
    expect(smudgesIn(rejected)).toHaveLength(smudgesIn(reading).length - 1);
    expect(isSolvable(reading)).toBe(true);

    const offers = falseWalls(rejected, rejected.openings[0], rejected.centre);
    expect(offers).toHaveLength(1);
    expect(distance(offers[0].points[0], smudge)).toBeGreaterThan(PITCH / 4);
    expect(isSolvable(corrected([edit(smudge, "wall"), ...offers]))).toBe(true);
  });

  test("toggles the wall nearest to a click, the outer wall included", () => {
    const [x, y] = photo.centreOf(SIDE * (SIDE - 1) + 3);
    const click = edit(photo.moved([x, y + 0.4 * PITCH]), "opposite");
    expect(corrected([click]).openings).toHaveLength(2);
    expect(corrected([click, click]).openings).toHaveLength(1);
  });
});

test("blots in the corners of a sealed room do not take it past its walls", async () => {
  const { raster, room, centreOf } = await drawPoster({ seed: 7, side: 54, pitch: PITCH, sealed: true });
  for (const cell of [room[0], room[7], room.at(-8), room.at(-1)]) paintBox(raster, centreOf(cell), [8, 8], 0x202020);
  const reading = read(raster);
  expect(reading.centre.cells).toEqual(room);
  expect(isSolvable(reading)).toBe(false);
});

test("a poster with two coloured dots is left to the network, which sees marks", async () => {
  const { raster, centreOf } = await drawPoster({ seed: 6, side: SIDE, pitch: PITCH });
  paintBox(raster, centreOf(100), [4, 4], 0x00b000);
  paintBox(raster, centreOf(1200), [4, 4], 0xff0000);
  expect(readGrid(raster)).toBeUndefined();
});

test.each([
  ["poster-photo.jpg", true],
  ["poster-scan.png", false],
])("the example %s is a perfect maze of 130 x 130 cells", async (name, isSmudged) => {
  const reading = read(await decodePicture(readFileSync(`examples/${name}`)));
  expect(reading.grid).toEqual([130, 130]);
  expect(smudgesIn(reading).length > 0).toBe(isSmudged);
  expect(reading.shareJoinedTo(reading.openings[0])).toBe(1);
  const passages = reading.maze.cells.reduce((sum, moves) => sum + (moves & 1) + ((moves >> 1) & 1), 0);
  const loopsInRoom = (Math.sqrt(reading.centre.cells.length) - 1) ** 2;
  expect(passages - loopsInRoom).toBe(130 * 130 - 1);
});

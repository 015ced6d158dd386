import { describe, expect, it } from "vitest";
import { distance } from "../../../src/maze/geometry";
import { ALGORITHM_NAMES } from "../../../src/maze/statistics";
import { factsOf, likeliestFalseWalls } from "../../../src/questions";
import { Solver } from "../../../src/solver";
import { bitmapFrom, seededRandom } from "../../support/bitmaps";
import { photograph } from "../../support/distort";
import { crosses, drawShape, middleOf, SHAPES, stroke } from "../../support/shapes";
import { drawWeave } from "../../support/weave";

const PITCH = 24;
const [GREEN, RED, BLUE, BLACK, WHITE] = [0x10a030, 0xe02020, 0x0000ff, 0, 0xffffff];
const SEEDS = [1, 2, 3];

const solve = (picture, choices = {}) => new Solver(picture).solve({ algorithm: "bfs", ...choices });
const dot = (maze, cell, colour, size = 12) =>
  stroke(maze.raster, [maze.centres[cell], maze.centres[cell]], size, colour);
const wayThrough = ({ doors, wayBetween }) => wayBetween(doors[0].cell, doors[1].cell);
const halfway = (way) => way[way.length >> 1];

/** In a perfect maze, a line between the right ends that crosses no wall and stays inside is the answer. */
function expectRoute({ outcome }, maze, ends, way, moved = (point) => point) {
  expect(outcome.status).toBe("solved");
  const { line } = outcome.trace;
  const corners = Array.from({ length: line.length / 2 }, (_, i) => [line[2 * i], line[2 * i + 1]]);
  const legs = corners.slice(1).map((corner, i) => [corners[i], corner]);
  const isCrossed = (segment) => legs.some((leg) => crosses(leg, segment.map(moved)));
  for (const end of ends)
    expect(Math.min(distance(corners[0], moved(end)), distance(corners.at(-1), moved(end)))).toBeLessThan(1.5 * PITCH);
  expect(maze.walls.filter(isCrossed)).toEqual([]);
  expect(way.slice(1, -1).filter((border) => !border.some(isCrossed))).toEqual([]);
}

const expectWayThrough = (solution, maze, moved?) =>
  expectRoute(
    solution,
    maze,
    maze.doors.map(({ at }) => at),
    wayThrough(maze),
    moved,
  );

describe.each(SHAPES)("a %s maze", (shape) => {
  it.each(SEEDS)("is solved from opening to opening, the upper one first (seed %i)", async (seed) => {
    const maze = drawShape({ shape, seed });
    const solution = await solve(maze.raster);
    expectWayThrough(solution, maze);
    expect(solution.outcome.start.at[1]).toBeLessThan(solution.outcome.goal.at[1]);
  });

  it.each(SEEDS)("is solved from a tilted, shaded and noisy photo (seed %i)", async (seed) => {
    const maze = drawShape({ shape, seed, ink: 0x202030, paper: 0xf0ead8 });
    const { raster, moved } = photograph(maze.raster, {
      seed,
      turn: seed,
      tilt: 0.12,
      shade: 0.45,
      glare: 0.4,
      blur: 1,
      noise: 5,
    });
    expectWayThrough(await solve(raster), maze, moved);
  });

  it.each([
    ["light walls", { ink: WHITE, paper: 0x202028 }],
    ["yellow walls", { ink: 0xf0d000 }],
    ["hairlines", { wall: 1 }],
    ["thick walls", { wall: 10 }],
    ["narrow corridors", { pitch: 7, wall: 2, size: 16 }],
  ])("is solved with %s", async (_, design) => {
    const maze = drawShape({ shape, seed: 4, ...design });
    expectWayThrough(await solve(maze.raster), maze);
  });

  it("is not solved through a break in a wall", async () => {
    const maze = drawShape({ shape, seed: 5 });
    for (const wall of maze.walls.filter((_, i) => i % 23 === 0))
      stroke(maze.raster, [middleOf(wall), middleOf(wall)], 5, WHITE);
    expectWayThrough(await solve(maze.raster), maze);
  });

  it("is not solved round a frame's moat", async () => {
    const maze = drawShape({ shape, seed: 6 });
    const corners = [
      [1, 1],
      [1, -1],
      [-1, -1],
      [-1, 1],
    ].map((corner) => corner.map((sign) => maze.raster.width / 2 + sign * 8.6 * PITCH));
    for (const [i, corner] of corners.entries()) stroke(maze.raster, [corner, corners[(i + 1) % 4]], 4, BLACK);
    expectWayThrough(await solve(maze.raster), maze);
  });

  it("has no route when a wall seals the way, until the likeliest false wall is opened", async () => {
    const maze = drawShape({ shape, seed: 7 });
    for (const segment of halfway(wayThrough(maze))) stroke(maze.raster, segment, 2, 0x505050);
    const sealed = await solve(maze.raster);
    expect(sealed.outcome.status).toBe("no-route");
    expectWayThrough(await solve(maze.raster, { edits: likeliestFalseWalls(sealed) }), maze);
  });

  it("has no loops and one route", async () => {
    expect(factsOf(await solve(drawShape({ shape, seed: 8 }).raster))).toMatchObject({ loops: 0, onlyRoute: true });
  });
});

describe("endpoints", () => {
  it.each([
    ["green starts and red ends", RED, GREEN, 1],
    ["red and blue go from top to bottom", BLUE, RED, 0],
    ["plain dots go from top to bottom", BLACK, BLACK, 0],
  ])("marks win over openings: %s", async (_, upperColour, lowerColour, first) => {
    const maze = drawShape({ shape: "hexagonal", seed: 1 });
    const cells = [20, 50].sort((a, b) => maze.centres[a][1] - maze.centres[b][1]);
    dot(maze, cells[0], upperColour);
    dot(maze, cells[1], lowerColour);
    const solution = await solve(maze.raster);
    expectRoute(
      solution,
      maze,
      cells.map((cell) => maze.centres[cell]),
      maze.wayBetween(...cells),
    );
    expect(distance(solution.outcome.start.at, maze.centres[cells[first]])).toBeLessThan(3);
  });

  it.each(SEEDS)("one opening leads to the centre of a round maze (seed %i)", async (seed) => {
    const maze = drawShape({ shape: "round", seed, openings: 1 });
    expectRoute(
      await solve(maze.raster),
      maze,
      [maze.doors[0].at, maze.centres[0]],
      maze.wayBetween(maze.doors[0].cell, 0),
    );
  });

  it.each([4, 8, 12, 16, 20])("a wide opening in a thick outer wall is not overlooked (seed %i)", async (seed) => {
    const maze = drawShape({ shape: "round", seed, size: 4, pitch: 26, wall: 9 });
    const { raster, moved } = photograph(maze.raster, { seed, turn: seed, blur: 1 });
    expectWayThrough(await solve(raster), maze, moved);
  });

  it.each([0, 3])("are asked for when there are %i openings", async (openings) => {
    expect((await solve(drawShape({ shape: "round", seed: 2, openings }).raster)).outcome.status).toBe(
      "needs-endpoints",
    );
  });

  it("are not sought by taking the thick walls of a closed maze for its floor", async () => {
    const { raster } = drawShape({ shape: "hexagonal", seed: 1272, pitch: 40, wall: 14, openings: 0 });
    expect((await solve(raster)).outcome.status).toBe("needs-endpoints");
  });

  it("are asked for among three marks of one colour", async () => {
    const maze = drawShape({ shape: "hexagonal", seed: 2 });
    for (const cell of [3, 25, 50]) dot(maze, cell, BLUE);
    expect((await solve(maze.raster)).outcome.status).toBe("needs-endpoints");
  });

  it("can be given, and one on a wall moves to the floor beside it", async () => {
    const maze = drawShape({ shape: "round", seed: 3 });
    const onWall = middleOf(maze.walls[40]);
    const { outcome, reading } = await solve(maze.raster, { start: onWall, goal: maze.centres[0] });
    expect(outcome.status).toBe("solved");
    expect([onWall, outcome.start.at].map((point) => reading.isWallAt(...point))).toEqual([true, false]);
    expect(distance(outcome.start.at, onWall)).toBeLessThan(PITCH);
  });
});

describe("a round maze", () => {
  const maze = drawShape({ shape: "round", seed: 9 });

  it.each(ALGORITHM_NAMES)("is solved by %s", async (algorithm) =>
    expectWayThrough(await solve(maze.raster, { algorithm }), maze),
  );

  it("is sealed by a brush stroke across its route", async () => {
    const points = halfway(wayThrough(maze)).flatMap((segment) => [...segment, middleOf(segment)]);
    expect((await solve(maze.raster, { edits: [{ points, radius: 7, make: "wall" }] })).outcome.status).toBe(
      "no-route",
    );
  });

  it("has wall and floor exchanged when swapped", async () => {
    const { reading } = await solve(maze.raster, { swapped: true });
    expect([middleOf(maze.walls[40]), maze.centres[9]].map((point) => reading.isWallAt(...point))).toEqual([
      false,
      true,
    ]);
  });
});

it("never forces a route through a crossing where one corridor passes under another", async () => {
  const maze = drawShape({ shape: "hexagonal", seed: 3 });
  const [[a, b]] = halfway(wayThrough(maze));
  const beyond = (from, to) => from.map((value, axis) => value + 1.2 * (to[axis] - value));
  // A bridge: a band of floor between two thin walls, laid across the way.
  stroke(maze.raster, [beyond(a, b), beyond(b, a)], 12, BLACK);
  stroke(maze.raster, [beyond(a, b), beyond(b, a)], 9, WHITE);
  expect((await solve(maze.raster)).outcome.status).toBe("no-route");
});

it.each(SEEDS)("solves a weave maze from given points only if the way needs no tunnel (seed %i)", async (seed) => {
  const { raster, start, goal, needsTunnel } = drawWeave(20, seed);
  expect((await solve(raster, { start, goal })).outcome.status).toBe(needsTunnel ? "no-route" : "solved");
});

it.each(SEEDS)("finds a small maze on a desk whose grain has more outline (seed %i)", async (seed) => {
  const maze = drawShape({ shape: "round", seed, size: 4 });
  const [sheet, border] = [maze.raster, 250];
  const [width, height] = [sheet.width + 2 * border, sheet.height + 2 * border];
  const below = seededRandom(seed);
  const phases = Array.from({ length: height }, () => below(100));
  const pixels = Uint8Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [(i % width) - border, Math.floor(i / width) - border];
    if (x >= 0 && y >= 0 && x < sheet.width && y < sheet.height) return sheet.pixels[3 * (y * sheet.width + x)];
    return ((y + border) >> 3) & 1 && (x + border + phases[(y + border) >> 3]) % 100 > 15 ? 110 : 30;
  });
  const photo = { kind: "raster", width, height, channels: 1, pixels };
  expectWayThrough(await solve(photo), maze, ([x, y]) => [x + border, y + border]);
});

describe("a picture of no maze", () => {
  const below = seededRandom(1);
  const grey = (width, height, levelAt) => {
    const pixels = Uint8Array.from({ length: width * height }, (_, i) => levelAt(i % width, Math.floor(i / width)));
    return { kind: "raster", width, height, channels: 1, pixels };
  };
  function scribbles() {
    const { raster } = drawShape({ shape: "round", seed: 1, ink: WHITE });
    const anywhere = () => [below(raster.width), below(raster.height)];
    for (let i = 0; i < 40; i++) stroke(raster, [anywhere(), anywhere()], 3, BLACK);
    return raster;
  }

  it.each([
    ["blank", grey(200, 100, () => 200)],
    ["one pixel", grey(1, 1, () => 90)],
    ["one row", grey(300, 1, () => below(256))],
    ["grey noise", grey(300, 300, () => below(256))],
    ["black and white noise", bitmapFrom(300, 300, () => below(2))],
    ["a gradient", grey(300, 200, (x, y) => (x + y) / 2)],
    ["a chessboard", grey(320, 320, (x, y) => 30 + 200 * (((x >> 5) + (y >> 5)) & 1) + below(9))],
    ["scribbles", scribbles()],
  ])("is declined: %s", async (_, picture) => expect((await solve(picture)).outcome.status).toBe("not-a-maze"));

  it("is searched all the same between given points", async () => {
    expect((await solve(scribbles(), { start: [250, 250], goal: [251, 250] })).outcome.status).toBe("solved");
  });
});

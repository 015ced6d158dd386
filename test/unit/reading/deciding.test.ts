import { describe, expect, test } from "vitest";
import { distance } from "../../../src/maze/geometry";
import { ALGORITHM_NAMES } from "../../../src/maze/statistics";
import { factsOf, likeliestFalseWalls } from "../../../src/solving/questions";
import { reportOf } from "../../../src/solving/report";
import { Solver } from "../../../src/solving/solver";
import { wallLines } from "../../../training/scenes/lines";
import { bitmapFrom, seededRandom } from "../../support/bitmaps";
import { faultIn, PLAIN, sceneOf, verdictOn } from "../../support/scenes";

const ROUND = { ...PLAIN, shape: "round", columns: 11 };
const [GREEN, RED, BLUE] = [
  [16, 160, 48],
  [224, 32, 32],
  [0, 0, 255],
];

const expectRight = async (scene, choices = {}) => expect(verdictOn(scene, await scene.solve(choices))).toBe("right");
/** The edge that the route crosses halfway. */
const halfway = ({ route }) =>
  route[route.length >> 1].edges.find(({ cells }) => cells.includes(route[(route.length >> 1) + 1]));

describe.each(["round", "hexagonal", "triangular"])("a %s maze", (shape) => {
  test("is solved from its upper opening, and has no loops and one route", async () => {
    const scene = await sceneOf(1, { ...PLAIN, shape, columns: 11, pitch: 26 });
    const solution = await scene.solve();
    expect(verdictOn(scene, solution)).toBe("right");
    expect(solution.outcome.start.at[1]).toBeLessThan(solution.outcome.goal.at[1] + 26);
    expect(factsOf(solution)).toMatchObject({ loops: 0, onlyRoute: true, note: expect.stringContaining("grid") });
  });

  test("has no route when sealed, until the likeliest false wall is opened", async () => {
    const scene = await sceneOf(3, { ...PLAIN, shape, columns: 11, pitch: 26, isSealed: true });
    const sealed = await scene.solve();
    expect(sealed.outcome.status).toBe("no-route");
    const edits = likeliestFalseWalls(sealed);
    expect([edits.length, (await scene.solve({ edits })).outcome.status]).toEqual([1, "solved"]);
  });
});

test.each([
  ["hollow walls", { style: "hollow", thickness: 0.3 }],
  ["pipes", { style: "pipes", thickness: 0.3 }],
  ["tiles with grid lines", { style: "blocks", thickness: 0.5, ruling: "tiles" }],
  ["shading by distance", { shading: "distance" }],
  ["a drawn solution", { pen: "route" }],
  ["a plot's axes", { style: "blocks", thickness: 0.5, setting: "plot", margin: 3 }],
  ["a window round it", { setting: "window", margin: 3, ends: "marks" }],
  ["light walls", { wall: PLAIN.floor, floor: PLAIN.wall, ground: PLAIN.wall, ends: "marks" }],
  ["two cells each way", { columns: 2, rows: 2, isJpeg: true }],
])("a rectangular maze with %s gets its grid and facts", async (_, wishes) => {
  const scene = await sceneOf(3, { ...PLAIN, cap: "square", ...wishes });
  const solution = await scene.solve();
  const { columns, rows } = scene.design;
  expect(verdictOn(scene, solution)).toBe("right");
  expect(reportOf("", solution)).toMatchObject({ grid: [columns, rows], cellSteps: scene.plan.route.length - 1 });
  expect(factsOf(solution)).toMatchObject({ perfect: true, cells: columns * rows });
});

describe("a weave", async () => {
  const scene = await sceneOf(5, {
    ...PLAIN,
    kind: "weave",
    style: "pipes",
    thickness: 0.35,
    pitch: 26,
    columns: 11,
    rows: 11,
  });

  test.each(ALGORITHM_NAMES)("is solved through its tunnels by %s", async (algorithm) => {
    const solution = await scene.solve({ algorithm });
    expect(verdictOn(scene, solution)).toBe("right");
    expect(solution.outcome.route.directions).toHaveLength(scene.plan.route.length - 1);
    expect(solution.outcome.trace.aboveGround.length).toBeGreaterThan(1);
  });

  test("is perfect, and counts no cell twice", async () => {
    expect(factsOf(await scene.solve())).toMatchObject({ perfect: true, cells: 121, onlyRoute: true });
  });
});

describe("ends", () => {
  const dotted = (colours) =>
    sceneOf(4, ROUND, ({ brush, plan }) => {
      for (const [i, colour] of colours.entries()) brush.discs([plan.cells[8 + 13 * i].centre], 0.3, { colour });
    });

  test("marks win over openings, and green starts", async () => {
    const scene = await dotted([RED, GREEN]);
    const { outcome } = await scene.solve();
    expect(outcome.status).toBe("solved");
    expect(distance(outcome.start.at, scene.at(scene.plan.cells[21].centre))).toBeLessThan(5);
    expect(distance(outcome.goal.at, scene.at(scene.plan.cells[8].centre))).toBeLessThan(5);
  });

  test("three marks of one colour are in doubt until points are given", async () => {
    const scene = await dotted([BLUE, BLUE, BLUE]);
    expect((await scene.solve()).outcome.doubts.map(({ about }) => about)).toEqual(["start", "goal"]);
    await expectRight(scene, scene.points);
  });

  test("one opening leads to the middle of a round maze", async () =>
    expectRight(await sceneOf(6, { ...ROUND, ends: "centre" })));

  test("a point on a wall moves to the floor beside it, and one far outside is in doubt", async () => {
    const scene = await sceneOf(7, { ...ROUND, ends: "marks" });
    const onWall = scene.at(scene.plan.along(...wallLines(scene.plan)[20], 0.5)).map(Math.round);
    const { outcome, reading } = await scene.solve({ ...scene.points, start: onWall });
    expect([onWall, outcome.start.at].map((point) => reading.isWallAt(...point))).toEqual([true, false]);
    expect(distance(outcome.start.at, onWall)).toBeLessThan(ROUND.pitch);
    expect((await scene.solve({ ...scene.points, start: [0, 0] })).outcome.doubts).toMatchObject([{ about: "start" }]);
  });

  test.each([PLAIN, ROUND])("stay put when a $shape maze's outer wall is erased elsewhere", async (wishes) => {
    const scene = await sceneOf(8, wishes);
    const before = (await scene.solve()).outcome;
    const { middle } = scene.plan.edges.find(
      ({ cells, isOpen, middle }) =>
        !cells[1] && !isOpen && [before.start, before.goal].every(({ at }) => distance(at, scene.at(middle)) > 50),
    );
    const { outcome } = await scene.solve({ edits: [{ points: [scene.at(middle)], radius: 10, make: "floor" }] });
    expect(outcome).toMatchObject({ status: "solved", start: { at: before.start.at }, goal: { at: before.goal.at } });
  });
});

test.each([PLAIN, ROUND])("a wall drawn across the route of a $shape maze seals it", async (wishes) => {
  const scene = await sceneOf(9, wishes);
  const { ends, middle } = halfway(scene.plan);
  const points = (wishes === PLAIN ? [middle] : ends).map(scene.at);
  expect((await scene.solve({ edits: [{ points, radius: 4, make: "wall" }] })).outcome.status).toBe("no-route");
});

test("between a line too faint to count and one that seals the maze lies a doubt, which one edit settles", async () => {
  let [faint, dark] = [0, 1];
  for (let tries = 0; tries < 10; tries++) {
    const alpha = (faint + dark) / 2;
    const scene = await sceneOf(10, ROUND, ({ brush, plan, design }) =>
      brush.stroke([halfway(plan).ends], 0.08, { ...design.wall, alpha }),
    );
    const solution = await scene.solve(scene.points);
    const { status, doubts } = solution.outcome;
    if (status === "solved") faint = alpha;
    else if (status === "no-route") dark = alpha;
    else {
      expect(faultIn(scene, solution)).toBeUndefined();
      expect(distance(doubts[0].at, scene.at(halfway(scene.plan).middle))).toBeLessThan(ROUND.pitch);
      const settled = async (make) =>
        (await scene.solve({ ...scene.points, edits: [{ points: [doubts[0].at], radius: 12, make }] })).outcome.status;
      expect([await settled("floor"), await settled("wall")]).toEqual(["solved", "no-route"]);
      return;
    }
  }
  expect.unreachable("The answer jumped from solved to no route.");
});

test("a pale line across a spotless corridor is a doubt", async () => {
  const scene = await sceneOf(10, ROUND, ({ brush, plan, design }) =>
    brush.stroke([halfway(plan).ends], 0.14, { ...design.wall, alpha: 0.18 }),
  );
  expect(["uncertain", "no-route"]).toContain((await scene.solve()).outcome.status);
});

describe("a picture of no maze", () => {
  const below = seededRandom(1);
  const grey = (width, height, levelAt) => {
    const pixels = Uint8Array.from({ length: width * height }, (_, i) => levelAt(i % width, Math.floor(i / width)));
    return { kind: "raster", width, height, channels: 1, pixels };
  };

  test.each([
    ["blank", grey(200, 100, () => 200)],
    ["one pixel", grey(1, 1, () => 90)],
    ["one row", grey(300, 1, () => below(256))],
    ["grey noise", grey(300, 300, () => below(256))],
    ["black and white noise", bitmapFrom(300, 300, () => below(2))],
    ["a gradient", grey(300, 200, (x, y) => (x + y) / 2)],
    ["a chessboard", grey(320, 320, (x, y) => 30 + 200 * (((x >> 5) + (y >> 5)) & 1) + below(9))],
  ])("is declined: %s", async (_, picture) => {
    expect((await new Solver(picture).solve({ algorithm: "bfs" })).outcome.status).toBe("not-a-maze");
  });
});

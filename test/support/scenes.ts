// Solves the generator's scenes and judges the answers against what was drawn.
import { distance } from "../../src/maze/geometry";
import { Solver } from "../../src/solving/solver";
import { project } from "../../training/scenes/camera";
import { routeLine, wallLines } from "../../training/scenes/lines";
import { drawScene } from "../../training/scenes/scene";

/** Training uses the seeds below this. */
const UNSEEN = 10_000_000;

const PAPER = { colour: [255, 255, 255] };

/** A clean print, unless wished otherwise. */
export const PLAIN = {
  ...{ pitch: 22, columns: 9, rows: 8, shape: "square", kind: "perfect", ends: "openings", style: "lines" },
  ...{ cap: "round", setting: "bare", margin: 1, thickness: 0.14, stretch: 1, turn: 0, tilt: 0, wobble: 0 },
  ...{ unevenness: 0, doorWidth: 1, approach: "none" },
  ...{ shading: "none", pen: "none", ruling: "none", hasPointers: false, hasFlaws: false, hasRooms: false },
  ...{ wall: { colour: [0, 0, 0] }, floor: PAPER, ground: PAPER },
  ...{
    isMasked: false,
    isSealed: false,
    isPhoto: false,
    isBlurred: false,
    isJpeg: false,
    finish: "plain",
    hasMaze: true,
  },
};

/** `at` gives the pixel where a point of the plan was drawn. */
export async function sceneOf(seed, wishes, retouch?) {
  const scene = await drawScene(UNSEEN + seed, wishes, retouch);
  const { width, height } = scene.picture;
  const at = (point) =>
    project(scene.camera, point).map((value, axis) => Math.max(0, Math.min([width, height][axis] - 1, value - 0.5)));
  const solver = new Solver(scene.picture);
  const [start, goal] = scene.plan.ends.map(({ cell }) => at(cell.centre));
  return {
    ...scene,
    at,
    points: { start, goal },
    solve: (choices = {}) => solver.solve({ algorithm: "bfs", ...choices }),
  };
}

/** "right"; "missed" and the status, for an honest refusal or doubt; or "wrong" and why. */
export function verdictOn(scene, solution) {
  const { status } = solution.outcome;
  const expected = !scene.design.hasMaze ? "not-a-maze" : scene.plan.route.length ? "solved" : "no-route";
  if (status !== expected) return ["solved", "no-route"].includes(status) ? `wrong: ${status}` : `missed: ${status}`;
  const fault = status === "solved" && faultIn(scene, solution);
  return fault ? `wrong: ${fault}` : "right";
}

/** Why a route is not the drawn one, if it is not. */
export function faultIn({ plan, design, at }, { outcome, reading }) {
  const { line } = outcome.trace;
  const corners = Array.from({ length: line.length / 2 }, (_, i) => [line[2 * i], line[2 * i + 1]]);
  const pitch = design.pitch * Math.max(1, design.stretch);
  const isReached = ({ cell }) =>
    [corners[0], corners.at(-1)].some((end) => distance(end, at(cell.centre)) < 1.7 * pitch);
  if (!plan.ends.every(isReached)) return "other ends";
  // A line may clip a wall's tip.
  const walls = wallLines(plan).map(([a, b]) => [0.15, 0.5, 0.85].map((share) => at(plan.along(a, b, share))));
  const legs = corners.slice(1).map((corner, i) => [corners[i], corner]);
  if (legs.some((leg) => walls.some(([a, b, c]) => crosses(leg, [a, b]) || crosses(leg, [b, c]))))
    return "through a wall";
  if (lengthOf(corners) > 1.3 * lengthOf(routeLine(plan).map(at)) + 2 * pitch) return "not the shortest";
  const isGrid = design.shape === "square" && design.kind !== "field" && !design.isMasked;
  if (!isGrid || !reading.grid) return undefined;
  if (`${reading.grid.toSorted()}` !== `${[design.columns, design.rows].sort()}`) return `a grid of ${reading.grid}`;
  return design.hasRooms ||
    Math.abs(outcome.route.directions.length - plan.route.length + 1) <= +(design.kind === "sparse")
    ? undefined
    : "other steps";
}

function lengthOf(points) {
  return points.reduce((sum, point, i) => sum + (i && distance(point, points[i - 1])), 0);
}

function crosses([a, b], [c, d]) {
  const side = (p, q, r) => Math.sign((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]));
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
}

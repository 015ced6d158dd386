import { distance, type Point, type Trace } from "../../maze/geometry";
import { STEP } from "./clearance";
import { type Network, pointOf } from "./network";
import { toPicture } from "./plan";

/** The share of a cell's clearance by which the line may miss it. */
const SLACK = 0.35;
/** In pixels of the plan: enough to straighten a staircase. */
const LEAST_SLACK = 0.72;
/** In radians: a bend this sharp, within a corridor's width, is a turn. */
const TURN = Math.PI / 4;

/** Straightens a route's steps into a few lines that stay in the middle of the corridors. */
export function traceAlong(network: Network, cells: Int32Array, start: Point, goal: Point): Trace {
  const { plan, clearance } = network;
  const corners = [start, ...cornersOf(network, cells).map((cell) => toPicture(plan, pointOf(network, cell))), goal];
  // An end within its cell's clearance can take that cell's place.
  const isNear = (point: Point, corner: Point, cell: number) =>
    distance(point, corner) <= (SLACK * plan.scale * clearance.values[cell]) / STEP;
  if (corners.length > 3 && isNear(goal, corners[corners.length - 2], cells[cells.length - 1])) corners.splice(-2, 1);
  if (corners.length > 3 && isNear(start, corners[1], cells[0])) corners.splice(1, 1);
  const length = corners.reduce((sum, corner, i) => sum + (i && distance(corner, corners[i - 1])), 0);
  return {
    line: Float32Array.from(corners.flat()),
    steps: Math.round(length),
    turns: turnsOf(corners, network.corridorWidth * plan.scale),
  };
}

/** Douglas and Peucker's method: split at the cell that strays furthest for its clearance. */
function cornersOf(network: Network, cells: Int32Array): number[] {
  const { columns, clearance } = network;
  const corners = [0];
  for (const ends = [cells.length - 1]; ends.length; ) {
    const [first, last] = [corners[corners.length - 1], ends[ends.length - 1]];
    const [[x0, y0], [x1, y1]] = [pointOf(network, cells[first]), pointOf(network, cells[last])];
    const [dx, dy] = [x1 - x0, y1 - y0];
    let [worst, most] = [0, 1];
    for (let i = first + 1; i < last; i++) {
      const x = (cells[i] % columns) - x0;
      const y = Math.floor(cells[i] / columns) - y0;
      const along = Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy)));
      const slack = Math.max(LEAST_SLACK, (SLACK * clearance.values[cells[i]]) / STEP);
      const stray = ((x - along * dx) ** 2 + (y - along * dy) ** 2) / (slack * slack);
      if (stray <= most) continue;
      worst = i;
      most = stray;
    }
    if (worst) ends.push(worst);
    else corners.push(...ends.splice(-1));
  }
  return corners.map((i) => cells[i]);
}

/** Short lines only round off a corner, so headings are compared between the longer ones. */
function turnsOf(corners: Point[], corridorWidth: number): number {
  const headings = corners
    .slice(1)
    .flatMap(([x, y], i) =>
      distance([x, y], corners[i]) < 0.7 * corridorWidth ? [] : [Math.atan2(y - corners[i][1], x - corners[i][0])],
    );
  return headings.filter((heading, i) => i && Math.cos(heading - headings[i - 1]) < Math.cos(TURN)).length;
}

import { distance, linesThrough, type Point, type Trace } from "../../maze/geometry";
import { type DistanceTransform, pointOf, STEP } from "../planes/plane";
import { type Segmentation, toPicture } from "./locate";

/** The share of a cell's distance from the wall by which the line may miss it. */
const SLACK = 0.45;

/** Straightens a route's steps into a few lines that stay in the middle of the corridors. */
export function traceAlong(
  { window, pitch }: Segmentation,
  distances: DistanceTransform,
  cells: Int32Array,
  [start, goal]: Point[],
): Trace {
  const storey = distances.values.length;
  const inner = cornersOf(distances, cells).map((cell) => ({
    at: toPicture(window, pointOf(distances, cell % storey)),
    isBelow: cell >= storey,
  }));
  const corners = [{ at: start }, ...inner, { at: goal }];
  const points = corners.map(({ at }) => at);
  const length = points.reduce((sum, point, i) => sum + (i && distance(point, points[i - 1])), 0);
  return { ...linesThrough(corners), steps: Math.round(length), turns: turnsOf(points, pitch * window.step) };
}

/** Douglas and Peucker's method: split at the cell that strays furthest for its room. A ramp is always a corner. */
function cornersOf(distances: DistanceTransform, cells: Int32Array): number[] {
  const { width, values } = distances;
  const storey = values.length;
  const corners = [0];
  for (const ends = [cells.length - 1]; ends.length; ) {
    const [first, last] = [corners[corners.length - 1], ends[ends.length - 1]];
    const [[x0, y0], [x1, y1]] = [first, last].map((i) => pointOf(distances, cells[i] % storey));
    const [dx, dy] = [x1 - x0, y1 - y0];
    let [worst, most] = [0, 1];
    for (let i = first + 1; i < last; i++) {
      const x = (cells[i] % width) - x0;
      const y = Math.floor((cells[i] % storey) / width) - y0;
      const along = Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy)));
      const slack = Math.max(1, (SLACK * values[cells[i] % storey]) / STEP);
      const isRamp = cells[i - 1] >= storey !== cells[i + 1] >= storey;
      const stray = isRamp ? 2 : ((x - along * dx) ** 2 + (y - along * dy) ** 2) / (slack * slack);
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
function turnsOf(corners: Point[], pitch: number): number {
  const headings = corners
    .slice(1)
    .flatMap(([x, y], i) =>
      distance([x, y], corners[i]) < pitch / 2 ? [] : [Math.atan2(y - corners[i][1], x - corners[i][0])],
    );
  return headings.filter((heading, i) => i && Math.cos(heading - headings[i - 1]) < Math.SQRT1_2).length;
}

import { quantile } from "../../planes/ranks";
import type { Patch } from "../patch";
import type { Probe } from "../probe";
import { lonelyPosts, SEARCH, Strokes } from "./strokes";

/** The posts along one grid line, or a step for each of them. */
export interface Posts {
  xs: number[];
  ys: number[];
}

/** How far a wall may be from the others on its line, in cells. */
const AGREEMENT = 0.17;
/** The share of its own error that a single wall corrects at once. */
const GAIN = 0.5;
/** Walls to a cell. A maze has one, and a caption beside it far fewer. */
const FEWEST_WALLS = 0.42;
/** Posts that may lack ink at a line's end. A longer end, out in a room, would drift and slip by a whole cell. */
const LOOSE_END = 4;
/** In pixels. Perspective shrinks cells towards the horizon, and growth must end before it. */
const SMALLEST_CELL = 2;

/**
 * Finds the line after `last`, given one that is `back` lines before it. Walls along the new line say how far out it
 * is, and the rungs that join it to the last line say where along it the posts are. There is none where the maze
 * has ended.
 */
export function nextLine(probe: Probe, patch: Patch, last: Posts, earlier: Posts, back: number): Posts | undefined {
  const count = last.xs.length;
  const out = { xs: stepsOut(last.xs, earlier.xs, back), ys: stepsOut(last.ys, earlier.ys, back) };
  const along = { xs: stepsAlong(last.xs), ys: stepsAlong(last.ys) };
  const walls = new Strokes(count, patch);
  const rungs = new Strokes(count, patch);
  cutWalls(probe, last, out, walls);
  cutRungs(probe, last, out, along, rungs);

  const isBordered = rungs.count(0, 1) + rungs.count(count - 1, count) === 2;
  const shift = quantile(walls.offsets, 0.5);
  walls.keepNear(shift, AGREEMENT);
  rungs.keepNear(0, SEARCH);
  const strokesIn = (from: number, to: number) => walls.count(from, to) + rungs.count(from, to);
  const hasRoom = [0, count - 1].every((i) => Math.hypot(out.xs[i], out.ys[i]) > SMALLEST_CELL);
  const hasEnds = strokesIn(0, LOOSE_END) > 0 && strokesIn(count - LOOSE_END, count) > 0;
  const isRuled = hasRoom && (isBordered || strokesIn(0, count) >= FEWEST_WALLS * count);
  const isJoined = isBordered || rungs.count(0, count) > 0;
  if (!(isRuled && isJoined && hasEnds)) return undefined;

  // Across a room, everything is carried over from its two sides.
  for (const i of lonelyPosts(walls, rungs)) walls.offsets[i] = rungs.offsets[i] = out.xs[i] = out.ys[i] = Number.NaN;
  const outward = smoothed(walls.offsets).map((bend) => 1 + shift + bend);
  const sideways = smoothed(rungs.offsets).map((drift, i) => drift + (GAIN * (rungs.offsets[i] - drift) || 0));
  return {
    xs: moved(moved(last.xs, bridged(out.xs), outward), along.xs, sideways),
    ys: moved(moved(last.ys, bridged(out.ys), outward), along.ys, sideways),
  };
}

function cutWalls(probe: Probe, { xs, ys }: Posts, out: Posts, walls: Strokes): void {
  for (let i = 0; i < xs.length - 1; i++) {
    probe.cut((xs[i] + xs[i + 1]) / 2 + out.xs[i], (ys[i] + ys[i + 1]) / 2 + out.ys[i], out.xs[i], out.ys[i]);
    walls.note(i, probe);
  }
}

function cutRungs(probe: Probe, { xs, ys }: Posts, out: Posts, along: Posts, rungs: Strokes): void {
  for (let i = 0; i < xs.length; i++) {
    probe.cut(xs[i] + out.xs[i] / 2, ys[i] + out.ys[i] / 2, along.xs[i], along.ys[i]);
    rungs.note(i, probe);
  }
}

function stepsOut(last: number[], earlier: number[], back: number): number[] {
  return smoothed(last.map((position, i) => (position - earlier[i]) / back));
}

function stepsAlong(line: number[]): number[] {
  return line.map((_, i) => {
    const from = Math.max(0, i - 2);
    const to = Math.min(line.length - 1, i + 2);
    return (line[to] - line[from]) / (to - from);
  });
}

function moved(positions: number[], steps: number[], times: number[]): number[] {
  return positions.map((position, i) => position + times[i] * steps[i]);
}

/** Values to each side that share in a mean. */
const NEIGHBOURS = 5;

/** A weighted mean round each value, after bridging the gaps that NaN marks. */
function smoothed(gappy: number[]): number[] {
  const values = bridged(gappy);
  const means = values.slice();
  for (let i = 0; i < values.length; i++) {
    let sum = 0;
    let total = 0;
    for (let k = Math.max(0, i - NEIGHBOURS); k <= i + NEIGHBOURS && k < values.length; k++) {
      const weight = NEIGHBOURS + 1 - Math.abs(k - i);
      sum += weight * values[k];
      total += weight;
    }
    means[i] = sum / total;
  }
  return means;
}

/** Fills each gap with a straight line between its ends. A gap at either end fades to zero. */
function bridged(gappy: number[]): number[] {
  const values = gappy.slice();
  for (let i = 0, known = -1, from = 0; i <= gappy.length; i++) {
    const to = i < gappy.length ? gappy[i] : 0;
    if (Number.isNaN(to)) continue;
    for (let k = known + 1; k <= i && k < gappy.length; k++)
      values[k] = from + ((to - from) * (k - known)) / (i - known);
    known = i;
    from = to;
  }
  return values;
}

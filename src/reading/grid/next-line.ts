import type { Patch } from "./patch";
import type { Probe } from "./probe";
import { quantile } from "./ranks";
import { bridged, smoothed } from "./smoothing";
import { lonelyPosts, SEARCH, Strokes } from "./strokes";

/** The posts along one grid line. */
export interface Line {
  xs: number[];
  ys: number[];
}

export interface NextLine {
  line: Line;
  /** It has the walls that a line of a maze would have. */
  isRuled: boolean;
  /** A wall joins it to the last line, and it has ink near both ends. */
  isHeld: boolean;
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
 * is, and the rungs that join it to the last line say where along it the posts are.
 */
export function nextLine(probe: Probe, patch: Patch, last: Line, earlier: Line, back: number): NextLine {
  const count = last.xs.length;
  const [outX, outY] = [stepsOut(last.xs, earlier.xs, back), stepsOut(last.ys, earlier.ys, back)];
  const [alongX, alongY] = [stepsAlong(last.xs), stepsAlong(last.ys)];

  const walls = new Strokes(count, patch);
  const rungs = new Strokes(count, patch);
  for (let i = 0; i < count; i++) {
    probe.cut(last.xs[i] + outX[i] / 2, last.ys[i] + outY[i] / 2, alongX[i], alongY[i], SEARCH);
    rungs.note(i, probe);
    if (i === count - 1) break;
    const x = (last.xs[i] + last.xs[i + 1]) / 2 + outX[i];
    const y = (last.ys[i] + last.ys[i + 1]) / 2 + outY[i];
    probe.cut(x, y, outX[i], outY[i], SEARCH);
    walls.note(i, probe);
  }
  const isBordered = rungs.count(0, 1) + rungs.count(count - 1) === 2;
  const shift = quantile(walls.offsets, 0.5);
  walls.keepNear(shift, AGREEMENT);
  rungs.keepNear(0, SEARCH);
  const strokesIn = (from: number, to: number) => walls.count(from, to) + rungs.count(from, to);
  const hasRoom = [0, count - 1].every((i) => Math.hypot(outX[i], outY[i]) > SMALLEST_CELL);
  const isRuled = hasRoom && (isBordered || strokesIn(0, count) >= FEWEST_WALLS * count);
  const isHeld =
    (isBordered || rungs.count() > 0) && strokesIn(0, LOOSE_END) > 0 && strokesIn(count - LOOSE_END, count) > 0;

  // Across a room, everything is carried over from its two sides.
  for (const i of lonelyPosts(walls, rungs)) walls.offsets[i] = rungs.offsets[i] = outX[i] = outY[i] = Number.NaN;
  const [stepX, stepY] = [bridged(outX), bridged(outY)];
  const bends = smoothed(walls.offsets);
  const drifts = smoothed(rungs.offsets);
  const line: Line = { xs: [], ys: [] };
  for (let i = 0; i < count; i++) {
    const out = 1 + shift + bends[i];
    const along = drifts[i] + (GAIN * (rungs.offsets[i] - drifts[i]) || 0);
    line.xs.push(last.xs[i] + out * stepX[i] + along * alongX[i]);
    line.ys.push(last.ys[i] + out * stepY[i] + along * alongY[i]);
  }
  return { line, isRuled, isHeld };
}

function stepsOut(last: number[], earlier: number[], back: number): Float64Array {
  const steps = new Float64Array(last.length);
  for (let i = 0; i < steps.length; i++) steps[i] = (last[i] - earlier[i]) / back;
  return smoothed(steps);
}

function stepsAlong(line: number[]): Float64Array {
  const steps = new Float64Array(line.length);
  for (let i = 0; i < steps.length; i++) {
    const from = Math.max(0, i - 2);
    const to = Math.min(line.length - 1, i + 2);
    steps[i] = (line[to] - line[from]) / (to - from);
  }
  return steps;
}

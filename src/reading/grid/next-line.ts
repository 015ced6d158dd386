import type { Patch } from "./patch";
import type { Probe } from "./probe";
import { quantile } from "./ranks";
import { smoothed } from "./smoothing";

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

/** How far from where it was expected a wall is looked for, in cells. Pen runs further out, in mid-corridor. */
const SLACK = 0.3;
/** How far a wall may be from the others on its line, in cells. */
const AGREEMENT = 0.17;
/** The faintest stroke that counts, as a share of the patch's contrast: glare and shade may take the rest. */
const FAINTEST = 0.25;
/** A stroke this much wider than the others on its line, in cells, has a blot on it that would pull the line aside. */
const BLOTTED = 0.2;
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

  const walls = new Strokes(count);
  const rungs = new Strokes(count);
  for (let i = 0; i < count; i++) {
    probe.cut(last.xs[i] + outX[i] / 2, last.ys[i] + outY[i] / 2, alongX[i], alongY[i], SLACK);
    rungs.note(i, probe, patch);
    if (i === count - 1) break;
    const x = (last.xs[i] + last.xs[i + 1]) / 2 + outX[i];
    const y = (last.ys[i] + last.ys[i + 1]) / 2 + outY[i];
    probe.cut(x, y, outX[i], outY[i], SLACK);
    walls.note(i, probe, patch);
  }
  const isBordered = rungs.hasAny(0, 1) && rungs.hasAny(count - 1, count);
  const shift = quantile(walls.offsets, 0.5);
  const wallCount = walls.keepNear(shift, AGREEMENT);
  const rungCount = rungs.keepNear(0, SLACK);

  const bends = smoothed(walls.offsets);
  const drifts = smoothed(rungs.offsets);
  const line: Line = { xs: [], ys: [] };
  for (let i = 0; i < count; i++) {
    const out = 1 + shift + bends[i];
    const along = drifts[i] + (GAIN * (rungs.offsets[i] - drifts[i]) || 0);
    line.xs.push(last.xs[i] + out * outX[i] + along * alongX[i]);
    line.ys.push(last.ys[i] + out * outY[i] + along * alongY[i]);
  }

  const hasRoom = [0, count - 1].every((i) => Math.hypot(outX[i], outY[i]) > SMALLEST_CELL);
  const hasInkFrom = (i: number) => walls.hasAny(i, i + LOOSE_END) || rungs.hasAny(i, i + LOOSE_END);
  return {
    line,
    isRuled: hasRoom && (isBordered || wallCount + rungCount >= FEWEST_WALLS * count),
    isHeld: (isBordered || rungCount > 0) && hasInkFrom(0) && hasInkFrom(count - LOOSE_END),
  };
}

/** What a row of cuts found, in cells. NaN stands for no wall. */
class Strokes {
  readonly offsets: Float64Array;
  private readonly widths: Float64Array;

  constructor(count: number) {
    this.offsets = new Float64Array(count).fill(Number.NaN);
    this.widths = this.offsets.slice();
  }

  note(i: number, { depth, from, to }: Probe, { contrast }: Patch): void {
    if (depth < FAINTEST * contrast) return;
    this.offsets[i] = (from + to) / 2;
    this.widths[i] = to - from;
  }

  /** Makes the offsets relative to `centre`, drops strays and blots, and counts what is left. */
  keepNear(centre: number, limit: number): number {
    const { offsets, widths } = this;
    const widest = quantile(widths, 0.5) + BLOTTED;
    let kept = 0;
    for (let i = 0; i < offsets.length; i++) {
      offsets[i] -= centre;
      if (Math.abs(offsets[i]) <= limit && widths[i] <= widest) kept++;
      else offsets[i] = Number.NaN;
    }
    return kept;
  }

  hasAny(from: number, to: number): boolean {
    return this.offsets.subarray(from, to).some(Number.isFinite);
  }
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

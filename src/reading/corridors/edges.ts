import type { Plane } from "../planes/plane";
import { stretched } from "../planes/resize";

/** Edges are summed in this many blocks along the picture, each then pooled with its neighbours. */
const BLOCKS = 20;
/** How much the whole picture counts in each of those, in average blocks. */
const WHOLE_PICTURE_WEIGHT = 0.5;
/** A step between pixels of up to this many times the usual grain is noise, unless it is over this many levels. */
const NOISE = 9;
const MOST_NOISE = 60;
/** What such a step still weighs, in case the picture has no others. */
const NOISE_WEIGHT = 0.01;
const GRAIN_SAMPLES = 2000;

/** The darkness at which the edges near each pixel are steepest: halfway from its floor to its walls. */
export function edgeDarknessOf(darkness: Plane): Plane {
  const { width, height, values } = darkness;
  const block = Math.ceil(Math.max(width, height) / BLOCKS);
  const [columns, rows] = [Math.ceil(width / block), Math.ceil(height / block)];
  const noise = Math.min(MOST_NOISE, NOISE * grainOf(darkness));
  const weightOfStep = Float32Array.from({ length: 256 }, (_, step) => step * step * (step > noise ? 1 : NOISE_WEIGHT));
  const weights = new Float64Array(columns * rows);
  const sums = new Float64Array(columns * rows);
  for (let y = 0; y < height - 1; y++) {
    for (let column = 0; column < columns; column++) {
      let weight = 0;
      let sum = 0;
      const end = y * width + Math.min(width - 1, (column + 1) * block);
      for (let at = y * width + column * block; at < end; at++) {
        const here = values[at];
        const across = weightOfStep[Math.abs(values[at + 1] - here)];
        const down = weightOfStep[Math.abs(values[at + width] - here)];
        weight += across + down;
        sum += across * (here + values[at + 1]) + down * (here + values[at + width]);
      }
      weights[Math.floor(y / block) * columns + column] += weight;
      sums[Math.floor(y / block) * columns + column] += sum / 2;
    }
  }
  const nearWeights = withNeighbours(weights, columns);
  const levels = Uint8Array.from(withNeighbours(sums, columns), (sum, at) => sum / nearWeights[at]);
  return stretched({ width: columns, height: rows, values: levels }, block, darkness);
}

/** The median of each pixel's smaller step, across or down: along a wall that is noise too. */
function grainOf({ width, values }: Plane): number {
  const steps = Uint8Array.from({ length: GRAIN_SAMPLES }, (_, i) => {
    const at = Math.floor((i * (values.length - width)) / GRAIN_SAMPLES);
    return Math.min(Math.abs(values[at + 1] - values[at]), Math.abs(values[at + width] - values[at]));
  });
  return steps.sort()[GRAIN_SAMPLES >> 1];
}

function withNeighbours(totals: Float64Array, columns: number): Float64Array {
  const rows = totals.length / columns;
  const whole = (WHOLE_PICTURE_WEIGHT * totals.reduce((a, b) => a + b)) / totals.length;
  return totals.map((_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    let total = whole;
    for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++)
      for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++)
        total += totals[y * columns + x];
    return total;
  });
}

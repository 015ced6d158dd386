import { bitAt } from "../../image/picture";
import { type Axis, axisOf, type FloorPlan } from "./floor-plan";

/** How much wider than the narrowest a corridor may be. A moat inside a frame, or a title, is further out of step. */
const EVENNESS = 1.25;
/** How many times as thick as the next wall an outer wall may be. Any more is a margin, seen inside out. */
const BOLDEST_BORDER = 3;

/**
 * Shrinks a cleanly enlarged maze by merging equal neighbouring rows and columns into one square each.
 * Gives nothing unless walls and evenly wide corridors then alternate.
 */
export function mergeBlocks(plan: FloorPlan): FloorPlan | undefined {
  const rows = distinctRows(plan);
  const down = evenAxis(rows, plan.down);
  if (!down) return undefined;
  const columns = distinctColumns(plan, rows);
  const across = evenAxis(columns, plan.across);
  if (!across) return undefined;

  const stride = (columns.length + 7) >> 3;
  const bits = new Uint8Array(stride * rows.length);
  rows.forEach((y, row) => {
    for (let column = 0; column < columns.length; column++) {
      bits[row * stride + (column >> 3)] |= bitAt(plan, columns[column], y) << (7 - (column & 7));
    }
  });
  return { ...plan, width: columns.length, height: rows.length, bits, stride, across, down };
}

function distinctRows({ bits, stride, width, height }: FloorPlan): number[] {
  const last = (width - 1) >> 3;
  const rows = [0];
  for (let y = 1, at = stride; y < height; y++, at += stride) {
    let differs = (bits[at + last] ^ bits[at + last - stride]) & (0xff00 >> (width - 8 * last));
    for (let i = at; i < at + last && !differs; i++) differs = bits[i] ^ bits[i - stride];
    if (differs) rows.push(y);
  }
  return rows;
}

function distinctColumns({ bits, stride, width }: FloorPlan, rows: number[]): number[] {
  const changes = new Uint8Array((width + 7) >> 3);
  for (const y of rows) {
    for (let i = 0, before = 0; i < changes.length; i++) {
      const byte = bits[y * stride + i];
      changes[i] |= byte ^ ((before << 7) | (byte >> 1));
      before = byte;
    }
  }
  const columns = [0];
  for (let x = 1; x < width; x++) if (changes[x >> 3] & (0x80 >> (x & 7))) columns.push(x);
  return columns;
}

function evenAxis(firstPixels: number[], { edges, middles }: Axis): Axis | undefined {
  if (firstPixels.length < 5) return undefined;
  let [narrowest, widest] = [Number.POSITIVE_INFINITY, 0];
  for (let square = 1; square + 1 < firstPixels.length; square += 2) {
    narrowest = Math.min(narrowest, firstPixels[square + 1] - firstPixels[square]);
    widest = Math.max(widest, firstPixels[square + 1] - firstPixels[square]);
  }
  const [border, nextWall] = [firstPixels[1], firstPixels[3] - firstPixels[2]];
  if (widest > EVENNESS * narrowest + 1 || border > BOLDEST_BORDER * nextWall) return undefined;
  return axisOf(Int32Array.from([...firstPixels, middles.length], (pixel) => edges[pixel]));
}

import { Move } from "../../maze/maze";
import type { FloorPlan } from "./floor-plan";
import { movesTable } from "./moves-table";

/** Indexed by four pixels with one more on either side. */
const SIDEWAYS = movesTable(
  6,
  (square, cell) => square(cell + 1) * (square(cell) * Move.West + square(cell + 2) * Move.East),
);
/** Indexed by four pixels that are floor both here and below. Shifted by two, it gives the moves north. */
const SOUTHWARD = movesTable(4, (square, cell) => square(cell) * Move.South);
const FLOOR_COUNTS = new Uint8Array(256).map((_, byte) => byte.toString(2).replaceAll("0", "").length);

/** Every pixel as a cell, for bitmaps that are no lattice. Walls are cells without moves. */
export function pixelCells(plan: FloorPlan): { cells: Uint8Array; floorCells: number } {
  const { width, height } = plan;
  // Eight cells are written at once, so each row spills a little into the next before that is written.
  const cells = new Uint8Array(width * height + 8);
  const view = new DataView(cells.buffer);
  let floorCells = 0;
  let [above, here] = [rowOf(plan, -1), rowOf(plan, 0)];
  for (let y = 0; y < height; y++) {
    const below = rowOf(plan, y + 1);
    floorCells += readRow([above, here, below], view, y * width);
    [above, here] = [here, below];
  }
  return { cells: cells.subarray(0, width * height), floorCells };
}

/** A row with wall after its last pixel; all wall beyond the plan. */
function rowOf({ bits, stride, width, height }: FloorPlan, y: number): Uint8Array {
  const length = (width + 7) >> 3;
  const row = new Uint8Array(length + 1);
  if (y >= 0 && y < height) row.set(bits.subarray(y * stride, y * stride + length));
  row[length - 1] &= 0xff << (8 * length - width);
  return row;
}

/** Writes one row of cells, and counts its floor. */
function readRow([above, row, below]: Uint8Array[], cells: DataView, first: number): number {
  let floor = 0;
  for (let i = 0, before = 0; i < row.length - 1; i++) {
    const here = row[i];
    const window = ((before & 1) << 9) | (here << 1) | (row[i + 1] >> 7);
    const north = here & above[i];
    const south = here & below[i];
    cells.setInt32(first + 8 * i, SIDEWAYS[window >> 4] | SOUTHWARD[south >> 4] | (SOUTHWARD[north >> 4] << 2), true);
    cells.setInt32(
      first + 8 * i + 4,
      SIDEWAYS[window & 63] | SOUTHWARD[south & 15] | (SOUTHWARD[north & 15] << 2),
      true,
    );
    floor += FLOOR_COUNTS[here];
    before = here;
  }
  return floor;
}

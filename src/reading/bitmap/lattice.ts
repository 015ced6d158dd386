import type { Size } from "../../image/picture";
import { Move } from "../../maze/maze";
import type { FloorPlan } from "./floor-plan";
import { movesTable } from "./moves-table";

/** In each byte of a row: the squares at even x. Pillars stand there in even rows, and cells lie between in odd rows. */
const EVEN = 0xaa;
const ODD = 0x55;

/** Indexed by a byte of a row of cells and the square after it. */
const SIDEWAYS = movesTable(9, (square, cell) => square(2 * cell) * Move.West + square(2 * cell + 2) * Move.East);
/** Indexed by a byte of the row below. Shifted by two, it gives the moves north from the row above. */
const SOUTHWARD = movesTable(8, (square, cell) => square(2 * cell + 1) * Move.South);

export function latticeSizeOf({ width, height }: Size): { columns: number; rows: number } {
  return { columns: width >> 1, rows: height >> 1 };
}

/** Every second square of every second row as a cell; nothing unless all pillars are wall and all cells are floor. */
export function latticeCells(plan: FloorPlan): Uint8Array | undefined {
  if (!(plan.width & plan.height & 1)) return undefined;
  const { columns, rows } = latticeSizeOf(plan);
  // Four cells are written at once, so each row spills a little into the next before that is written.
  const cells = new Uint8Array(columns * rows + 4);
  const view = new DataView(cells.buffer);
  for (let row = 0; row < rows; row++) {
    if (!readRow(plan, row, view)) return undefined;
    cells[row * columns] &= ~Move.West;
    cells[(row + 1) * columns - 1] &= ~Move.East;
  }
  for (let column = 0; column < columns; column++) {
    cells[column] &= ~Move.North;
    cells[(rows - 1) * columns + column] &= ~Move.South;
  }
  return cells.subarray(0, columns * rows);
}

/** Writes one row of cells, and tells whether the lattice held there. */
function readRow({ bits, stride, width }: FloorPlan, row: number, cells: DataView): boolean {
  const last = (width - 1) >> 3;
  const middle = (2 * row + 1) * stride;
  const first = row * (width >> 1);
  let faults = 0;
  let earlierFaults = 0;
  for (let i = 0; i <= last; i++) {
    const above = bits[middle - stride + i];
    const here = bits[middle + i];
    const below = bits[middle + stride + i];
    earlierFaults |= faults;
    faults = ((above | below) & EVEN) | (~here & ODD);
    const sideways = SIDEWAYS[(here << 1) | (bits[middle + i + 1] >> 7)];
    cells.setInt32(first + 4 * i, sideways | SOUTHWARD[below] | (SOUTHWARD[above] << 2), true);
  }
  const squaresInLastByte = 0xff00 >> (width - 8 * last);
  return !(earlierFaults | (faults & squaresInLastByte));
}

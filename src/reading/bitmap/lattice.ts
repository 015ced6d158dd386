import type { Size } from "../../image/picture";
import { Move } from "../../maze/maze";
import type { FloorPlan } from "./floor-plan";
import { RowWindow } from "./row-window";

/** In a word of 32 squares: those at odd x, where a row of cells has its cells. The others hold the pillars. */
const ODD = 0x55555555;

export function latticeSizeOf({ width, height }: Size): { columns: number; rows: number } {
  return { columns: width >> 1, rows: height >> 1 };
}

/** Every second square of every second row as a cell; nothing unless all pillars are wall and all cells are floor. */
export function latticeCells(plan: FloorPlan): Uint8Array | undefined {
  if (!(plan.width & plan.height & 1)) return undefined;
  const { columns, rows } = latticeSizeOf(plan);
  const cells = new Uint8Array(columns * rows);
  const window = new RowWindow(plan);
  for (let row = 0; row < rows; row++) {
    window.centreOn(2 * row + 1);
    if (!readRow(window, plan.width)) return undefined;
    cells.set(window.firstCells(columns), row * columns);
    cells[row * columns] &= ~Move.West;
    cells[(row + 1) * columns - 1] &= ~Move.East;
  }
  for (let column = 0; column < columns; column++) {
    cells[column] &= ~Move.North;
    cells[(rows - 1) * columns + column] &= ~Move.South;
  }
  return cells;
}

/** Writes one row of cells, and tells whether the lattice held there. */
function readRow({ above, here, below, moves }: RowWindow, width: number): boolean {
  let faults = 0;
  for (let i = 0; i < here.length - 1; i++) {
    const beyond = width - 32 * i < 32 ? -1 >>> (width & 31) : 0;
    faults |= ((above[i] | below[i]) & ~ODD) | (~(here[i] | beyond) & ODD);
    // Each cell's two bits in these words are the low and the high half of its moves.
    const southEast = ((below[i] & ODD) << 1) | (((here[i] << 1) | (here[i + 1] >>> 31)) & ODD);
    const northWest = ((above[i] & ODD) << 1) | ((here[i] >>> 1) & ODD);
    moves[4 * i] = spread(southEast >> 24) | (spread(northWest >> 24) << 2);
    moves[4 * i + 1] = spread(southEast >> 16) | (spread(northWest >> 16) << 2);
    moves[4 * i + 2] = spread(southEast >> 8) | (spread(northWest >> 8) << 2);
    moves[4 * i + 3] = spread(southEast) | (spread(northWest) << 2);
  }
  return faults === 0;
}

/** Deals the low byte's four pairs of bits out to four bytes: one multiplication makes all the shifted copies. */
function spread(pairs: number): number {
  return (Math.imul(pairs & 0xff, 0x40100401) >>> 6) & 0x03030303;
}

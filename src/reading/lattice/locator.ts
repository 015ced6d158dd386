import { Direction } from "../../maze/maze";
import { edgeOf, type Lattice } from "./lattice";

/** A jump lands close, and perspective leaves a little for the next ones. */
const MOST_JUMPS = 8;

/**
 * Finds where points of the picture lie on a lattice. It starts from its last answer, so a scan of neighbouring pixels
 * needs no table and no search. The answers are fields, good until the next call.
 */
export class Locator {
  /** The nearest cell, and the way from its centre to the point, in cells. */
  cell = 0;
  east = 0;
  south = 0;

  private column = 0;
  private row = 0;

  constructor(private readonly lattice: Lattice) {}

  /** Gives how far the point is from the middle of its cell, along either axis: over 0.5 means outside the maze. */
  locate(x: number, y: number): number {
    const { columns, rows, xs, ys } = this.lattice;
    for (let jump = 0; ; jump++) {
      const above = this.row * (columns + 1) + this.column;
      const below = above + columns + 1;
      const eastX = (xs[above + 1] - xs[above] + xs[below + 1] - xs[below]) / 2;
      const eastY = (ys[above + 1] - ys[above] + ys[below + 1] - ys[below]) / 2;
      const southX = (xs[below] - xs[above] + xs[below + 1] - xs[above + 1]) / 2;
      const southY = (ys[below] - ys[above] + ys[below + 1] - ys[above + 1]) / 2;
      const dx = x - (xs[above] + xs[above + 1] + xs[below] + xs[below + 1]) / 4;
      const dy = y - (ys[above] + ys[above + 1] + ys[below] + ys[below + 1]) / 4;
      const area = eastX * southY - eastY * southX;
      this.east = (dx * southY - dy * southX) / area;
      this.south = (dy * eastX - dx * eastY) / area;

      const column = Math.max(0, Math.min(columns - 1, this.column + Math.round(this.east)));
      const row = Math.max(0, Math.min(rows - 1, this.row + Math.round(this.south)));
      if ((column === this.column && row === this.row) || jump === MOST_JUMPS) {
        // A point on the seam between two cells is passed back and forth for ever.
        if (column !== this.column) this.east = Math.sign(this.east) / 2;
        if (row !== this.row) this.south = Math.sign(this.south) / 2;
        this.cell = this.row * columns + this.column;
        return Math.max(Math.abs(this.east), Math.abs(this.south));
      }
      this.column = column;
      this.row = row;
    }
  }

  /** The edge nearest to the point last located. */
  nearestEdge(): number {
    return Math.abs(this.east) > Math.abs(this.south) ? this.sideEdge() : this.endEdge();
  }

  /** The nearer of the cell's east and west edges. */
  sideEdge(): number {
    return edgeOf(this.lattice, this.cell, this.east > 0 ? Direction.East : Direction.West);
  }

  /** The nearer of the cell's north and south edges. */
  endEdge(): number {
    return edgeOf(this.lattice, this.cell, this.south > 0 ? Direction.South : Direction.North);
  }
}

// A wall mask's cells and their moves, made 32 squares at a time.

import type { Bitmap, Size } from "../../image/picture";
import { countOnes } from "../../image/picture";
import { Move } from "../../maze/maze";
import { newCells } from "../../threads/partner";
import type { WallMask } from "./wall-mask";

/** In a word of 32 squares: those at odd x, where a row of cells has its cells. The others hold the pillars. */
const ODD = 0x55555555;

export function latticeSizeOf({ width, height }: Size): { columns: number; rows: number } {
  return { columns: width >> 1, rows: height >> 1 };
}

/** Every second square of every second row as a cell; nothing unless all pillars are wall and all cells are floor. */
export function latticeCells(mask: WallMask): Uint8Array | undefined {
  if (!(mask.width & mask.height & 1)) return undefined;
  const { columns, rows } = latticeSizeOf(mask);
  const cells = newCells(columns * rows);
  const window = new RowWindow(mask);
  for (let row = 0; row < rows; row++) {
    window.centreOn(2 * row + 1);
    if (!readLatticeRow(window, mask.width)) return undefined;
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
function readLatticeRow({ above, here, below, moves }: RowWindow, width: number): boolean {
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

/** Every pixel as a cell, for bitmaps that are no lattice. Walls are cells without moves. */
export function pixelCells(mask: WallMask): { cells: Uint8Array; floorCells: number } {
  const { width, height } = mask;
  const cells = newCells(width * height);
  const window = new RowWindow(mask);
  let floorCells = 0;
  for (let y = 0; y < height; y++) {
    window.centreOn(y);
    floorCells += readPixelRow(window);
    cells.set(window.firstCells(width), y * width);
  }
  return { cells, floorCells };
}

/** Writes one row of cells, and counts its floor. */
function readPixelRow({ above, here, below, moves }: RowWindow): number {
  const dealt = DEALT;
  const NIBBLES = 0x0f0f0f0f;
  let floor = 0;
  for (let i = 0, out = 0, before = 0; i < here.length - 1; before = here[i++]) {
    const east = here[i] & ((here[i] << 1) | (here[i + 1] >>> 31));
    const south = here[i] & below[i];
    const west = here[i] & ((here[i] >>> 1) | (before << 31));
    const north = here[i] & above[i];
    // A byte of each of these holds two moves of four pixels: the left four of every eight, or the right.
    const leftEastSouth = ((east >> 4) & NIBBLES) | (south & ~NIBBLES);
    const leftWestNorth = ((west >> 4) & NIBBLES) | (north & ~NIBBLES);
    const rightEastSouth = (east & NIBBLES) | ((south & NIBBLES) << 4);
    const rightWestNorth = (west & NIBBLES) | ((north & NIBBLES) << 4);
    for (let shift = 24; shift >= 0; shift -= 8) {
      moves[out++] = dealt[(leftEastSouth >> shift) & 0xff] | (dealt[(leftWestNorth >> shift) & 0xff] << 2);
      moves[out++] = dealt[(rightEastSouth >> shift) & 0xff] | (dealt[(rightWestNorth >> shift) & 0xff] << 2);
    }
    floor += countOnes(here[i]);
  }
  return floor;
}

/** For two nibbles of moves: a byte for each of their four pixels, the leftmost lowest. */
const DEALT = Int32Array.from({ length: 256 }, (_, nibbles) =>
  [3, 2, 1, 0].reduce(
    (word, bit, pixel) => word | ((((nibbles >> bit) & 1) | ((nibbles >> (bit + 3)) & 2)) << (8 * pixel)),
    0,
  ),
);

/** A window three rows high on a bitmap, and room for the row of cells that a reader makes from it. */
class RowWindow {
  /** 32 squares to a word, leftmost on top. All beyond the bitmap is wall, including a spare word after each row. */
  readonly above: Int32Array;
  readonly here: Int32Array;
  readonly below: Int32Array;
  /** Four cells to a word, leftmost in the low byte. */
  readonly moves: Int32Array;
  private readonly rowBytes: Buffer[];

  constructor(private readonly bitmap: Bitmap) {
    const words = ((bitmap.width + 31) >> 5) + 1;
    [this.above, this.here, this.below] = [0, 1, 2].map(() => new Int32Array(words));
    this.rowBytes = [this.above, this.here, this.below].map((row) => Buffer.from(row.buffer));
    this.moves = new Int32Array(8 * words);
  }

  centreOn(middle: number): void {
    const { bits, stride, width, height } = this.bitmap;
    const length = (width + 7) >> 3;
    for (let i = 0, y = middle - 1; i < 3; i++, y++) {
      const row = this.rowBytes[i].fill(0);
      if (y >= 0 && y < height) row.set(bits.subarray(y * stride, y * stride + length));
      row[length - 1] &= 0xff << (8 * length - width);
      row.swap32();
    }
  }

  firstCells(count: number): Uint8Array {
    return new Uint8Array(this.moves.buffer, 0, count);
  }
}

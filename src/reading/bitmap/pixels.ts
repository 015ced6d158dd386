import { countOnes } from "../../image/bits";
import type { FloorPlan } from "./floor-plan";
import { RowWindow } from "./row-window";

/** Every pixel as a cell, for bitmaps that are no lattice. Walls are cells without moves. */
export function pixelCells(plan: FloorPlan): { cells: Uint8Array; floorCells: number } {
  const { width, height } = plan;
  const cells = new Uint8Array(width * height);
  const window = new RowWindow(plan);
  let floorCells = 0;
  for (let y = 0; y < height; y++) {
    window.centreOn(y);
    floorCells += readRow(window);
    cells.set(window.firstCells(width), y * width);
  }
  return { cells, floorCells };
}

/** Writes one row of cells, and counts its floor. */
function readRow({ above, here, below, moves }: RowWindow): number {
  let floor = 0;
  for (let i = 0, out = 0, before = 0; i < here.length - 1; before = here[i++]) {
    const east = here[i] & ((here[i] << 1) | (here[i + 1] >>> 31));
    const south = here[i] & below[i];
    const west = here[i] & ((here[i] >>> 1) | (before << 31));
    const north = here[i] & above[i];
    // Each pixel's four moves are gathered into a nibble: one word of them for each place in a group of four pixels.
    const first = gather(east >> 3, south >> 3, west >> 3, north >> 3);
    const second = gather(east >> 2, south >> 2, west >> 2, north >> 2);
    const third = gather(east >> 1, south >> 1, west >> 1, north >> 1);
    const fourth = gather(east, south, west, north);
    for (let shift = 28; shift >= 0; shift -= 4) {
      const left = ((first >> shift) & 15) | (((second >> shift) & 15) << 8);
      moves[out++] = left | (((third >> shift) & 15) << 16) | (((fourth >> shift) & 15) << 24);
    }
    floor += countOnes(here[i]);
  }
  return floor;
}

function gather(east: number, south: number, west: number, north: number): number {
  const lowest = 0x11111111;
  return (east & lowest) | ((south & lowest) << 1) | ((west & lowest) << 2) | ((north & lowest) << 3);
}

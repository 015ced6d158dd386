import { Direction, Move, type Passage } from "../../maze/maze";
import { stridesOf } from "../../maze/route";
import { rootOf } from "../planes/pieces";
import type { Plane } from "../planes/plane";
import { type Clearance, STEP, widthAt } from "./clearance";
import { WALL } from "./ink";
import { Pixel, type Skeleton } from "./skeleton";

/** How doubtful the passage at a cell is: from 0 for a plain corridor to 1 for what cannot be one. */
export type Doubt = (cell: number) => number;

export interface Leak {
  /** The cells that it would join. */
  sides: number[];
  doubt: number;
}

/** In corridors: a passage narrower than the first may be a break in a wall; narrower than the second, it surely is. */
const NARROW = 0.5;
const PINHOLE = 0.14;
/** More ink than this across a passage may be a faded wall. */
const FADED = 56;

export function doubtOf(ink: Plane, clearance: Clearance, corridorWidth: number): Doubt {
  // Widths are only known to the nearest pixel.
  const narrow = NARROW * corridorWidth - 0.5;
  const range = Math.max(1, narrow - PINHOLE * corridorWidth);
  const directions = [1, ink.width, ink.width + 1, ink.width - 1];

  /** The mean ink of the darkest line through a cell: a faded wall spans the passage, and a speck does not. */
  function inkAcross(cell: number): number {
    const reach = Math.floor((0.7 * clearance.values[cell]) / STEP);
    let most = 0;
    for (const stride of directions) {
      let sum = 0;
      for (let i = -reach; i <= reach; i++) sum += Math.min(WALL - 1, ink.values[cell + i * stride]);
      most = Math.max(most, sum);
    }
    return most / (2 * reach + 1);
  }

  return (cell) => {
    const tightness = (narrow - widthAt(clearance.values[cell])) / range;
    return Math.max(0, tightness, ink.values[cell] > FADED ? (inkAcross(cell) - FADED) / (WALL - FADED) : 0);
  };
}

/**
 * Opens plain passages, then doubtful ones from the least doubtful up, each only if it joins what is still apart. So
 * a break in a wall is no short cut, while a tight or grubby corridor stays open. `leaks` are those left
 * closed.
 */
export function openPassages({ pixels, lines }: Skeleton, columns: number, doubtAt: Doubt) {
  const cells = new Uint8Array(pixels.length);
  const strides = stridesOf({ columns });
  const parents = new Int32Array(cells.length);
  for (const cell of lines) parents[cell] = cell;
  const open = (cell: number, direction: number) => {
    const next = cell + strides[direction];
    parents[rootOf(parents, next)] = rootOf(parents, cell);
    cells[cell] |= 1 << direction;
    cells[next] |= 1 << (direction ^ 2);
  };

  const doubtful: (Passage & { doubt: number })[] = [];
  for (const cell of lines.toSorted()) {
    for (let direction: number = Direction.East; direction <= Direction.South; direction++) {
      const next = cell + strides[direction];
      if (pixels[next] !== Pixel.Line) continue;
      // Four cells in a square would count as a loop.
      const endsSquare = cells[cell] & cells[next] & Move.North && cells[cell - columns] & Move.East;
      if (direction === Direction.East && endsSquare) continue;
      const doubt = Math.max(doubtAt(cell), doubtAt(next));
      if (!doubt) open(cell, direction);
      else if (doubt < 1) doubtful.push({ cell, direction, doubt });
    }
  }
  const leaks: Leak[] = [];
  for (const { cell, direction, doubt } of doubtful.sort((a, b) => a.doubt - b.doubt)) {
    if (rootOf(parents, cell) !== rootOf(parents, cell + strides[direction])) open(cell, direction);
    else leaks.push({ sides: [cell, cell + strides[direction]], doubt });
  }
  return { cells, leaks };
}

import { STEPS } from "../../maze/maze";
import { isCutOff } from "./outer-wall";
import { type Axis, axisOf, isFloor, type WallMask } from "./wall-mask";

/**
 * Shrinks a cleanly enlarged maze by merging equal neighbouring rows and columns into one square each.
 * Gives nothing unless walls and evenly wide corridors then alternate.
 */
export function mergeBlocks(mask: WallMask): WallMask | undefined {
  const changingRows = distinctRows(mask);
  if (changingRows.length === mask.height) return undefined;
  const changingColumns = distinctColumns(mask, changingRows);
  const [rows, columns] =
    alternating(changingRows) &&
    alternating(changingColumns) &&
    changingRows.length & changingColumns.length & 1 &&
    !isCutOff(mask)
      ? [changingRows, changingColumns]
      : periodic([changingRows, changingColumns], [mask.height, mask.width]);
  if (!rows || !columns) return undefined;

  const stride = (columns.length + 7) >> 3;
  const bits = new Uint8Array(stride * rows.length);
  const merged = {
    ...mask,
    width: columns.length,
    height: rows.length,
    bits,
    stride,
    across: mergedAxis(columns, mask.across),
    down: mergedAxis(rows, mask.down),
  };
  const isOpen = (column: number, row: number) => isFloor(mask, columns[column], rows[row]);
  const hasThinWalls = rows[3] - rows[2] < rows[2] - rows[1];
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < columns.length; column++) {
      let open = isOpen(column, row);
      // A cell that was never carved is still a cell, and a post that no wall touches is still a post.
      if (row & column & 1) open ||= !STEPS.some(([x, y]) => isOpen(column + x, row + y));
      else if (open && hasThinWalls && !((row | column) & 1)) open = false;
      bits[row * stride + (column >> 3)] |= +open << (7 - (column & 7));
    }
  }
  return merged;
}

function distinctRows({ bits, stride, width, height }: WallMask): number[] {
  const last = (width - 1) >> 3;
  const rows = [0];
  for (let y = 1, at = stride; y < height; y++, at += stride) {
    let differs = (bits[at + last] ^ bits[at + last - stride]) & (0xff00 >> (width - 8 * last));
    for (let i = at; i < at + last && !differs; i++) differs = bits[i] ^ bits[i - stride];
    if (differs) rows.push(y);
  }
  return rows;
}

function distinctColumns({ bits, stride, width }: WallMask, rows: number[]): number[] {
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

/** Whether these first pixels of squares alternate between walls and corridors of about one width each. */
function alternating(firsts: number[]): boolean {
  const widths = firsts.slice(1).map((first, i) => first - firsts[i]);
  const isEven = (parity: number) => {
    const some = widths.filter((_, i) => i > 0 && i % 2 === parity).sort((a, b) => a - b);
    return some[some.length - 1] <= 1.25 * some[0] + 1;
  };
  // A border much bolder than the next wall is a margin, seen inside out.
  return firsts.length >= 5 && isEven(0) && isEven(1) && widths[0] <= 3 * widths[2];
}

/**
 * The squares of an exactly even grid on which all the changes lie, even if some of its lines have no wall, or the last
 * one has fallen off the picture. Of those that fit, it is the coarsest with square cells, or else the coarsest.
 */
function periodic(changes: number[][], lengths: number[]): (number[] | undefined)[] {
  const wall = Math.min(changes[0][1], changes[1][1]);
  const [downs, acrosses] = changes.map((firsts, axis) => {
    const edges = [...firsts, lengths[axis]];
    const isOnGrid = (pitch: number) => edges.every((first) => first % pitch === 0 || first % pitch === wall);
    return Array.from(
      { length: Math.max(0, (lengths[axis] >> 1) - wall - 1) },
      (_, i) => (lengths[axis] >> 1) - i,
    ).filter(isOnGrid);
  });
  const square = downs.find((pitch) => acrosses.includes(pitch));
  return [downs, acrosses].map(([coarsest], axis) => {
    const pitch = square ?? coarsest;
    const length = 2 * Math.floor(lengths[axis] / pitch) + 1;
    return pitch ? Array.from({ length }, (_, i) => (i >> 1) * pitch + (i & 1) * wall) : undefined;
  });
}

function mergedAxis(firsts: number[], { edges, middles }: Axis): Axis {
  const axis = axisOf(Int32Array.from([...firsts, middles.length], (pixel) => edges[pixel]));
  // An even size doubles the last wall of a one-pixel maze, and the route runs to the end of its gap.
  if (firsts[2] === 2) axis.middles[firsts.length - 1] = axis.squares.length - 1;
  return axis;
}

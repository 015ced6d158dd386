// Section 9 of the PNG specification: each byte is stored as its difference from a prediction.
import { asView } from "../bytes";
import { corrupted } from "../refusals";

export const Filter = { None: 0, Sub: 1, Up: 2, Average: 3, Paeth: 4 } as const;

/** The top bit of each byte in a word, which is kept out of the arithmetic so that no carry crosses bytes. */
const TOPS = 0x80808080 | 0;

/** Undoes a row's filter in place. `step` is the bytes in a pixel, and at least 1. */
export function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter === Filter.Sub) addLeft(row, step);
  else if (filter === Filter.Up) addAbove(row, above);
  else if (filter === Filter.Average) addAverage(row, above, step);
  else if (filter === Filter.Paeth) addPaeth(row, above, step);
  else if (filter !== Filter.None) throw corrupted("png", "a row has an unknown filter");
}

function addLeft(row: Uint8Array, step: number): void {
  for (let channel = 0; channel < step; channel++) {
    for (let i = channel, left = 0; i < row.length; i += step) {
      left = (left + row[i]) & 0xff;
      row[i] = left;
    }
  }
}

function addAbove(row: Uint8Array, above: Uint8Array): void {
  const words = asView(row);
  const wordsAbove = asView(above);
  let i = 0;
  for (const end = row.length - 3; i < end; i += 4) {
    const a = words.getInt32(i, true);
    const b = wordsAbove.getInt32(i, true);
    words.setInt32(i, ((a & ~TOPS) + (b & ~TOPS)) ^ ((a ^ b) & TOPS), true);
  }
  for (; i < row.length; i++) row[i] += above[i];
}

function addAverage(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let channel = 0; channel < step; channel++) {
    for (let i = channel, left = 0; i < row.length; i += step) {
      left = (row[i] + ((left + above[i]) >> 1)) & 0xff;
      row[i] = left;
    }
  }
}

function addPaeth(row: Uint8Array, above: Uint8Array, step: number): void {
  const words = asView(row);
  const wordsAbove = asView(above);
  let i = 0;
  for (; i < step; i++) row[i] += above[i];
  // Once a row matches the one above, zeros keep it matching. That is most of a print, and goes a word at a time.
  let matches = false;
  for (const end = row.length - 3; i < end; i += 4) {
    const up = wordsAbove.getInt32(i, true);
    if (matches && words.getInt32(i, true) === 0) {
      words.setInt32(i, up, true);
      continue;
    }
    let difference = 0;
    for (let at = i; at < i + 4; at++) {
      const value = (row[at] + paeth(row[at - step], above[at], above[at - step])) & 0xff;
      row[at] = value;
      difference |= value ^ above[at];
    }
    matches = difference === 0 && step <= 4;
  }
  for (; i < row.length; i++) row[i] += paeth(row[i - step], above[i], above[i - step]);
}

/** The neighbour nearest to `left + up - corner`, chosen with masks because a maze defeats branch prediction. */
function paeth(left: number, up: number, corner: number): number {
  const swap = (left ^ up) & ((up - left) >> 31);
  const low = left ^ swap;
  const high = up ^ swap;
  const pivot = 3 * corner - left - up;
  const lowOrCorner = low ^ ((low ^ corner) & ((pivot - high) >> 31));
  return high ^ ((high ^ lowOrCorner) & ((low - pivot) >> 31));
}

/** Applies the Up filter in place to every scanline but the first. */
export function filterUp(scanlines: Uint8Array, stride: number): void {
  const words = asView(scanlines);
  let end = scanlines.length;
  // From the end, so that what is above is still unfiltered. The filter types go through it too, and are then set.
  for (; end - 4 >= stride; end -= 4) {
    const a = words.getInt32(end - 4, true);
    const b = words.getInt32(end - 4 - stride, true);
    words.setInt32(end - 4, ((a | TOPS) - (b & ~TOPS)) ^ ((a ^ ~b) & TOPS), true);
  }
  for (; end > stride; end--) scanlines[end - 1] -= scanlines[end - 1 - stride];
  for (let at = stride; at < scanlines.length; at += stride) scanlines[at] = Filter.Up;
}

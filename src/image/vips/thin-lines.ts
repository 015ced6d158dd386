import { pixelRowsOf } from "../convert";
import type { Picture } from "../picture";

/** Pixels. A line that looks narrower may really be a much thinner one, smeared and faint. */
const SOLID_WIDTH = 3;
/** The share of all lines and gaps crossed that may be narrower, as they are at the tips of corners and curves. */
const THIN_SHARE = 0.01;

export interface Linework {
  /** Every change of brightness along the rows and columns, summed. It grows with scale unless lines fade. */
  contrast: number;
  hasThinLines: boolean;
}

export function linesOf(picture: Picture): Linework {
  const { width, height } = picture;
  const { channels, rowAt } = pixelRowsOf(picture);
  // One track for each column, and a last one for the row in hand.
  const brightness = new Int16Array(width + 1);
  const direction = new Int8Array(width + 1);
  const turnedAt = new Int32Array(width + 1);
  let contrast = 0;
  let crossed = 0;
  let thin = 0;
  const change = (track: number, at: number, value: number) => {
    const rise = at === 0 ? 0 : value - brightness[track];
    if (rise * direction[track] < 0) {
      crossed++;
      if (at - turnedAt[track] < SOLID_WIDTH) thin++;
    }
    if (rise * direction[track] <= 0) turnedAt[track] = at;
    contrast += Math.abs(rise);
    direction[track] = Math.sign(rise);
    brightness[track] = value;
  };

  for (let y = 0; y < height; y++) {
    const row = rowAt(y);
    for (let x = 0, at = 0; x < width; x++, at += channels) {
      const value = channels === 1 ? 3 * row[at] : row[at] + row[at + 1] + row[at + 2];
      if (x === 0 || value !== brightness[width]) change(width, x, value);
      if (value !== brightness[x]) change(x, y, value);
    }
  }
  return { contrast, hasThinLines: thin > THIN_SHARE * crossed };
}

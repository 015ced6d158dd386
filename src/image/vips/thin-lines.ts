import { pixelRowsOf } from "../convert";
import type { Picture } from "../picture";

/** The share of all turns in brightness that may be one pixel wide, as they are at the tips of corners and curves. */
const THIN_SHARE = 0.01;

export interface Lines {
  /** How often brightness turns from rising to falling or back, along every row and column. It grows with scale. */
  edges: number;
  /** Whether lines or gaps peak in a single pixel, so that they may be faint, broken or merged. */
  hasThinLines: boolean;
}

export function linesOf(picture: Picture): Lines {
  const { width, height } = picture;
  const { channels, rowAt } = pixelRowsOf(picture);
  // One track for each column, and a last one for the row in hand.
  const brightness = new Int16Array(width + 1);
  const direction = new Int8Array(width + 1);
  const isLevel = new Uint8Array(width + 1);
  let edges = 0;
  let thin = 0;
  const follow = (track: number, value: number) => {
    const change = Math.sign(value - brightness[track]);
    if (change !== 0 && change !== direction[track]) {
      edges++;
      if (direction[track] !== 0 && !isLevel[track]) thin++;
      direction[track] = change;
    }
    isLevel[track] = change === 0 ? 1 : 0;
    brightness[track] = value;
  };

  for (let y = 0; y < height; y++) {
    const row = rowAt(y);
    direction[width] = 0;
    for (let x = 0, at = 0; x < width; x++, at += channels) {
      const value = channels === 1 ? row[at] : row[at] + row[at + 1] + row[at + 2];
      if (x === 0) brightness[width] = value;
      if (y === 0) brightness[x] = value;
      follow(width, value);
      follow(x, value);
    }
  }
  return { edges, hasThinLines: edges === 0 || thin > THIN_SHARE * edges };
}

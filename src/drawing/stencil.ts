import type { Size } from "../image/picture";
import type { Point } from "../maze/geometry";
import type { Plot } from "./pen";

/** As powers of two: the most entries across a band, and about those in a page of memory. */
const [WIDEST_BAND, PAGE] = [4, 11];

/**
 * Where one colour goes: a bit for each pixel, sixteen to an entry, in a bitmap's order. It is kept in upright bands
 * up to 256 pixels wide, so that a route touches few pages of memory, and rows are gathered from those alone.
 */
export class Stencil {
  readonly cut: (x: number, y: number) => void;
  /** Each call overwrites the last one's result. */
  readonly row: (y: number) => Uint16Array;

  constructor(private readonly size: Size) {
    const { width, height } = size;
    const lastEntry = (width - 1) >> 4;
    const shift = Math.min(WIDEST_BAND, 32 - Math.clz32(lastEntry));
    const across = 1 << shift;
    const row = new Uint16Array((lastEntry | (across - 1)) + 1);
    const holes = new Uint16Array(row.length * height);
    const isCut = new Uint8Array((holes.length >> PAGE) + 1);
    this.cut = (x, y) => {
      const at = ((Math.imul(x >> (4 + shift), height) + y) << shift) | ((x >> 4) & (across - 1));
      isCut[at >> PAGE] = 1;
      holes[at] |= 1 << ((x & 15) ^ 7);
    };
    this.row = (y) => {
      row.fill(0);
      for (let to = 0, from = y << shift; to < row.length; to += across, from += height << shift) {
        if (isCut[from >> PAGE]) for (let i = 0; i < across; i++) row[to + i] = holes[from + i];
      }
      return row;
    };
  }

  readonly plot: Plot = (x, y, coverage) => {
    if (coverage >= 0.5) this.cut(x, y);
  };

  /** Gives the first pixel that it cut, if any. */
  cutWhere(covers: (x: number, y: number) => boolean): Point | undefined {
    const { width, height } = this.size;
    let first: Point | undefined;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!covers(x, y)) continue;
        this.cut(x, y);
        first ??= [x, y];
      }
    }
    return first;
  }
}

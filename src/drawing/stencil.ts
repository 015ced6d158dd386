import type { Size } from "../image/picture";
import type { Point } from "../maze/geometry";
import type { Plot } from "./pen";

/**
 * Where one colour goes: a bit for each pixel, sixteen to an entry, in a bitmap's order. It is kept in upright bands
 * 256 pixels wide, so that a route touches few pages of memory, and rows are gathered from those alone.
 */
export class Stencil {
  readonly cut: (x: number, y: number) => void;
  /** Each call overwrites the last one's result. */
  readonly row: (y: number) => Uint16Array;

  constructor(private readonly size: Size) {
    const bands = (size.width + 255) >> 8;
    const height = (size.height + 127) & ~127;
    const holes = new Uint16Array(16 * bands * height);
    /** For each 128 rows of a band. */
    const isCut = new Uint8Array((bands * height) >> 7);
    const row = new Uint16Array(16 * bands);
    this.cut = (x, y) => {
      const line = (Math.imul(x >> 8, height) + y) | 0;
      isCut[line >> 7] = 1;
      holes[(line << 4) | ((x >> 4) & 15)] |= 1 << ((x & 15) ^ 7);
    };
    this.row = (y) => {
      row.fill(0);
      for (let at = 0, line = y; at < row.length; at += 16, line += height) {
        if (isCut[line >> 7]) for (let i = 0; i < 16; i++) row[at + i] = holes[(line << 4) + i];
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

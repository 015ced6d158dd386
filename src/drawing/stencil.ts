import type { Size } from "../image/picture";
import type { Point } from "../maze/geometry";
import type { Plot } from "./pen";

/** Where one colour goes: a bit for each pixel, sixteen to an entry, in a bitmap's order. */
export class Stencil {
  readonly cut: (x: number, y: number) => void;
  readonly row: (y: number) => Uint16Array;

  constructor(private readonly size: Size) {
    const stride = (size.width + 15) >> 4;
    const holes = new Uint16Array(stride * size.height);
    this.cut = (x, y) => {
      holes[(Math.imul(y, stride) + (x >> 4)) | 0] |= 1 << ((x & 15) ^ 7);
    };
    this.row = (y) => holes.subarray(y * stride);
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

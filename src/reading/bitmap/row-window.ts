import type { Bitmap } from "../../image/picture";

/** A window three rows high on a bitmap, and room for the row of cells that a reader makes from it. */
export class RowWindow {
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

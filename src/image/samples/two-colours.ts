import type { Size } from "../picture";
import { type Palette, rowExpander } from "./palette";
import type { Channels } from "./samples";

/** Packs rows of pixels into bits for as long as they keep to two colours. */
export class TwoColourRows {
  readonly stride: number;
  readonly bits: Uint8Array;
  readonly palette: Palette;
  /** A channel in which the two colours differ, or -1 while only one has been seen. */
  private telling = -1;
  private expand: ReturnType<typeof rowExpander>;
  private lastRow: Uint8Array = new Uint8Array();

  constructor(
    private readonly size: Size,
    channels: Channels,
    firstRow: Uint8Array,
  ) {
    this.stride = Math.ceil(size.width / 8);
    this.bits = new Uint8Array(this.stride * size.height);
    const first = firstRow.subarray(0, channels);
    this.palette = { channels, pixels: Uint8Array.of(...first, ...first) };
    this.expand = rowExpander(this.palette, 1, size.width);
  }

  /** Packs row `y`, which follows the last one packed, or returns false if it has a third colour. */
  pack(y: number, row: Uint8Array): boolean {
    const { channels, pixels } = this.palette;
    // Most rows of a print repeat the one above.
    if (Buffer.compare(this.lastRow, row) === 0) {
      this.bits.copyWithin(y * this.stride, (y - 1) * this.stride, y * this.stride);
      return true;
    }
    // One channel gives the bits, and comparing the row that they stand for checks the rest at the speed of memcmp.
    if (this.telling >= 0) {
      const bits = this.bits.subarray(y * this.stride, (y + 1) * this.stride);
      packDifferences(row.subarray(this.telling), channels, pixels[this.telling], bits);
    }
    this.lastRow = this.row(y);
    if (Buffer.compare(this.lastRow, row) === 0) return true;
    if (this.telling >= 0) return false;

    let at = 0;
    while (row[at] === this.lastRow[at]) at++;
    this.telling = at % channels;
    pixels.set(row.subarray(at - this.telling, at - this.telling + channels), channels);
    this.expand = rowExpander(this.palette, 1, this.size.width);
    return this.pack(y, row);
  }

  /** The pixels of a packed row, until the next call. */
  row(y: number): Uint8Array {
    return this.expand(this.bits, y * this.stride);
  }
}

/** Sets a bit for every `step`th byte that is not `value`. */
function packDifferences(bytes: Uint8Array, step: number, value: number, bits: Uint8Array): void {
  // Arithmetic in place of a comparison, whose branch a maze would make unpredictable.
  const differs = (at: number) => ((bytes[at] ^ value) + 255) >> 8;
  const last = bits.length - 1;
  let at = 0;
  for (let i = 0; i < last; i++, at += 8 * step) {
    const high =
      (differs(at) << 3) | (differs(at + step) << 2) | (differs(at + 2 * step) << 1) | differs(at + 3 * step);
    const low =
      (differs(at + 4 * step) << 3) |
      (differs(at + 5 * step) << 2) |
      (differs(at + 6 * step) << 1) |
      differs(at + 7 * step);
    bits[i] = (high << 4) | low;
  }
  bits[last] = 0;
  for (let shift = 7; at < bytes.length; shift--, at += step) bits[last] |= differs(at) << shift;
}

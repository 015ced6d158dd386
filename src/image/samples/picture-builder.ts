import { type Bitmap, colourAt, type Picture, type Raster, type Size } from "../picture";
import type { Palette } from "./palette";
import { type Channels, flatten, type Samples, withoutIdleChannels } from "./samples";
import { TwoColourRows } from "./two-colours";

/** Gathers a decoder's rows, top first. They take a bit for each pixel until a third colour turns up. */
export class PictureBuilder {
  private y = 0;
  private packed?: TwoColourRows;
  private pixels?: Uint8Array;

  constructor(
    private readonly size: Size,
    private readonly channels: Channels,
  ) {}

  add(row: Uint8Array): void {
    const y = this.y++;
    this.packed ??= new TwoColourRows(this.size, this.channels, row);
    if (!this.pixels) {
      if (this.packed.pack(y, row)) return;
      this.pixels = new Uint8Array(row.length * this.size.height);
      for (let above = 0; above < y; above++) this.pixels.set(this.packed.row(above), above * row.length);
    }
    this.pixels.set(row, y * row.length);
  }

  finish(): Picture {
    const { size, channels, packed, pixels } = this;
    if (pixels) return pictureOf({ ...size, channels, pixels });
    if (!packed) throw new Error("A picture needs at least one row.");
    return bitmapOf(size, packed);
  }
}

/** The opaque picture that whole samples show, in the least memory that holds it. */
export function pictureOf(samples: Samples): Picture {
  const { width, height, channels, pixels } = flatten(samples);
  const packed = new TwoColourRows(samples, channels, pixels);
  const rowBytes = width * channels;
  for (let y = 0; y < height; y++) {
    if (!packed.pack(y, pixels.subarray(y * rowBytes, (y + 1) * rowBytes))) {
      return withoutIdleChannels<Raster>({ kind: "raster", width, height, channels, pixels });
    }
  }
  return bitmapOf(samples, packed);
}

/** Wraps packed rows where they lie. */
export function bitmapOf(
  { width, height }: Size,
  { bits, stride, palette }: { bits: Uint8Array; stride: number; palette: Palette },
): Bitmap {
  const pixels = new Uint8Array(2 * palette.channels);
  pixels.set(palette.pixels.subarray(0, pixels.length));
  const flat = flatten({ width: 2, height: 1, channels: palette.channels, pixels });
  return { kind: "bitmap", width, height, bits, stride, colours: [colourAt(flat, 0), colourAt(flat, 1)] };
}

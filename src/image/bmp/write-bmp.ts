import { pixelRowsOf } from "../convert";
import { pixelsAMetre } from "../density";
import type { PaletteRows, Raster } from "../picture";
import { FILE_HEADER_BYTES, INFO_HEADER_BYTES, strideOf } from "./header";

const PIXELS_START = FILE_HEADER_BYTES + INFO_HEADER_BYTES;
const DEPTH = 24;

/** Writes plain 24-bit rows, bottom first: the kind that every program reads. */
export function writeBmp(picture: Raster | PaletteRows): Uint8Array[] {
  const { width, height } = picture;
  const { channels, rowAt } = pixelRowsOf(picture);
  const stride = strideOf(width, DEPTH);
  const file = Buffer.alloc(PIXELS_START + stride * height);
  file.write("BM");
  file.writeUInt32LE(file.length, 2);
  file.writeUInt32LE(PIXELS_START, 10);
  file.writeUInt32LE(INFO_HEADER_BYTES, 14);
  file.writeInt32LE(width, 18);
  file.writeInt32LE(height, 22);
  file.writeUInt16LE(1, 26);
  file.writeUInt16LE(DEPTH, 28);
  if (picture.density)
    for (const [i, dots] of pixelsAMetre(picture.density).entries()) file.writeInt32LE(dots, 38 + 4 * i);

  const [green, blue] = channels === 3 ? [1, 2] : [0, 0];
  for (let y = 0; y < height; y++) {
    const row = rowAt(y);
    for (let from = 0, to = PIXELS_START + (height - 1 - y) * stride; from < row.length; from += channels) {
      file[to++] = row[from + blue];
      file[to++] = row[from + green];
      file[to++] = row[from];
    }
  }
  return [file];
}

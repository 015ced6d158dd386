import { asView } from "../bytes";
import type { Bitmap, Picture } from "../picture";
import { paletteOf, rowExpander } from "../samples/palette";
import { bitmapOf, PictureBuilder, pictureOf } from "../samples/picture-builder";
import { type BmpHeader, readHeader, unusualBmp } from "./header";

/** Reads rows where they lie, so that a giant two-colour maze costs its file and a bit for each pixel. */
export async function readBmp(file: Buffer): Promise<Picture> {
  const header = readHeader(file);
  return { ...(await readPixels(header, file)), density: header.density };
}

function readPixels(header: BmpHeader, file: Buffer): Picture | Promise<Picture> {
  if (header.isRunLength) return readRuns(file);
  if (header.masks) return readBitFields(header, header.masks, file);
  if (header.depth === 24) return readBgr(header, file);
  return header.depth === 1 ? readBits(header, file) : readIndexes(header, file);
}

function readBits(header: BmpHeader, file: Buffer): Bitmap {
  const stride = Math.ceil(header.width / 8);
  const bits = new Uint8Array(stride * header.height);
  for (let y = 0; y < header.height; y++) file.copy(bits, y * stride, header.rowStart(y), header.rowStart(y) + stride);
  return bitmapOf(header, { bits, stride, palette: paletteOf(header.palette) });
}

function readIndexes(header: BmpHeader, file: Buffer): Picture {
  const palette = paletteOf(header.palette);
  const expand = rowExpander(palette, header.depth, header.width);
  const builder = new PictureBuilder(header, palette.channels);
  for (let y = 0; y < header.height; y++) builder.add(expand(file, header.rowStart(y)));
  return builder.finish();
}

function readBgr(header: BmpHeader, file: Buffer): Picture {
  const row = new Uint8Array(header.width * 3);
  const builder = new PictureBuilder(header, 3);
  for (let y = 0; y < header.height; y++) {
    for (let from = header.rowStart(y), to = 0; to < row.length; from += 3, to += 3) {
      row[to] = file[from + 2];
      row[to + 1] = file[from + 1];
      row[to + 2] = file[from];
    }
    builder.add(row);
  }
  return builder.finish();
}

function readBitFields(header: BmpHeader, masks: number[], file: Buffer): Picture {
  const { width, height, depth, rowStart } = header;
  const view = asView(file);
  const step = depth / 8;
  const pixelAt = (at: number) => (step === 2 ? view.getUint16(at, true) : view.getInt32(at, true));
  // Alpha that is zero everywhere is padding, not an invisible picture.
  let alpha = 0;
  for (let y = 0; y < height && alpha === 0 && masks[3] !== 0; y++) {
    for (let x = 0, at = rowStart(y); x < width; x++, at += step) alpha |= pixelAt(at) & masks[3];
  }
  const channels = alpha === 0 ? 3 : 4;
  const row = new Uint8Array(width * channels);
  const builder = new PictureBuilder(header, channels);
  for (let y = 0; y < height; y++) {
    for (let c = 0; c < channels; c++) {
      const mask = masks[c] | 0;
      const scale = 255 / (masks[c] || 1);
      for (let from = rowStart(y), to = c; to < row.length; from += step, to += channels) {
        row[to] = ((pixelAt(from) & mask) >>> 0) * scale + 0.5;
      }
    }
    builder.add(row);
  }
  return builder.finish();
}

async function readRuns(file: Buffer): Promise<Picture> {
  const { decode } = await import("bmp-ts");
  try {
    const { width, height, data } = decode(file, { toRGBA: true, maxResolutionInMP: Infinity });
    // It leaves alpha at zero.
    for (let at = 3; at < data.length; at += 4) data[at] = 255;
    return pictureOf({ width, height, channels: 4, pixels: data });
  } catch {
    throw unusualBmp();
  }
}

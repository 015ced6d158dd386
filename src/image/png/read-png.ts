import { callPartner, GIANT_CELLS } from "../../threads/partner";
import { asView } from "../bytes";
import { readPhys } from "../density";
import type { Bitmap, Picture } from "../picture";
import { corrupted } from "../refusals";
import type { Palette } from "../samples/palette";
import { bitmapOf, PictureBuilder, pictureOf } from "../samples/picture-builder";
import { type PngHeader, readChunks, readHeader, strideOf } from "./chunks";
import { type Colours, coloursOf } from "./colours";
import { Filter, unfilter } from "./filters";
import { inflateWhole } from "./inflate";
import { readScanlines } from "./scanlines";

/** Reads any PNG, and keeps a giant two-colour one packed on the way, which no library does. */
export async function readPng(file: Buffer): Promise<Picture> {
  const chunks = readChunks(file);
  const first = (type: string) => chunks.get(type)?.[0];
  const header = readHeader(first("IHDR"));
  const exif = first("eXIf");
  if (exif && isReoriented(exif)) return (await import("../vips/read")).readWithVips(file, "png");

  const colours = coloursOf(header, first("PLTE"), first("tRNS"));
  const parts = chunks.get("IDAT");
  if (!parts) throw corrupted("png", "it has no pixel data");
  const data = parts.length === 1 ? parts[0] : Buffer.concat(parts);
  const picture =
    header.depth === 1 && colours.palette
      ? (header.isInterlaced ? readInterlacedBits : readBits)(header, colours.palette, data)
      : (header.isInterlaced ? readInterlaced : readRows)(header, colours, data);
  return { ...(await picture), density: readPhys(first("pHYs")) };
}

/** The inflated scanlines are the bitmap, with each row's filter type as the padding of the row before. */
function readBits(header: PngHeader, palette: Palette, data: Uint8Array): Bitmap {
  // The partner can start while the second core is idle. A lattice has a cell for every four pixels.
  if (header.width * header.height >= 4 * GIANT_CELLS) callPartner();
  const stride = strideOf(header, header.width);
  const scanlines = inflateWhole(data, stride * header.height);
  for (let at = 0; at < scanlines.length; at += stride) {
    if (scanlines[at] === Filter.None) continue;
    const above = at === 0 ? new Uint8Array(stride - 1) : scanlines.subarray(at - stride + 1, at);
    unfilter(scanlines[at], scanlines.subarray(at + 1, at + stride), above, 1);
  }
  const bits = new Uint8Array(scanlines.buffer, scanlines.byteOffset + 1, scanlines.length - 1);
  return bitmapOf(header, { bits, stride, palette });
}

async function readInterlacedBits(header: PngHeader, palette: Palette, data: Uint8Array): Promise<Bitmap> {
  const stride = Math.ceil(header.width / 8);
  const bits = new Uint8Array(stride * header.height);
  await readScanlines(header, data, ({ width, left, top, across, down }) => (row, y) => {
    const start = (top + y * down) * stride;
    for (let i = 0, x = left; i < width; i++, x += across) {
      bits[start + (x >> 3)] |= ((row[i >> 3] << (i & 7)) & 0x80) >> (x & 7);
    }
  });
  return bitmapOf(header, { bits, stride, palette });
}

async function readRows(header: PngHeader, colours: Colours, data: Uint8Array): Promise<Picture> {
  const builder = new PictureBuilder(header, colours.channels);
  const convert = colours.converterFor(header.width);
  await readScanlines(header, data, () => (row) => builder.add(convert(row)));
  return builder.finish();
}

async function readInterlaced(
  header: PngHeader,
  { channels, converterFor }: Colours,
  data: Uint8Array,
): Promise<Picture> {
  const { width, height } = header;
  const pixels = new Uint8Array(width * height * channels);
  await readScanlines(header, data, (pass) => {
    const convert = converterFor(pass.width);
    return (row, y) => {
      const samples = convert(row);
      const start = ((pass.top + y * pass.down) * width + pass.left) * channels;
      const step = pass.across * channels;
      if (pass.across === 1) return pixels.set(samples, start);
      for (let c = 0; c < channels; c++) {
        for (let from = c, to = start + c; from < samples.length; from += channels, to += step)
          pixels[to] = samples[from];
      }
    };
  });
  return pictureOf({ width, height, channels, pixels });
}

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** Whether EXIF data turns or mirrors its picture. Most, such as a screenshot's, does not. */
function isReoriented(exif: Uint8Array): boolean {
  if (exif.length < 8) return false;
  const view = asView(exif);
  const isLittleEndian = exif[0] === "I".charCodeAt(0);
  const directory = view.getUint32(4, isLittleEndian);
  if (directory + 2 > exif.length) return false;
  const end = Math.min(exif.length, directory + 2 + ENTRY_BYTES * view.getUint16(directory, isLittleEndian));
  for (let at = directory + 2; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    if (view.getUint16(at, isLittleEndian) === ORIENTATION_TAG) return view.getUint16(at + 8, isLittleEndian) > 1;
  }
  return false;
}

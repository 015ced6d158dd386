// Builds picture files byte by byte, sharing no code with the readers under test.
import { crc32, deflateSync } from "node:zlib";
import { toRaster } from "../../../src/image/convert";
import { decodePicture } from "../../../src/image/decode";
import { encodePicture } from "../../../src/image/encode";

export function randomOf(seed) {
  let state = Math.imul(seed, 2654435761) | 1;
  return (below) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % below;
  };
}

export const times = (length, make) => Array.from({ length }, (_, i) => make(i));
export const u16 = (value) => [(value >> 8) & 255, value & 255];
const u32 = (value) => [...u16(value >>> 16), ...u16(value)];

export function packBits(values, depth) {
  if (depth === 16) return values.flatMap(u16);
  const bytes = times(Math.ceil((values.length * depth) / 8), () => 0);
  values.forEach((value, i) => {
    bytes[(i * depth) >> 3] |= value << (8 - depth - ((i * depth) & 7));
  });
  return bytes;
}

export function pngOfChunks(chunks) {
  const framed = chunks.flatMap(([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
    return [Buffer.from(u32(data.length)), body, Buffer.from(u32(crc32(body)))];
  });
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...framed]);
}

export function pngChunks({ width, height, depth = 8, type = 0, interlaced = false, extra = [], scanlines }) {
  const data = deflateSync(Buffer.from(scanlines));
  const header = [...u32(width), ...u32(height), depth, type, 0, 0, Number(interlaced)];
  return [["IHDR", header], ...extra, ["IDAT", data.subarray(0, 5)], ["IDAT", data.subarray(5)], ["IEND", []]];
}

export const png = (fields) => pngOfChunks(pngChunks(fields));

const ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];
const PREDICTORS = [
  () => 0,
  (a) => a,
  (_, b) => b,
  (a, b) => (a + b) >> 1,
  (a, b, c) => [a, b, c].sort((p, q) => Math.abs(a + b - c - p) - Math.abs(a + b - c - q))[0],
];

/** Filters `rows` of pixels, each an array of samples, with whatever `nextFilter` says. */
export function scanlinesOf(rows, depth, interlaced, nextFilter) {
  const step = Math.ceil((rows[0][0].length * depth) / 8);
  const passes = interlaced
    ? [..."1234567"].map((pass) => rows.map((row, y) => row.filter((_, x) => ADAM7[y % 8][x % 8] === pass)))
    : [rows];
  return passes.flatMap((pass) => {
    const lines = pass.filter((row) => row.length > 0).map((row) => packBits(row.flat(), depth));
    return lines.flatMap((line, y) => {
      const [filter, above] = [nextFilter(), lines[y - 1] ?? []];
      const predict = (i) => PREDICTORS[filter](line[i - step] ?? 0, above[i] ?? 0, above[i - step] ?? 0);
      return [filter, ...line.map((byte, i) => (byte - predict(i)) & 255)];
    });
  });
}

const PNG_KINDS = [
  ...[1, 2, 4, 8, 16].map((depth) => ({ type: 0, channels: 1, depth })),
  ...[1, 2, 4, 8].map((depth) => ({ type: 3, channels: 1, depth })),
  ...[8, 16].flatMap((depth) => [2, 3, 4].map((channels) => ({ type: [4, 2, 6][channels - 2], channels, depth }))),
];

/** The fields of a valid PNG of any kind, with few or many colours. */
export function randomPngFields(random) {
  const { type, channels, depth } = PNG_KINDS[random(PNG_KINDS.length)];
  const [width, height, interlaced] = [1 + random(40), 1 + random(20), random(3) === 0];
  const colours = times([1, 2, 2, 3, 50][random(5)], () => times(channels, () => random(2 ** depth)));
  // Blank rows on top make the second and third colours turn up late.
  const margin = random(height);
  const rows = times(height, (y) => times(width, () => colours[y < margin ? 0 : random(colours.length)]));
  const extra = type === 3 ? [["PLTE", times(3 << depth, () => random(256))]] : [];
  if (type < 4 && random(3) === 0) {
    extra.push(["tRNS", type === 3 ? times(1 + random(1 << depth), () => random(256)) : colours[0].flatMap(u16)]);
  }
  return {
    width,
    height,
    depth,
    type,
    interlaced,
    extra,
    scanlines: scanlinesOf(rows, depth, interlaced, () => random(5)),
  };
}

const little = (value, bytes = 4) => u32(value).reverse().slice(0, bytes);

/** `rows` are bytes in the file's order; they are padded unless they are run-length coded. */
export function bmp({ width, height, depth, rows, palette = [], masks = [], compression = 0, os2 = false }) {
  const isRuns = compression === 1 || compression === 2;
  const pixels = rows.flatMap((row) => [...row, ...times(isRuns ? 0 : -row.length & 3, () => 0)]);
  const info = os2
    ? [little(12), little(width, 2), little(height, 2), little(1, 2), little(depth, 2)]
    : [
        [masks.length === 4 ? 56 : 40, width, height, 1 | (depth << 16), compression, pixels.length, 0, 0],
        [palette.length, 0, ...masks],
      ].flatMap((fields) => fields.map((field) => little(field)));
  const head = [...info, ...palette.map((colour) => little(colour, os2 ? 3 : 4))].flat();
  const start = 14 + head.length;
  return Buffer.from([66, 77, ...little(start + pixels.length), 0, 0, 0, 0, ...little(start), ...head, ...pixels]);
}

const BMP_KINDS = [
  ...[1, 2, 4, 8].map((depth) => ({ depth })),
  { depth: 8, os2: true },
  { depth: 8, compression: 1 },
  { depth: 4, compression: 2 },
  { depth: 16, bits: [0x7c00, 0x3e0, 0x1f] },
  { depth: 16, compression: 3, masks: [0xf800, 0x7e0, 0x1f] },
  { depth: 24, bits: [0xff0000, 0xff00, 0xff] },
  { depth: 32, bits: [0xff0000, 0xff00, 0xff] },
  { depth: 32, compression: 3, masks: [0xff000000, 0xff0, 0xff0000] },
];

/** A valid BMP of any kind, and the RGB bytes that it shows. */
export function randomBmp(random) {
  const kind = BMP_KINDS[random(BMP_KINDS.length)];
  const { depth, compression, os2, masks, bits = masks } = kind;
  const [width, height] = [1 + random(40), 1 + random(12)];
  const palette = bits ? [] : times(1 << depth, () => random(1 << 24));
  const anyValue = () => (bits ? (random(2 ** 32) & (bits[0] | bits[1] | bits[2])) >>> 0 : random(1 << depth));
  const values = times([2, 30][random(2)], anyValue);
  const picture = times(height, () => times(width, () => values[random(values.length)]));
  const isRuns = !bits && compression;
  const bytesOf = (row) => {
    if (isRuns) return [...row.flatMap((value) => [1, value << (8 - depth)]), 0, 0];
    return bits ? row.flatMap((value) => little(value, depth / 8)) : packBits(row, depth);
  };
  const isTopDown = !os2 && !isRuns && random(2) === 0;
  const rows = (isTopDown ? picture : picture.toReversed()).map(bytesOf);
  const rgbOf = (value) =>
    bits ? bits.map((mask) => Math.round((((value & mask) >>> 0) / mask) * 255)) : u32(palette[value]).slice(1);
  const file = bmp({ ...kind, width, height: isTopDown ? -height : height, palette, rows });
  return { file, rgb: picture.flat().flatMap(rgbOf) };
}

export function raster(width, height, channels, valueAt) {
  const at = (i) => valueAt(Math.floor(i / channels) % width, Math.floor(i / channels / width), i % channels);
  return {
    kind: "raster",
    width,
    height,
    channels,
    pixels: new Uint8Array(width * height * channels).map((_, i) => at(i)),
  };
}

export function rgbOf(picture) {
  const { channels, pixels } = toRaster(picture);
  return channels === 3 ? [...pixels] : [...pixels].flatMap((grey) => [grey, grey, grey]);
}

export const decodedRgb = async (file) => rgbOf(await decodePicture(file));
export const encoded = async (...args) => Buffer.concat(await encodePicture(...args));
export const worstDifference = (a, b) =>
  a.length === b.length ? a.reduce((worst, value, i) => Math.max(worst, Math.abs(value - b[i])), 0) : Infinity;

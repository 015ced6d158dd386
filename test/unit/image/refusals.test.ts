import { expect, test } from "vitest";
import { decodePicture } from "../../../src/image/decode";
import { bmp, encoded, png, randomOf, raster, u16 } from "./files";

const random = randomOf(1);
const noise = raster(64, 64, 3, () => random(256));
const refusal = (file) => expect(decodePicture(file)).rejects;

test.each([
  ["", /empty/],
  ["BMW makes cars, and this is a text about them", /not a picture/],
  ["<!DOCTYPE html><html><svg></svg></html>", /not a picture/],
  ["\0\0\0\x18ftypheic\0\0\0\0mif1heic", /HEIC file is corrupted/],
  ["\0\0\0\x1cftypmif1\0\0\0\0mif1avifmiaf", /AVIF.*PNG/],
  ["\xff\x0a\0\0", /JPEG XL.*PNG/],
  ["%PDF-1.7", /PDF.*PNG/],
  ["8BPS\0\x01", /PSD.*PNG/],
  ["P4\n8 8\n", /PBM.*png/],
  ['<svg xmlns="http://www.w3.org/2000/svg" width="1e9" height="1e9"/>', /SVG is too large/],
  ["<svg><g></svg>", /SVG file is corrupted/],
])("%j is refused by name", (text, message) => refusal(Buffer.from(text, "latin1")).toThrow(message));

test.each(["png", "bmp", "jpeg", "gif", "webp", "tiff"])("a %s cut short anywhere is refused", async (format) => {
  const file = await encoded(noise, format);
  for (const length of [20, 60, file.length >> 1, file.length - 100]) {
    await refusal(file.subarray(0, length)).toThrow(/truncated/);
  }
});

test("one flipped bit fails a PNG's CRC", async () => {
  const file = await encoded(noise, "png");
  file[file.length >> 1] ^= 1;
  await refusal(file).toThrow(/CRC/);
});

test("a JPEG that has lost its middle is refused, and one with stray bytes between segments is read", async () => {
  const file = await encoded(noise, "jpeg");
  await refusal(Buffer.concat([file.subarray(0, 1000), file.subarray(-200)])).toThrow(/corrupted/);
  const scan = file.indexOf(Buffer.of(0xff, 0xda));
  const padded = Buffer.concat([file.subarray(0, scan), Buffer.of(0, 0, 0), file.subarray(scan)]);
  expect(await decodePicture(padded)).toEqual(await decodePicture(file));
});

test.each([
  { depth: 1, side: 8 },
  { depth: 8, side: 8 },
  { depth: 8, side: 1100 },
  { depth: 8, side: 8, interlaced: true },
])("PNG data must inflate to the declared size: %j", async ({ side, ...kind }) => {
  const withBytes = (count) => png({ ...kind, width: side, height: side, scanlines: Buffer.alloc(count) });
  await refusal(withBytes(3_000_000)).toThrow(/more data/);
  await refusal(withBytes(5)).toThrow(/less data/);
});

test.each([
  [33_167, 33_167, 1, /too large.*1\.1 gigapixels/],
  [17_321, 17_321, 8, /too large.*300 megapixels/],
  [10_000_001, 1, 1, /too large.*on a side/],
  [33_166, 33_166, 1, /less data|truncated/],
  [17_320, 17_320, 8, /less data|truncated/],
  [0, 5, 8, /corrupted/],
])("a header of %i x %i at %i bits gives %s", async (width, height, depth, message) => {
  await refusal(png({ width, height, depth, scanlines: [0] })).toThrow(message);
  await refusal(bmp({ width, height, depth, palette: [0, 1], rows: [[0]] })).toThrow(message);
});

test("a JPEG is measured from its header", async () => {
  const file = await encoded(noise, "jpeg");
  file.set([...u16(20_000), ...u16(20_000)], file.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  await refusal(file).toThrow(/20000 x 20000.*300 megapixels/);
});

test("an interlaced 1-bit PNG at the limit is not given four bytes a pixel", async () => {
  const extra = [
    ["PLTE", [1, 2, 3, 4, 5, 6]],
    ["tRNS", [0]],
  ];
  const file = png({ width: 33_166, height: 33_166, depth: 1, type: 3, interlaced: true, extra, scanlines: [0] });
  await refusal(file).toThrow(/less data/);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../../src/image/decode";
import { outputFormatOf } from "../../../src/image/encode";
import { formatOf } from "../../../src/image/format";
import { sourceNamedIn } from "../../../src/image/provenance";
import { withVips } from "../../../src/image/vips/runtime";
import { decodedRgb, encoded, png, raster, rgbOf, times, worstDifference } from "./files";

const blocks = raster(48, 32, 3, (x, y, c) => 40 + (((x >> 4) * 70 + (y >> 4) * 35 + c * 10) % 200));
const grey = raster(48, 32, 1, (x, y) => (x >> 4) * 80 + (y >> 4) * 40);

const savedByVips = ({ pixels, width, height, channels }, suffix, change = (image) => image) =>
  withVips("raster", (vips) =>
    change(vips.Image.newFromMemory(pixels, width, height, channels, "uchar")).writeToBuffer(suffix),
  );

test.each(["png", "bmp", "gif", "webp", "tiff", "jpeg"])("%s is written and read back", async (format) => {
  for (const picture of [blocks, grey]) {
    const file = await encoded(picture, format);
    expect(formatOf(file)).toBe(format);
    expect(worstDifference(await decodedRgb(file), rgbOf(picture))).toBeLessThanOrEqual(format === "jpeg" ? 3 : 0);
  }
});

test.each(["png", "bmp", "gif", "webp", "tiff"])("two colours in a %s make a bitmap", async (format) => {
  const picture = raster(21, 9, 3, (x, y, c) => ((x * y) % 3 ? 250 - c : 20 * c));
  const decoded = await decodePicture(await encoded(picture, format));
  expect(decoded.kind).toBe("bitmap");
  expect(rgbOf(decoded)).toEqual(rgbOf(picture));
});

test.each([
  [".jpg[interlace,Q=95]", (image) => image],
  [".jpg[Q=95]", (image) => image.invert().bandjoin(0).copy({ interpretation: "cmyk" })],
  [".tif", (image) => image.linear(257, 0).cast("ushort").copy({ interpretation: "rgb16" })],
  [".tif[tile,compression=lzw]", (image) => image.bandjoin(255)],
])("progressive, CMYK, 16-bit and tiled files give their colours: %s", async (suffix, change) => {
  expect(
    worstDifference(await decodedRgb(await savedByVips(blocks, suffix, change)), rgbOf(blocks)),
  ).toBeLessThanOrEqual(3);
});

describe.each([".jpg", ".png", ".tif", ".webp[lossless]"])("EXIF orientation in %s", (suffix) => {
  // The grey that ends up at the top left: the stored corners are 0 and 160 above 40 and 200.
  test.each([0, 160, 200, 40, 0, 40, 200, 160].map((corner, i) => [i + 1, corner]))(
    "%i",
    async (orientation, corner) => {
      const file = await savedByVips(grey, suffix, (image) => {
        image.setInt("orientation", orientation);
        return image;
      });
      const { width, pixels } = await decodePicture(file);
      expect(width).toBe(orientation > 4 ? 32 : 48);
      expect(Math.abs(pixels[0] - corner)).toBeLessThanOrEqual(2);
    },
  );
});

test("libvips holds no memory after good and bad files", async () => {
  const file = await encoded(blocks, "jpeg");
  await decodePicture(file);
  await expect(decodePicture(file.subarray(0, -20))).rejects.toThrow();
  expect(await withVips("raster", (vips) => vips.Stats.mem())).toBe(0);
});

test.each(["png", "jpeg"])("a %s output names its source, and carries no EXIF", async (format) => {
  const name = `迷路 "é" #1 100% <b>&';\n🌀.png`;
  const file = await encoded(blocks, format, { source: name });
  expect(sourceNamedIn(file)).toBe(name);
  expect(file.toString("latin1")).not.toMatch(/exif/i);
  expect(await decodedRgb(file)).toEqual(await decodedRgb(await encoded(blocks, format)));
  expect(sourceNamedIn(file.subarray(0, 50))).toBeUndefined();
  expect(sourceNamedIn(await encoded(blocks, format))).toBeUndefined();
});

test("the comment of the first release is still recognised", () => {
  expect(sourceNamedIn(Buffer.from("\xff\xd8\xff\xfe\0\x25Maze Solver traced this from: a.jpg\xff", "latin1"))).toBe(
    "a.jpg",
  );
});

test("an extension picks the output format, which must be able to hold the picture", async () => {
  expect(["a.PNG", "a.jpg", "a.tif", "a.svg", "png"].map(outputFormatOf)).toEqual([
    "png",
    "jpeg",
    "tiff",
    undefined,
    undefined,
  ]);
  await expect(
    encoded(
      raster(16_384, 1, 1, () => 0),
      "webp",
    ),
  ).rejects.toThrow(/WebP is 16383.*PNG/);
});

test.each(["png", "jpeg", "tiff", "bmp"])("a %s keeps its density", async (format) => {
  const { density } = await decodePicture(await encoded({ ...blocks, density: [300, 150] }, format, { source: "a" }));
  expect(density.map(Math.round)).toEqual([300, 150]);
});

test.each(["png", "jpeg", "bmp"])("a %s with no density is given none", async (format) => {
  expect((await decodePicture(await encoded(blocks, format))).density).toBeUndefined();
});

test.each([255, 190])("ink of level %i on a transparent ground stands out, beside a black caption", async (level) => {
  const pixelAt = (x, y) => (x % 4 ? [0, 0] : [y < 2 ? 0 : level, 255]);
  const scanlines = times(32, (y) => [0, ...times(32, (x) => pixelAt(x, y)).flat()]).flat();
  const rgb = await decodedRgb(png({ width: 32, height: 32, type: 4, scanlines }));
  expect([rgb[3 * (20 * 32 + 4)], rgb[3 * (20 * 32 + 5)]]).toEqual([level, 0]);
});

test("a TIFF of one strip of 58 MB is read", async () => {
  const file = await withVips("raster", (vips) =>
    vips.Image.xyz(7616, 7616)
      .extractBand(0)
      .remainder(251)
      .cast("uchar")
      .writeToBuffer(".tif", { compression: "packbits", tile_height: 7616 }),
  );
  expect((await decodePicture(file)).width).toBe(7616);
});

test("a 12-bit TIFF is called rare, not corrupted", async () => {
  const file = Buffer.from(await savedByVips(grey, ".tif", (image) => image.cast("ushort")));
  file[file.indexOf("020103000100000010", 0, "hex") + 8] = 12;
  await expect(decodePicture(file)).rejects.toThrow(/rare kind of TIFF/);
});

test("a HEIC is read upright, and refused when cut short", async () => {
  // 128 x 64 as stored, black on the left and white on the right, with a quarter turn anticlockwise.
  const file = readFileSync(join(import.meta.dirname, "turned.heic"));
  const picture = await decodePicture(file);
  const rgb = rgbOf(picture);
  expect([picture.width, picture.height, rgb[0] > 240, rgb.at(-1) < 15]).toEqual([64, 128, true, true]);
  await expect(decodePicture(file.subarray(0, -20))).rejects.toThrow(/HEIC file is corrupted/);
});

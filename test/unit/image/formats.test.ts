import { describe, expect, test } from "vitest";
import { decodePicture } from "../../../src/image/decode";
import { outputFormatOf } from "../../../src/image/encode";
import { formatOf } from "../../../src/image/format";
import { sourceNamedIn } from "../../../src/image/provenance";
import { withVips } from "../../../src/image/vips/runtime";
import { decodedRgb, encoded, raster, rgbOf, worstDifference } from "./files";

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

import fc from "fast-check";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { toRaster } from "../../../src/image/convert";
import { decodePicture } from "../../../src/image/decode";
import {
  decodedRgb,
  encoded,
  packBits,
  png,
  randomOf,
  randomPngFields,
  raster,
  rgbOf,
  scanlinesOf,
  times,
  worstDifference,
} from "./files";

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.asyncProperty(fc.nat(), (seed) => check(randomOf(seed))),
    { numRuns, seed: 1 },
  );

function pngjsRgb(file, ground = 255) {
  const { data } = PNG.sync.read(file);
  return times((data.length / 4) * 3, (i) => {
    const at = 4 * Math.floor(i / 3);
    return Math.round(ground + ((data[at + (i % 3)] - ground) * data[at + 3]) / 255);
  });
}

test("every kind of PNG reads as pngjs reads it, and as a bitmap when it has two colours", () =>
  forSeeds(600, async (random) => {
    const file = png(randomPngFields(random));
    const picture = await decodePicture(file);
    const rgb = rgbOf(picture);
    expect(Math.min(...[255, 0].map((ground) => worstDifference(rgb, pngjsRgb(file, ground))))).toBe(0);
    const colours = new Set(times(rgb.length / 3, (i) => `${rgb.slice(3 * i, 3 * i + 3)}`));
    expect(picture.kind).toBe(colours.size <= 2 ? "bitmap" : "raster");
  }));

test("pngjs reads the rasters that we write", () =>
  forSeeds(60, async (random) => {
    const [block, salt] = [1 + random(4), random(256)];
    const picture = raster(
      1 + random(50),
      1 + random(50),
      [1, 3][random(2)],
      (x, y, c) => (x * salt + c) * Math.floor(y / block),
    );
    expect(pngjsRgb(await encoded(picture, "png"))).toEqual(rgbOf(picture));
  }));

const PALETTE = [0x000000, 0xffffff, 0xe01020, 0x2040f0];
const paletteRows = (width, height, indexAt) => ({
  kind: "palette",
  width,
  height,
  palette: PALETTE,
  writeRow: (y, into, at) =>
    into.set(
      packBits(
        times(width, (x) => indexAt(x, y)),
        2,
      ),
      at,
    ),
});

test("pngjs reads the palette rows that we write", () =>
  forSeeds(60, async (random) => {
    const [width, height] = [1 + random(50), 1 + random(50)];
    const indexes = times(width * height, () => random(4));
    const file = await encoded(
      paletteRows(width, height, (x, y) => indexes[y * width + x]),
      "png",
    );
    expect(pngjsRgb(file)).toEqual(
      indexes.flatMap((index) => [16, 8, 0].map((shift) => (PALETTE[index] >> shift) & 255)),
    );
  }));

test("a picture of many stripes, noisy and repeating, survives writing and reading", async () => {
  const random = randomOf(3);
  const picture = raster(1001, 2100, 3, (x, y) => (y < 1000 ? random(256) : x ^ (y >> 3)));
  const file = await encoded(picture, "png");
  expect(
    Buffer.compare(
      PNG.sync.read(file).data.filter((_, i) => i % 4 < 3),
      picture.pixels,
    ),
  ).toBe(0);
  expect(Buffer.compare(toRaster(await decodePicture(file)).pixels, picture.pixels)).toBe(0);
});

test("an upscaled picture is written compactly", async () => {
  const random = randomOf(4);
  const blocks = times(100 * 100, () => random(2));
  const file = await encoded(
    paletteRows(1000, 1000, (x, y) => blocks[Math.floor(y / 10) * 100 + Math.floor(x / 10)]),
    "png",
  );
  expect(file.length).toBeLessThan(10_000);
});

test.each([
  [
    "black walls lie on white",
    [
      [0, 255],
      [0, 0],
    ],
    [0, 255],
  ],
  [
    "white walls lie on black",
    [
      [255, 255],
      [255, 0],
    ],
    [255, 0],
  ],
  [
    "pale walls with soft edges lie on black",
    [
      [240, 255],
      [240, 85],
      [9, 0],
    ],
    [240, 80, 0],
  ],
  [
    "a clear margin round black on white is white",
    [
      [0, 0],
      [255, 255],
      [0, 255],
      [255, 255],
      [0, 0],
    ],
    [255, 255, 0, 255, 255],
  ],
])("%s", async (_, row, greys) => {
  const file = png({ width: row.length, height: 1, type: 4, scanlines: scanlinesOf([row], 8, false, () => 0) });
  expect((await decodedRgb(file)).filter((_, i) => i % 3 === 0)).toEqual(greys);
});

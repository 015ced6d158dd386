import fc from "fast-check";
import { expect, test } from "vitest";
import { Stencil } from "../../../src/drawing/stencil";
import { seededRandom } from "../../support/bitmaps";

test("a stencil of any shape gives back the pixels that were cut, and no others", () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 200, max: 900 }));
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const below = seededRandom(seed);
      const pixels = new Set(Array.from({ length: 30 }, () => below(width * height)));
      const stencil = new Stencil({ width, height });
      for (const pixel of pixels) stencil.cut(pixel % width, Math.floor(pixel / width));
      const found = new Set();
      for (let y = 0; y < height; y++) {
        const bits = new Uint8Array(stencil.row(y).buffer);
        for (let x = 0; x < width; x++) if (bits[x >> 3] & (0x80 >> (x & 7))) found.add(y * width + x);
      }
      expect(found).toEqual(pixels);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  [1_000_000, 3],
  [3, 1_000_000],
])("a stencil of %i x %i takes about the memory of its bitmap", (width, height) => {
  const before = process.memoryUsage().arrayBuffers;
  const stencil = new Stencil({ width, height });
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(3_000_000);
  expect(stencil.row(0).length).toBeGreaterThanOrEqual(width / 16);
});

import { expect, test } from "vitest";
import { bmp, decodedRgb, randomBmp, randomOf } from "./files";

test("every kind of BMP gives the pixels that were put in it", async () => {
  for (let seed = 0; seed < 300; seed++) {
    const { file, rgb } = randomBmp(randomOf(seed));
    expect(await decodedRgb(file), `seed ${seed}`).toEqual(rgb);
  }
});

test("alpha counts unless it is zero everywhere", async () => {
  const withAlpha = (alpha) => bmp({ width: 2, height: 1, depth: 32, rows: [[1, 2, 3, alpha, 4, 5, 6, 0]] });
  expect(await decodedRgb(withAlpha(255))).toEqual([3, 2, 1, 255, 255, 255]);
  expect(await decodedRgb(withAlpha(0))).toEqual([3, 2, 1, 6, 5, 4]);
});

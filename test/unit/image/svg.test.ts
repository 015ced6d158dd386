import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { toRaster } from "../../../src/image/convert";
import { decodePicture } from "../../../src/image/decode";
import { encoded, raster, times } from "./files";

const svg = (size, body, prolog = "") =>
  decodePicture(Buffer.from(`${prolog}<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`));
const walls = (side, style) =>
  `<path d="${times(9, (i) => `M${((i + 1) * side) / 10} 0V${side}`).join("")}" stroke="black" ${style}/>`;

function solidWallsAcross(picture) {
  const { width, height, pixels } = toRaster(picture);
  const row = pixels.subarray((height >> 1) * width).subarray(0, width);
  return row.filter((value, x) => value === 0 && row[x - 1] !== 0).length;
}

test("an SVG that is sharp at its own size keeps that size", async () => {
  const prolog = '\ufeff<?xml version="1.0"?>\n<!-- a maze -->\n';
  const picture = await svg('width="200" height="200"', walls(200, 'stroke-width="2"'), prolog);
  expect([picture.width, picture.height, solidWallsAcross(picture)]).toEqual([200, 200, 9]);
});

test.each([
  ['width="200" height="200"', 200, 'stroke-width="0.15"'],
  ['width="200" height="200"', 200, 'stroke-width="0.3" shape-rendering="crispEdges"'],
  ['viewBox="0 0 10 10"', 10, 'stroke-width="0.05"'],
])("thin walls are rendered solid: %s %i %s", async (size, side, style) => {
  expect(solidWallsAcross(await svg(size, walls(side, style)))).toBe(9);
});

test("an SVG shows the pictures that it holds, and none that it links to", async () => {
  const folder = mkdtempSync(join(tmpdir(), "maze-svg-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [path, black] = [
    join(folder, "black.png"),
    await encoded(
      raster(4, 4, 1, () => 0),
      "png",
    ),
  ];
  writeFileSync(path, black);
  const centreWith = async (href) => {
    const body = `${walls(100, 'stroke-width="2"')}<image href="${href}" width="100" height="100"/>`;
    const { width, pixels } = toRaster(await svg('width="100" height="100"', body));
    return pixels[(width >> 1) * width + Math.round(width * 0.55)];
  };
  expect(await centreWith(`data:image/png;base64,${black.toString("base64")}`)).toBe(0);
  expect(await centreWith(path)).toBe(255);
  expect(await centreWith(pathToFileURL(path))).toBe(255);
});

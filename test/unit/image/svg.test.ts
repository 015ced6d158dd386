import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { toRaster } from "../../../src/image/convert";
import { decodePicture } from "../../../src/image/decode";
import { OutOfTime, withVips } from "../../../src/image/vips/runtime";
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

test("an inch is 96 units, as in CSS", async () => {
  const picture = await svg('width="50.8mm" height="2in"', walls(190, 'stroke-width="4" shape-rendering="crispEdges"'));
  expect([Math.round(picture.width / picture.density[0]), solidWallsAcross(picture)]).toEqual([2, 9]);
});

test.each(['filter="url(#f)"', 'style="filter: url(#f)"'])("a filter is left out, and named: %s", async (use) => {
  const filter = '<filter id="f"><feGaussianBlur stdDeviation="9"/></filter>';
  const picture = await svg('width="200" height="200"', `${filter}<g ${use}>${walls(200, 'stroke-width="2"')}</g>`);
  expect([picture.width, solidWallsAcross(picture), picture.undrawn]).toEqual([200, 9, ["filters"]]);
});

test("an embedded picture keeps hairlines from enlarging the drawing far", async () => {
  const dot = await encoded(
    raster(1, 1, 1, () => 255),
    "png",
  );
  const image = `<image href="data:image/png;base64,${dot.toString("base64")}" width="9" height="9"/>`;
  expect((await svg('width="200" height="200"', image + walls(200, 'stroke-width="0.05"'))).width).toBe(1600);
});

test.each([
  ":root{--ink:#000;--wall:var(--ink)} path{stroke:var(--wall)}",
  "path{stroke:var(--wall, rgb(0,0,0))}",
  ":root{--wall:#000} @media (prefers-color-scheme: dark){:root{--wall:#888}} path{stroke:var(--wall)}",
])("CSS variables are followed: %s", async (css) => {
  const body = `<style>${css}</style>${walls(200, 'stroke-width="2"').replace('stroke="black"', "")}`;
  expect(solidWallsAcross(await svg('width="200" height="200"', body))).toBe(9);
});

test.each([
  ['<text y="9">#####</text>', /cannot draw \(text\)/],
  ['<path d="M0 5H10" stroke="black" stroke-width="20" vector-effect="non-scaling-stroke"/>', /non-scaling-stroke/],
])("what cannot be drawn is named: %s", (body, name) => expect(svg('viewBox="0 0 10 10"', body)).rejects.toThrow(name));

test("a drawing that would take hours is given up, and the next is drawn", async () => {
  const tenfold = (i) => `<g id="a${i + 1}">${`<use href="#a${i}"/>`.repeat(10)}</g>`;
  const layers = `<defs><rect id="a0" width="2000" height="2000" fill-opacity=".01"/>${times(5, tenfold).join("")}</defs>`;
  const file = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="2000">${layers}<use href="#a5"/></svg>`,
  );
  await expect(withVips("svg", (vips) => vips.Image.svgloadBuffer(file).writeToMemory(), 200)).rejects.toThrow(
    OutOfTime,
  );
  expect(solidWallsAcross(await svg('width="200" height="200"', walls(200, 'stroke-width="2"')))).toBe(9);
});

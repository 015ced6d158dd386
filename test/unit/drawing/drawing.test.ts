import fc from "fast-check";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { render } from "../../../src/drawing/render";
import { routeFile } from "../../../src/drawing/route-files";
import { DEFAULT_STYLE } from "../../../src/drawing/style";
import { tracedPicture } from "../../../src/drawing/traced-picture";
import { wholeView } from "../../../src/drawing/view";
import { bitAt } from "../../../src/image/picture";
import { Solver } from "../../../src/solver";
import { bitmapMaze, pixelsAlong, plainDistances, STYLES, sketch } from "../../support/bitmaps";

const solve = (bitmap) => new Solver(bitmap).solve({ algorithm: "bfs" });
const saved = async (solution, style = DEFAULT_STYLE) =>
  PNG.sync.read(Buffer.concat(await tracedPicture(solution, style, "png", { source: "maze.png" })));
const coloursOf = (bytes, channels) =>
  Array.from({ length: bytes.length / channels }, (_, at) =>
    Buffer.from(bytes.subarray(at * channels)).readUIntBE(0, 3),
  );
const side = fc.integer({ min: 4, max: 20 });

test("the traced bitmap is a palette PNG that keeps every pixel but the route's, and the panel shows the same", async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...STYLES), side, side, fc.nat(), async (...maze) => {
      const bitmap = { ...bitmapMaze(...maze).bitmap, colours: [0x203070, 0xf8f0d8] };
      const solution = await solve(bitmap);
      const route = new Set(pixelsAlong(solution.outcome.trace.line));
      const expected = Array.from({ length: bitmap.width * bitmap.height }, (_, at) => {
        const [x, y] = [at % bitmap.width, Math.floor(at / bitmap.width)];
        return route.has(`${x},${y}`) ? DEFAULT_STYLE.routeColour : bitmap.colours[bitAt(bitmap, x, y)];
      });
      const png = await saved(solution);
      expect(png.colorType).toBe(3);
      expect(coloursOf(png.data, 4)).toEqual(expected);
      expect(coloursOf(render(solution, DEFAULT_STYLE, wholeView(bitmap)).pixels, 3)).toEqual(expected);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test.each(["explored", "walls"])("the %s layer is saved in the colours that the panel shows", async (layer) => {
  const bitmap = { ...bitmapMaze("kruskal", 8, 8, 3).bitmap, colours: [0x203070, 0xf8f0d8] };
  const [solution, style] = [await solve(bitmap), { ...DEFAULT_STYLE, layers: ["route", layer] }];
  const shown = render(solution, style, wholeView(bitmap)).pixels;
  expect(coloursOf((await saved(solution, style)).data, 4)).toEqual(coloursOf(shown, 3));
});

test("with no route, the picture shows what can be reached", async () => {
  const bitmap = sketch("#.#######", "#...#...#", "#.#####.#", "#.#.....#", "#######.#");
  const tinted = coloursOf((await saved(await solve(bitmap))).data, 4).flatMap((colour, at) =>
    colour % 0xffffff ? `${at % 9},${Math.floor(at / 9)}` : [],
  );
  expect(tinted.toSorted()).toEqual([...plainDistances(bitmap, [1, 0]).keys()].toSorted());
});

test("the walls layer tints the walls and nothing else", async () => {
  const { bitmap } = bitmapMaze("kruskal", 6, 6, 1);
  const colours = coloursOf((await saved(await solve(bitmap), { ...DEFAULT_STYLE, layers: ["walls"] })).data, 4);
  expect(colours.map((colour) => +(colour === 0xffffff))).toEqual(
    colours.map((_, at) => bitAt(bitmap, at % 13, Math.floor(at / 13))),
  );
  expect(colours).not.toContain(0);
});

test.each([1 / 40, 1 / 3, 1, 7.5])(
  "at a zoom of %f every corner of the route in view has the route's colour",
  async (scale) => {
    const solution = await solve(bitmapMaze("kruskal", 400, 400, 2).bitmap);
    const size = Math.min(300, Math.floor(801 * scale));
    const { pixels } = render(solution, DEFAULT_STYLE, { left: 0, top: 0, scale, width: size, height: size });
    const corners = pixelsAlong(solution.outcome.trace.line).map((key) =>
      key.split(",").map((at) => Math.floor((+at + 0.5) * scale)),
    );
    const seen = corners
      .filter(([x, y]) => x < size && y < size)
      .map(([x, y]) => Buffer.from(pixels.buffer).readUIntBE(3 * (y * size + x), 3));
    expect(new Set(seen)).toEqual(new Set([DEFAULT_STYLE.routeColour]));
  },
);

test("the route's corners are saved as JSON and as SVG", async () => {
  const solution = await solve(sketch("#.###", "#...#", "###.#"));
  const textOf = (format) => Buffer.concat(routeFile(solution, DEFAULT_STYLE, format)).toString();
  expect(textOf("json")).toBe("[[1,0],[1,1],[3,1],[3,2]]\n");
  expect(textOf("svg")).toContain('points="1,0 1,1 3,1 3,2"');
});

import fc from "fast-check";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { markingsOf } from "../../../src/drawing/layers";
import { render, tracedPicture } from "../../../src/drawing/render";
import { routeFile } from "../../../src/drawing/route-files";
import { DEFAULT_STYLE, MARK_COLOURS, routeColourOf } from "../../../src/drawing/style";
import { wholeView } from "../../../src/drawing/view";
import { bitAt } from "../../../src/image/picture";
import { Solver } from "../../../src/solving/solver";
import { bitmapFrom, bitmapMaze, pixelsAlong, plainDistances, STYLES, sketch } from "../../support/bitmaps";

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
  const style = { ...DEFAULT_STYLE, layers: ["route", layer] };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...STYLES),
      side,
      fc.nat(),
      fc.nat(20),
      fc.nat(1),
      async (kind, cells, seed, margin, flip) => {
        const maze = bitmapMaze(kind, cells, 8, seed).bitmap;
        const isInside = (x, y) => x >= 0 && y >= 0 && x < maze.width && y < maze.height;
        const floorAt = (x, y) => (isInside(x, y) ? bitAt(maze, x, y) : 1);
        const bits = bitmapFrom(
          maze.width + 2 * margin,
          maze.height + 2 * margin,
          (x, y) => floorAt(x - margin, y - margin) ^ flip,
        );
        const bitmap = { ...bits, colours: flip ? [0xf8f0d8, 0x203070] : [0x203070, 0xf8f0d8] };
        const solution = await solve(bitmap);
        const shown = render(solution, style, wholeView(bitmap)).pixels;
        expect(coloursOf((await saved(solution, style)).data, 4)).toEqual(coloursOf(shown, 3));
      },
    ),
    { seed: 3, numRuns: 30 },
  );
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

const CORRIDOR = sketch(`#.${"#".repeat(39)}`, `#${".".repeat(39)}#`, `${"#".repeat(39)}.#`);
const rowOf = (png, y) => coloursOf(png.data.subarray(4 * y * png.width, 4 * (y + 1) * png.width), 4);
const svgOf = (solution) => Buffer.concat(routeFile(solution, DEFAULT_STYLE, "svg")).toString();

test("a best guess is dashed in another colour and its doubts are ringed, in the picture and in the SVG", async () => {
  const solution = await solve(CORRIDOR);
  Object.assign(solution.outcome, { status: "uncertain", doubts: [{ about: "wall", at: [32, 1] }] });
  const png = await saved(solution);
  const guess = routeColourOf("uncertain", DEFAULT_STYLE.routeColour);
  expect(new Set(rowOf(png, 1).slice(2, 25))).toEqual(new Set([guess, 0xffffff]));
  expect(coloursOf(png.data, 4)).not.toContain(DEFAULT_STYLE.routeColour);
  expect(rowOf(png, 0)[35]).toBe(MARK_COLOURS.doubt);
  expect(svgOf(solution)).toMatch(/<circle cx="32" cy="1".*<polyline stroke="#d6249f"[^>]*stroke-dasharray/s);
});

test("a weave's tunnels are gaps in its route, but not in its corner points", async () => {
  const solution = await solve(CORRIDOR);
  solution.outcome.trace.aboveGround = [Float32Array.of(1, 0, 1, 1, 10, 1), Float32Array.of(14, 1, 39, 1, 39, 2)];
  const isRoute = rowOf(await saved(solution), 1).map((colour) => +(colour === DEFAULT_STYLE.routeColour));
  expect(isRoute.slice(9, 16)).toEqual([1, 1, 0, 0, 0, 1, 1]);
  expect(svgOf(solution).match(/points="[^"]*"/g)).toEqual(['points="1,0 1,1 10,1"', 'points="14,1 39,1 39,2"']);
  expect(Buffer.concat(routeFile(solution, DEFAULT_STYLE, "json")).toString()).toBe("[[1,0],[1,1],[39,1],[39,2]]\n");
});

test("an edit is marked on the wall that it changed, and only a gap is ringed", async () => {
  const solver = new Solver(sketch("#.#####", "#.#...#", "#.#.#.#", "#...#.#", "#####.#"));
  const marked = async (...points) => {
    const edits = points.map((point) => ({ points: [point], radius: 0.5, make: "opposite" }));
    return markingsOf(await solver.solve({ algorithm: "bfs", edits }));
  };
  expect(await marked([2.2, 1.1], [3.1, 2.2])).toEqual([
    { colour: MARK_COLOURS.closed, walls: expect.arrayContaining([[3, 2, 1]]), rings: [] },
    { colour: MARK_COLOURS.opened, walls: expect.arrayContaining([[2, 1, 1]]), rings: [[2, 1]] },
  ]);
  expect(await marked([2, 1], [2, 1])).toEqual([]);
});

test("a gap's ring is centred on its wall, wherever the click fell", async () => {
  const small = sketch("#.#####", "#.#...#", "#.#.#.#", "#...#.#", "#####.#");
  const solver = new Solver(bitmapFrom(63, 45, (x, y) => bitAt(small, Math.floor(x / 9), Math.floor(y / 9))));
  const edits = [{ points: [[19, 10]], radius: 4, make: "opposite" }];
  expect(markingsOf(await solver.solve({ algorithm: "bfs", edits }))[0].rings).toEqual([[22, 13]]);
});

test("a giant bitmap with opened and closed walls stays at two bits a pixel", async () => {
  const { bitmap } = bitmapMaze("backtracker", 2600, 2600, 1);
  const slots = Array.from({ length: 50 }, (_, n) => [2 * n + 2, 1]);
  const edits = [0, 1].map((bit) => ({
    points: [slots.find((at) => bitAt(bitmap, ...at) === bit)],
    radius: 0,
    make: "opposite",
  }));
  const solution = await new Solver(bitmap).solve({ algorithm: "bfs", edits });
  expect(markingsOf(solution)).toHaveLength(2);
  const file = Buffer.concat(await tracedPicture(solution, DEFAULT_STYLE, "png", { source: "maze.png" }));
  expect([...file.subarray(24, 26)]).toEqual([2, 3]);
}, 60_000);

import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { linesOf } from "../../../src/cli/terminal";
import { toRaster } from "../../../src/image/convert";
import { decodePicture } from "../../../src/image/decode";
import { colourAt } from "../../../src/image/picture";
import { withVips } from "../../../src/image/vips/runtime";
import { solve } from "../../../src/library";
import { Solver } from "../../../src/solving/solver";
import { pngOf, sketch } from "../../support/bitmaps";
import { photograph } from "../../support/distort";
import { drawPrint } from "../../support/print";
import { encoded } from "../image/files";
import { mazeOf, scratchFile } from "./scratch";

const maze = mazeOf(10, 7, 5);
const mazeFile = () => scratchFile("maze.png", pngOf(maze.bitmap));
afterEach(() => vi.restoreAllMocks());

test("the library writes nothing unasked, gives the route, and rejects wrong options", async () => {
  const path = mazeFile();
  const { route, steps } = await solve(path);
  expect([route[0], route.at(-1), steps, readdirSync(dirname(path))]).toEqual([
    maze.start,
    maze.goal,
    maze.steps,
    ["maze.png"],
  ]);
  await expect(solve(path, { algorithm: "luck" })).rejects.toThrow(/algorithm must be one of/);
  await expect(solve(path, { start: "1,1" })).rejects.toThrow(/start must be/);
  await expect(solve(path, { route: true })).rejects.toThrow(/route must be/);
});

test("an export that is refused costs no other file", async () => {
  const path = scratchFile("maze.png", pngOf(sketch("#.####", "#....#", "#....#", "####.#")));
  const { status, message } = await solve(path, { save: true, export: `${path}.txt` });
  expect([status, readdirSync(dirname(path)).sort()]).toEqual(["error", ["maze.png", "maze.solved.png"]]);
  expect(message).toMatch(/export it as .svg/);
});

test.each([
  ["svg", {}],
  ["txt", {}],
  ["svg", { start: [140, 120], goal: [300, 260] }],
  ["txt", { start: [140, 120], goal: [300, 260] }],
])("a crooked photo exported as %s reads back as the same maze: %j", async (extension, ends) => {
  const { raster } = await drawPrint({
    seed: 3,
    style: "braid",
    columns: 14,
    rows: 11,
    wall: 4,
    corridor: 20,
    margin: 40,
  });
  const path = scratchFile(
    "photo.png",
    await encoded(photograph(raster, { seed: 1, turn: 0.08, tilt: 0.05, blur: 1 }).raster, "png"),
  );
  const exported = `${path}.${extension}`;
  const { cellSteps, facts } = await solve(path, {
    ...ends,
    analyze: true,
    export: exported,
    layers: extension === "txt" ? ["route"] : [],
  });
  expect(await solve(exported, { analyze: true })).toMatchObject({
    status: "solved",
    grid: [14, 11],
    cellSteps,
    facts,
  });
});

test("an export shows the route, and a maze with no grid is exported as SVG only", async () => {
  const path = scratchFile("rooms.png", pngOf(sketch("# ####", "#    #", "# ## #", "#  # #", "## # #", "#### #")));
  const { start } = await solve(path, { export: `${path}.svg` });
  const picture = toRaster(await decodePicture(readFileSync(`${path}.svg`)));
  const at = ([x, y]) =>
    colourAt(
      picture,
      Math.floor(((y + 0.5) * picture.height) / 6) * picture.width + Math.floor(((x + 0.5) * picture.width) / 6),
    );
  expect([start, [0, 0], [2, 3]].map(at)).toEqual([0xe6192d, 0x000000, 0xffffff]);
  expect((await solve(path, { export: `${path}.txt` })).message).toMatch(/rectangular grid/);
});

test("a replay is an enlarged animation that begins bare and ends on the route", async () => {
  const path = mazeFile();
  await solve(path, { replay: `${path}.gif` });
  const frames = await withVips("raster", (vips) => {
    const film = vips.Image.gifloadBuffer(readFileSync(`${path}.gif`), { n: -1, memory: true });
    const [count, scale] = [film.getInt("n-pages"), film.width / 21];
    const atCell = (frame) =>
      film.getpoint(Math.floor(1.5 * scale), frame * film.pageHeight + Math.floor(1.5 * scale)).slice(0, 3);
    return { scale, isLong: count > 20, colours: [0, count >> 1, count - 1].map(atCell) };
  });
  expect(frames).toEqual({
    scale: 47,
    isLong: true,
    colours: [
      [255, 255, 255],
      [0xa1, 0xd2, 0xff],
      [0xe6, 0x19, 0x2d],
    ],
  });
});

test("the distance layer darkens away from the start, and leaves what is cut off", async () => {
  const path = scratchFile("maze.png", pngOf(sketch("# #####", "#     #", "##### #", "# #   #", "### ###")));
  await solve(path, { layers: ["distance"], out: `${path}.png`, start: [1, 0], goal: [3, 4] });
  const picture = toRaster(await decodePicture(readFileSync(`${path}.png`)));
  const [near, middle, far, cutOff, wall] = [
    [1, 1],
    [5, 1],
    [3, 3],
    [1, 3],
    [0, 0],
  ].map(([x, y]) => picture.pixels[3 * (7 * y + x) + 1]);
  expect([cutOff > near, near > middle, middle > far, cutOff, wall]).toEqual([true, true, true, 255, 0]);
});

test("a guess is told as one, is saved with its route, and meets no requirement", async () => {
  const { solve: surely } = Solver.prototype;
  vi.spyOn(Solver.prototype, "solve").mockImplementation(async function (choices) {
    const solution = await surely.call(this, choices);
    const doubt = { status: "uncertain", message: "A wall is unclear.", doubts: [{ about: "wall", at: [4, 5] }] };
    return { ...solution, outcome: { ...solution.outcome, ...doubt } };
  });
  const path = mazeFile();
  const report = await solve(path, { save: true, route: `${path}.json`, require: "perfect" });
  expect(readdirSync(dirname(path)).sort()).toEqual(["maze.png", "maze.png.json", "maze.solved.png"]);
  expect(
    linesOf({ ...report, source: "a", output: "b", facts: { cells: 70, note: "Some walls are unclear." } }),
  ).toEqual([
    "a: uncertain. A wall is unclear.",
    `  the best guess takes ${maze.steps} pixel steps of a 10 x 7 grid`,
    "  in doubt at 4,5",
    "  cells: 70",
    "  Some walls are unclear.",
    "  the requirement is not met",
    "  saved b",
  ]);
});

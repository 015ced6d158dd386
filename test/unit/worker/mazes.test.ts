import { expect, test, vi } from "vitest";
import { openDocument } from "../../../src/documents/solve-document";
import { toRaster } from "../../../src/image/convert";
import { countPages } from "../../../src/image/decode";
import { encodePicture } from "../../../src/image/encode";
import { Pdf } from "../../../src/image/pdf";
import { tiffPageOf, writeTiffPages } from "../../../src/image/write-tiff-pages";
import { findFlaws } from "../../../src/search/flaws";
import { factsOf } from "../../../src/solving/questions";
import { Solver } from "../../../src/solving/solver";
import { Stopwatch } from "../../../src/solving/stages";
import { Mazes } from "../../../src/worker/mazes";
import { flawsIn } from "../../../src/worker/scene";
import { bitmapMaze, STYLES, setBit } from "../../support/bitmaps";
import { pdfOf, wallsAt } from "../../support/documents";

const RED = 0xff0000;
const planOf = (...corrections) => ({ algorithm: "bfs", corrections });
const bitmapOf = (seed) => bitmapMaze("kruskal", 10, 10, seed).bitmap;

async function open(pieces) {
  const stopwatch = new Stopwatch();
  const document = await openDocument(Buffer.concat(pieces), stopwatch);
  return { mazes: new Mazes(document, stopwatch), decode: vi.spyOn(document, "page") };
}

test("a correction decodes only its own page again, and the copy is what a fresh solve would make", async () => {
  const tiff = writeTiffPages([1, 2, 3].map((seed) => tiffPageOf(toRaster(bitmapOf(seed)))));
  const { mazes, decode } = await open(tiff);
  const { listed, copy } = await mazes.solveAll(planOf(), RED);
  const finished = async (copy) => Buffer.concat(await copy.finish({ source: "a.tif" }));
  const before = await finished(copy);
  decode.mockClear();

  const plan = planOf({ maze: listed[1].id, start: [1, 1], goal: [3, 3] });
  const corrected = await mazes.solveAll(plan, RED);
  expect(decode.mock.calls).toEqual([[2]]);
  expect(corrected.listed).toMatchObject([listed[0], { report: { goal: [3, 3] } }, listed[2]]);
  const after = await finished(corrected.copy);
  expect(await countPages(after)).toBe(3);
  expect(after.equals(before)).toBe(false);
  expect(after.equals(await finished((await (await open(tiff)).mazes.solveAll(plan, RED)).copy))).toBe(true);
});

test("corrections that name no maze keep a picture of several whole, as it was when they were made", async () => {
  const pdf = await Pdf.open(pdfOf([wallsAt(bitmapOf(1), 60, 760, 16) + wallsAt(bitmapOf(2), 60, 400, 16)]));
  const { mazes } = await open(await encodePicture(toRaster(pdf.render(0)), "png"));
  expect((await mazes.solveAll(planOf(), RED)).listed).toHaveLength(2);
  const { listed } = await mazes.solveAll(planOf({ start: [142, 190], goal: [440, 490] }), RED);
  expect(listed).toMatchObject([{ id: undefined, report: { status: "solved" } }]);
  expect((await mazes.solveAll(planOf(), RED)).listed).toHaveLength(2);
});

test.each(STYLES)("the flaws of a %s maze agree with its facts", async (style) => {
  const { bitmap } = bitmapMaze(style, 12, 12, 4);
  for (let x = 0; x < bitmap.width; x++) setBit(bitmap, x, 6, 0);
  const solution = await new Solver(bitmap).solve({ algorithm: "bfs" });
  const [{ loop, cutOff }, facts] = [flawsIn(solution), factsOf(solution)];
  expect(cutOff).toHaveLength(facts.unreachableCells);
  expect(loop.length > 0).toBe(facts.loops > 0);
  if (!loop.length) return;
  expect(loop.at(-1)).toEqual(loop[0]);
  expect(new Set(loop.map(String)).size).toBe(loop.length - 1);
});

test("a loop is followed through a tunnel", () => {
  // Three cells by two in a ring, whose top middle cell lies in the storey below.
  const cells = Uint8Array.of(3, 0, 6, 9, 5, 12, 0, 5, 0, 0, 0, 0);
  const maze = { columns: 3, rows: 2, cells, ramps: new Set([4 * 0, 4 * 7 + 2, 4 * 7, 4 * 2 + 2]), floorCells: 7 };
  const { loop, cutOff } = findFlaws(maze, [], () => true, 100);
  expect([loop.slice(1).sort(), cutOff]).toEqual([[0, 2, 3, 4, 5, 7], [1]]);
});

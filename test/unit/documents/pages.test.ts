import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findDrawings } from "../../../src/documents/find-drawings";
import { toRaster } from "../../../src/image/convert";
import { countPages, decodePicture } from "../../../src/image/decode";
import { Pdf } from "../../../src/image/pdf";
import { bitAt, colourAt } from "../../../src/image/picture";
import { tiffPageOf, writeTiffPages } from "../../../src/image/write-tiff-pages";
import { solve } from "../../../src/library";
import { bitmapFrom, setBit } from "../../support/bitmaps";
import { pdfOf, wallsAt } from "../../support/documents";
import { encoded, raster, times } from "../image/files";
import { mazeOf, scratchFile } from "./scratch";

const [one, two, three] = [mazeOf(12, 12, 1), mazeOf(15, 15, 2), mazeOf(10, 10, 3, "braid")];
const ONE = wallsAt(one.bitmap, 60, 760, 16);
const THREE_MAZES = ONE + wallsAt(two.bitmap, 300, 780, 16) + wallsAt(three.bitmap, 80, 400, 16);
const WORDS = times(
  30,
  (i) => `BT /F 12 Tf 60 ${780 - 16 * i} Td (This page is about mazes, but it has none to solve: ${i}) Tj ET\n`,
).join("");
const solved = ({ cellSteps, grid }, more?) => ({ status: "solved", cellSteps, grid, ...more });
const rendered = async (pdf, page = 0) => (await Pdf.open(pdf)).render(page);
const pngOfPage = async (content) => encoded(toRaster(await rendered(pdfOf([content]))), "png");
function expectTraced(picture, mazes) {
  const pixels = toRaster(picture);
  for (const [x, y] of mazes.flatMap(({ route }) => route)) {
    expect(colourAt(pixels, Math.round(y) * picture.width + Math.round(x))).toBe(0xe6192d);
  }
}

describe("several mazes in a picture", () => {
  test("are each solved, in reading order, and traced in one copy", async () => {
    const report = await solve(scratchFile("page.png", await pngOfPage(`${THREE_MAZES} 20 20 555 802 re S`)), {
      save: true,
    });
    expect(report).toMatchObject({ ...solved(two), mazes: [one, two, three].map((maze) => solved(maze)) });
    const expected = [60, 842 - 760, 192, 192].map((points) => (points * 150) / 72);
    for (const [i, pixels] of expected.entries()) expect(Math.abs(report.mazes[0].box[i] - pixels)).toBeLessThan(20);
    expectTraced(await decodePicture(readFileSync(report.output)), report.mazes);
  });

  test("given points choose one", async () => {
    const png = await pngOfPage(THREE_MAZES);
    const { start, goal } = (await solve(png)).mazes[2];
    const report = await solve(png, { start: goal, goal: start });
    expect([report.cellSteps, report.mazes, report.route[0][1] > report.route.at(-1)[1]]).toEqual([
      three.cellSteps,
      undefined,
      true,
    ]);
  });

  test("are not solved unless all are", async () => {
    const sealed = mazeOf(10, 10, 4).bitmap;
    for (let x = 0; x < sealed.width; x++) setBit(sealed, x, 10, 0);
    const report = await solve(await pngOfPage(ONE + wallsAt(sealed, 80, 400, 16)), { require: "unique" });
    expect(report).toMatchObject({
      status: report.mazes[1].status,
      steps: report.mazes[0].steps,
      requirementMet: false,
    });
    expect(report.mazes.map(({ status }) => status)).toEqual(["solved", expect.stringMatching(/no-route|uncertain/)]);
  });

  test.each([
    ["a frame", "20 20 555 802 re S"],
    [
      "a table",
      wallsAt(
        bitmapFrom(13, 13, (x, y) => x % 2 && y % 2),
        320,
        400,
        24,
      ),
    ],
    [
      "a drawing",
      `${times(5, (i) => `${300 + 15 * i} 200 m 380 ${420 - 30 * i} 460 ${420 - 30 * i} ${520 - 15 * i} 200 c`).join(" ")} 300 200 m 520 200 l S`,
    ],
    [
      "a legend",
      `300 200 180 120 re S ${times(5, (i) => `BT /F 14 Tf 310 ${300 - 20 * i} Td (Key to the symbol ${i}) Tj ET`).join(" ")}`,
    ],
  ])("%s is no second maze", async (_, content) => {
    expect((await solve(await pngOfPage(`${ONE} ${content}`))).mazes).toBeUndefined();
  });

  test("islands are not drawings of their own, even where each could be a maze", async () => {
    const mazeAround = mazeOf(32, 20, 1).bitmap;
    const walls = bitmapFrom(
      65,
      41,
      (x, y) => (y > 8 && y < 32 && x % 32 > 4 && x % 32 < 28) || bitAt(mazeAround, x, y),
    );
    const islands = [0, 32].map((x) => wallsAt(mazeOf(10, 10, x).bitmap, 40 + 8 * (x + 6), 700 - 8 * 10, 16));
    const between = times(12, (i) => `280 ${620 - 14 * i} m 312 ${620 - 14 * i} l S`).join(" ");
    expect(
      findDrawings(await rendered(pdfOf([wallsAt(walls, 40, 700, 16) + islands.join("") + between]))),
    ).toHaveLength(1);
  });

  test("a lone maze is one drawing, though its route parts its walls in two", async () => {
    for (let seed = 0; seed < 12; seed++) {
      const page = await rendered(pdfOf([wallsAt(mazeOf(6 + seed, 6 + seed, seed).bitmap, 40, 700, 28)]));
      expect(findDrawings(page)).toHaveLength(1);
    }
  });
});

describe("a PDF", () => {
  const BOOK = pdfOf([WORDS, ONE, "", wallsAt(two.bitmap, 60, 780, 16) + wallsAt(three.bitmap, 80, 400, 16)]);

  test("has every page solved, and its copy is the same pages with routes added", async () => {
    const path = scratchFile("book.pdf", BOOK);
    const { output, mazes } = await solve(path, { save: true });
    expect(mazes).toMatchObject([
      solved(one, { page: 2, facts: { onlyRoute: true } }),
      solved(two, { page: 4 }),
      solved(three, { page: 4 }),
    ]);
    const copy = readFileSync(output);
    expect([(await Pdf.open(copy)).pageCount, copy.includes("/Image"), copy.includes("Helvetica")]).toEqual([
      4,
      false,
      true,
    ]);
    expect(Buffer.from(toRaster(await rendered(copy)).pixels).equals(toRaster(await rendered(BOOK)).pixels)).toBe(true);
    expectTraced(await rendered(copy, 3), mazes.slice(1));
    expect(await solve(output, { save: true })).toMatchObject({
      source: path,
      output: path.replace(".pdf", ".solved.pdf"),
    });
  });

  test("takes its routes in the right place on a page that is turned, cropped and scaled", async () => {
    const pdf = pdfOf([`1.2 0 0 1.2 0 -150 cm ${ONE}`], { page: "/Rotate 90/CropBox[30 300 500 820]" });
    const report = await solve(scratchFile("turned.pdf", pdf), { save: true });
    expect(report).toMatchObject(solved(one, { page: 1 }));
    expectTraced(await rendered(readFileSync(report.output)), [report]);
  });

  test("gives one page when asked", async () => {
    expect(await solve(BOOK, { page: 2 })).toMatchObject(solved(one, { page: 2 }));
    expect((await solve(BOOK, { page: 1 })).status).toBe("not-a-maze");
    expect((await solve(BOOK, { page: 5 })).message).toMatch(/no page 5/);
  });

  const LOCK = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${"ab".repeat(32)}>/U<${"cd".repeat(32)}>>>`;
  test.each([
    ["cut short", BOOK.subarray(0, -400), /truncated/],
    ["of nothing", Buffer.from("%PDF-1.4\nrubbish\n%%EOF"), /corrupted/],
    ["with a password", pdfOf([ONE], { trailer: LOCK }), /password/],
    ["of 1001 pages", pdfOf(times(1001, () => "")), /limit is 1000/],
  ])("%s is refused by name", async (_, pdf, message) => {
    expect(await solve(pdf)).toMatchObject({ status: "error", message: expect.stringMatching(message) });
  });
});

test("a TIFF's pages are solved, and those with mazes are traced in a TIFF", async () => {
  const pictures = [await rendered(pdfOf([ONE])), raster(50, 51, 3, () => 250), two.bitmap];
  const path = scratchFile(
    "scan.tif",
    Buffer.concat(writeTiffPages(pictures.map((picture) => tiffPageOf(toRaster(picture))))),
  );
  const { output, mazes } = await solve(path, { save: true });
  expect(mazes).toMatchObject([solved(one, { page: 1 }), solved(two, { page: 3 })]);
  const copy = readFileSync(output);
  expect(await countPages(copy)).toBe(2);
  for (const page of [0, 1]) expectTraced(await decodePicture(copy, page), [mazes[page]]);
  expect((await decodePicture(copy)).density.map(Math.round)).toEqual([150, 150]);
  expect((await solve(path, { save: true })).output).toBe(path.replace(".tif", ".solved.tif"));
  expect((await solve(path, { save: true, page: 3 })).output).toBe(path.replace(".tif", ".solved.png"));
});

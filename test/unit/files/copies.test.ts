import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { openDocument, solvePages } from "../../../src/documents/solve-document";
import { DEFAULT_STYLE } from "../../../src/drawing/style";
import { diskFolder, saveAs } from "../../../src/files/disk";
import { saveBeside } from "../../../src/files/outputs";
import { decodePicture } from "../../../src/image/decode";
import { provenanceOf, withTrailer } from "../../../src/image/provenance";
import { Stopwatch } from "../../../src/solving/stages";
import { removeTraced, saveTraced } from "../../../src/worker/traced-copy";
import { bitmapMaze, pngOf, seededRandom } from "../../support/bitmaps";
import { encoded, png, raster } from "../image/files";

vi.mock("node:fs", { spy: true });

let directory = "";
const at = (name) => join(directory, name);
const listing = () => fs.readdirSync(directory).sort();
const folder = () => ({ ...diskFolder(directory), pathOf: (name) => name });
async function save(corrector?) {
  const stopwatch = new Stopwatch();
  const document = await openDocument(fs.readFileSync(at("maze.png")), stopwatch);
  const copy = document.newCopy(DEFAULT_STYLE);
  for await (const { page, answers } of solvePages(document, { algorithm: "bfs" }, stopwatch)) copy.add(page, answers);
  return saveTraced({ folder: folder(), name: "maze.png", stopwatch }, copy, corrector);
}

beforeEach(() => {
  directory = fs.mkdtempSync(join(tmpdir(), "solve-maze-"));
  fs.writeFileSync(at("maze.png"), pngOf(bitmapMaze("kruskal", 6, 6, 1).bitmap));
});
afterEach(() => {
  vi.resetAllMocks();
  vi.unstubAllGlobals();
  fs.rmSync(directory, { recursive: true });
});

test("a corrected copy yields only to the same corrections, and is nobody's once they are cleared", async () => {
  expect(await save()).toBe("maze.solved.png");
  expect(await save({ id: "a", hasCorrections: true })).toBe("maze.solved.png");
  expect(await save()).toBe("maze.solved-2.png");
  expect(await save({ id: "b", hasCorrections: false })).toBe("maze.solved-2.png");
  expect(await save({ id: "a", hasCorrections: false })).toBe("maze.solved.png");
  expect(await save()).toBe("maze.solved.png");
});

test("removing takes our own untouched copies, and nobody's work", async () => {
  fs.copyFileSync(at("maze.png"), at("maze.solved.png"));
  await save({ id: "a", hasCorrections: true });
  await save();
  await removeTraced(folder(), "maze.png");
  expect(listing()).toEqual(["maze.png", "maze.solved-2.png", "maze.solved.png"]);
  await removeTraced(folder(), "maze.png", "a");
  expect(listing()).toEqual(["maze.png", "maze.solved.png"]);
});

describe.each(["png", "jpeg"])("a %s copy that was drawn on is the user's", (format) => {
  const shade = (level) => raster(16, 16, 1, () => level);

  test("though our comment and seal survived", async () => {
    const [ours, plain] = [await encoded(shade(0), format, { source: "a" }), await encoded(shade(0), format)];
    const at = format === "png" ? 33 : 2;
    const drawn = await encoded(shade(200), format);
    const kept = Buffer.concat([ours.subarray(0, at + ours.length - plain.length), drawn.subarray(at)]);
    expect([provenanceOf(ours), provenanceOf(kept)]).toEqual([{ source: "a" }, { source: "a", keeper: "user" }]);
  });

  test("though our comment alone survived", async () => {
    const ours = await encoded(shade(0), format, { source: "a" });
    const [end, rest] =
      format === "png"
        ? [ours.indexOf("mzSL") - 4, png({ width: 1, height: 1, scanlines: [0, 0] }).subarray(33)]
        : [ours.indexOf("ffef", 0, "hex"), Buffer.from("\xff\xe0\0\x10JFIF\0", "latin1")];
    expect(provenanceOf(Buffer.concat([ours.subarray(0, end), rest]))).toEqual({ source: "a", keeper: "user" });
  });
});

test.each([
  ["palette.png", "maze.png", "png", "maze.solved.png"],
  ["colour.png", "maze.png", "png", "maze.solved.png"],
  ["photo.jpg", "maze.jpg", "jpeg", "maze.solved.jpg"],
])("%s, written by version 0.1.0, opens and is known as ours", async (stored, source, format, name) => {
  fs.copyFileSync(join(import.meta.dirname, "version-1", stored), at(name));
  expect(await decodePicture(fs.readFileSync(at(name)))).toMatchObject({ width: 13, height: 13 });
  expect(await saveBeside(folder(), source, format, [Buffer.from("new")])).toBe(name);
});

test.skipIf(process.platform === "win32").each([0o600, 0o666])("a replaced file keeps mode %d", async (mode) => {
  const copy = at(await save());
  fs.chmodSync(copy, mode);
  await save();
  expect(fs.statSync(copy).mode & 0o777).toBe(mode);
  saveAs(copy, [], at("maze.png"));
  expect(fs.statSync(copy).mode & 0o777).toBe(mode);
});

test("the search for a name ends where every name seems taken", async () => {
  const crowded = { ...folder(), peek: async () => new Uint8Array() };
  await expect(saveBeside(crowded, "maze.png", "png", [])).rejects.toThrow(/names after it are taken/);
});

test("on Windows, a rename waits for a scanner to let go", () => {
  vi.stubGlobal("process", { ...process, platform: "win32" });
  const held = () => {
    throw Object.assign(new Error("held"), { code: "EPERM" });
  };
  vi.mocked(fs.renameSync).mockImplementationOnce(held).mockImplementationOnce(held);
  saveAs(at("out.png"), [Buffer.from("new")], at("maze.png"));
  expect(fs.readFileSync(at("out.png"), "utf8")).toBe("new");
});

test("on a share where every inode is 0, only the source is the source", () => {
  fs.writeFileSync(at("out.png"), "old");
  vi.mocked(fs.statSync).mockImplementation((path, options) => Object.assign(fs.lstatSync(path, options), { ino: 0n }));
  saveAs(at("out.png"), [Buffer.from("new")], at("maze.png"));
  expect(fs.readFileSync(at("out.png"), "utf8")).toBe("new");
  expect(() => saveAs(`${directory}/./maze.png`, [], at("maze.png"))).toThrow(/never overwritten/);
});

test("a trailer gives back any name, and no damage to it throws or passes for untouched", () => {
  const source = `迷路 "é" \\ 100%\n\u007f🌀.txt`;
  const file = Buffer.concat(withTrailer([Buffer.from("###\n")], { source }, Buffer.from("%%EOF\n")));
  expect(provenanceOf(file)).toEqual({ source });
  const random = seededRandom(1);
  for (let run = 0; run < 5000; run++) {
    const damaged = Buffer.from(file);
    damaged[random(file.length)] ^= 1 + random(255);
    expect(provenanceOf(damaged)).not.toEqual({ source });
  }
});

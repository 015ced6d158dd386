import { spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PNG } from "pngjs";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { toRaster } from "../../../src/image/convert";
import { decodePicture } from "../../../src/image/decode";
import { bitmapMaze, plainDistances, pngOf, sketch } from "../../support/bitmaps";
import { encoded } from "../image/files";

const CLI = resolve("dist/cli.js");
const { bitmap, start, goal } = bitmapMaze("braid", 15, 10, 1);
const MAZE = pngOf(bitmap);
const STEPS = plainDistances(bitmap, start).get(`${goal}`);
const SEALED = pngOf(sketch("#.###", "#...#", "#####", "#...#", "###.#"));
const isPosix = process.platform !== "win32";

let folder = "";
const put = (name, bytes) => fs.writeFileSync(join(folder, name), bytes);
const get = (name) => fs.readFileSync(join(folder, name));
const listing = () => fs.readdirSync(folder).sort();
const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: "utf8" });
function solve(...args) {
  const { status, stdout } = run(...args, "--json");
  const reports = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { exit: status, reports, ...reports[0] };
}

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "solve-maze-"));
  put("maze.png", MAZE);
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

describe("reports", () => {
  test("a solved maze", () => {
    expect(solve("maze.png", "--route", "route.json", "--analyze")).toMatchObject({
      ...{
        exit: 0,
        source: "maze.png",
        output: "maze.solved.png",
        status: "solved",
        width: 31,
        height: 21,
        start,
        goal,
      },
      ...{ steps: STEPS, unit: "pixel", grid: [15, 10], repairs: [], facts: { perfect: false, cells: 150 } },
    });
    const corners = JSON.parse(get("route.json"));
    expect([corners[0], corners.at(-1)]).toEqual([start, goal]);
  });

  test("plain text, with nothing on standard error when that is no terminal", () => {
    expect(run("maze.png")).toMatchObject({
      stdout: `maze.png: solved in ${STEPS} pixel steps of a 15 x 10 grid\n  saved maze.solved.png\n`,
      stderr: "",
    });
  });

  test("--color and --layers decide what is drawn, and --no-save writes only what is named", () => {
    run("maze.png", "--color", "#123456", "--layers", "route,explored", "--out", "out.png");
    const { data } = PNG.sync.read(get("out.png"));
    const colours = new Set(data.toString("hex").match(/.{8}/g));
    expect([data.toString("hex", 4 * start[0], 4 * start[0] + 3), colours.has("a1d2ffff")]).toEqual(["123456", true]);
    run("maze.png", "--no-save", "--route", "route.svg");
    expect(listing()).toEqual(["maze.png", "out.png", "route.svg"]);
    expect(get("route.svg").toString()).toMatch(/^<svg .*width="31" height="21"/);
  });

  test("a reader that stops early, such as head, is no error", async () => {
    put("other.png", MAZE);
    const child = spawn(process.execPath, [CLI, ".", "--json"], { cwd: folder });
    child.stdout.destroy();
    expect(await new Promise((done) => child.on("exit", done))).toBe(0);
  });

  test("no route exits with 1 and saves what was reached, but no route file", () => {
    put("sealed.png", SEALED);
    expect(solve("sealed.png", "--route", "route.json")).toMatchObject({ exit: 1, status: "no-route" });
    expect(listing()).toEqual(["maze.png", "sealed.png", "sealed.solved.png"]);
  });

  test.each([
    [["missing.png"], /no such file/],
    [["maze.png", "--start", "31,0"], /outside the 31 x 21 picture/],
    [["maze.png", "--goal", "-1,5"], /outside the 31 x 21 picture/],
    [["maze.png", "--out", join("nowhere", "out.png")], /Could not write/],
  ])("%j is an error that names its cause", (args, cause) => {
    expect(solve(...args)).toMatchObject({ exit: 2, status: "error", message: expect.stringMatching(cause) });
    expect(listing()).toEqual(["maze.png"]);
  });

  test.each([
    [[]],
    [["maze.png", "--start", "here"]],
    [["maze.png", "--algorithm", "luck"]],
    [["maze.png", "--layers", "clouds"]],
    [["maze.png", "--out", "out.doc"]],
    [["maze.png", "--export", "out.png"]],
    [["maze.png", "--page", "0"]],
    [["maze.png", "-"]],
    [["maze.png", "maze.png", "--out", "out.png"]],
    [["maze.png", "--out", "same.png", "--route", "same.png"]],
  ])("%j is wrong usage", (args) => {
    expect(run(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("error") });
    expect(listing()).toEqual(["maze.png"]);
  });

  test("a folder is solved in order, past a bad file and without our own outputs", () => {
    put("broken.png", MAZE.subarray(0, 60));
    put("notes.txt", "not a picture");
    put("sealed.png", SEALED);
    run("maze.png");
    const { exit, reports } = solve(".");
    expect(exit).toBe(2);
    expect(reports.map(({ source, status }) => `${source} ${status}`)).toEqual([
      "broken.png error",
      "maze.png solved",
      "sealed.png no-route",
    ]);
  });
});

describe("a generator's checks", () => {
  const CLOSED = "#####\n#   #\n# # #\n# # #\n#####\n";
  const LOOP = "# ###\n#   #\n# # #\n#   #\n### #\n";
  const TREE = "# ###\n#   #\n# ###\n#   #\n### #\n";
  const piped = (input, ...args) =>
    spawnSync(process.execPath, [CLI, "-", ...args], { cwd: folder, input, encoding: "utf8" });

  test.each([
    [CLOSED, "perfect", 0],
    [CLOSED, "unique", 1],
    [LOOP, "perfect", 1],
    [LOOP, "unique", 1],
    [TREE, "unique", 0],
    ["No maze", "perfect", 1],
    ["", "perfect", 2],
  ])("%j with --require %s exits with %i", (text, fact, status) => {
    expect(piped(text, "--require", fact).status).toBe(status);
  });

  test("standard input saves only what is named", () => {
    expect(JSON.parse(piped(MAZE, "--json").stdout)).toMatchObject({ source: "-", steps: STEPS });
    expect(listing()).toEqual(["maze.png"]);
    piped(TREE, "--out", "tree.txt");
    expect(get("tree.txt").toString()).toMatch(/^#\*###\n#\* {2}#\n/);
    expect(piped(MAZE, "--out", "maze.txt")).toMatchObject({ status: 2, stderr: expect.stringContaining("same kind") });
  });

  test("each of several mazes is listed, so that a faulty one stands out", () => {
    expect(piped(`${TREE}\n${LOOP}`).stdout.split("\n")).toEqual([
      "-: 2 mazes: 2 solved",
      "  1: solved in 6 pixel steps of a 2 x 2 grid, the only route",
      "  2: solved in 6 pixel steps of a 2 x 2 grid, NOT the only route",
      "",
    ]);
  });
});

describe("other people's machines", () => {
  test("PowerShell's space stands for a comma", () => {
    expect(solve("maze.png", "--start", "3 1", "--layers", "route walls")).toMatchObject({ exit: 0, start: [3, 1] });
  });

  test("a pattern that the shell left alone is matched, and a folder's macOS twins are passed over", () => {
    put("b (1).PNG", MAZE);
    put("._maze.png", "\0\x05\x16\x07");
    const sourcesOf = (path) => solve(path).reports.map(({ source }) => source);
    for (const path of ["*.png", "*.png", "."]) expect(sourcesOf(path)).toEqual(["b (1).PNG", "maze.png"]);
    expect(sourcesOf("b (?).*G")).toEqual(["b (1).PNG"]);
    expect(solve("*.gif")).toMatchObject({ exit: 2, message: expect.stringContaining("no such file") });
  });

  test("a copy prints at its source's size", async () => {
    put("maze.png", await encoded({ ...toRaster(bitmap), density: [300, 300] }, "png"));
    expect((await decodePicture(get(solve("maze.png").output))).density.map(Math.round)).toEqual([300, 300]);
  });
});

describe("files", () => {
  test("a new solve replaces its own output and never a user's file", () => {
    put("maze.solved.png", SEALED);
    expect([solve("maze.png").output, solve("maze.png").output]).toEqual(["maze.solved-2.png", "maze.solved-2.png"]);
    expect(get("maze.solved.png")).toEqual(SEALED);
  });

  test.each(["--out", "--route"])("what %s calls maze.solved.png is kept", (flag) => {
    run("maze.png", flag, "maze.solved.png", "--color", "#123456");
    const named = get("maze.solved.png");
    expect(solve("maze.png").output).toBe("maze.solved-2.png");
    expect(get("maze.solved.png")).toEqual(named);
  });

  test("--route never takes the place of that run's own picture", () => {
    const { output } = solve("maze.png", "--route", "maze.solved.png");
    expect([PNG.sync.read(get(output)).width, JSON.parse(get("maze.solved.png"))[0]]).toEqual([31, start]);
  });

  test("sources that share a stem keep separate results, even when solved at once", async () => {
    const names = ["maze.png", "maze.bmp", "maze.gif"];
    for (const name of names) put(name, MAZE);
    const solving = [...names, ...names].map((name) => spawn(process.execPath, [CLI, name], { cwd: folder }));
    expect(await Promise.all(solving.map((child) => new Promise((done) => child.on("exit", done))))).toEqual([
      0, 0, 0, 0, 0, 0,
    ]);
    expect(new Set(names.map((name) => solve(name).output)).size).toBe(3);
    expect(listing()).toHaveLength(6);
  });

  test("solving a traced copy solves its source, or says that the source is gone", () => {
    run("maze.png");
    expect(solve("maze.solved.png")).toMatchObject({ source: "maze.png", output: "maze.solved.png", steps: STEPS });
    fs.rmSync(join(folder, "maze.png"));
    expect(solve("maze.solved.png")).toMatchObject({
      exit: 2,
      message: expect.stringContaining("traced copy of maze.png"),
    });
  });

  test.each(["--out", "--route"])("%s overwrites anything but the source, under any name", (flag) => {
    fs.linkSync(join(folder, "maze.png"), join(folder, "hard.png"));
    if (isPosix) fs.symlinkSync("maze.png", join(folder, "soft.png"));
    for (const name of listing()) expect(solve("maze.png", flag, name)).toMatchObject({ exit: 2, status: "error" });
    expect(get("maze.png")).toEqual(MAZE);
    put("mine.png", "old");
    expect(solve("maze.png", flag, "mine.png").exit).toBe(0);
    expect(get("mine.png").toString()).not.toBe("old");
  });

  test.runIf(isPosix)("a write that runs out of room leaves the earlier output whole, and nothing else", () => {
    put("maze.png", pngOf(bitmapMaze("kruskal", 150, 150, 1).bitmap));
    run("maze.png");
    const before = get("maze.solved.png");
    const limited = spawnSync("sh", ["-c", 'ulimit -f 2; exec "$@"', "sh", process.execPath, CLI, "maze.png"], {
      cwd: folder,
      encoding: "utf8",
    });
    expect(limited).toMatchObject({ status: 2, stderr: expect.stringContaining("file too large") });
    expect([listing(), get("maze.solved.png")]).toEqual([["maze.png", "maze.solved.png"], before]);
  });

  test("the draft of a killed process is cleared away by a later solve", () => {
    put(".maze-solver-old.part", "half");
    fs.utimesSync(join(folder, ".maze-solver-old.part"), 0, 0);
    run("maze.png");
    expect(listing()).toEqual(["maze.png", "maze.solved.png"]);
  });

  test("an odd name stays text", () => {
    const stem = isPosix ? `a "b" 'c' #1 100% <img src=x> $(id) 迷路` : "a 'c' #1 100% 迷路";
    put(`${stem}.PNG`, MAZE);
    expect([solve(`${stem}.PNG`).output, solve(`${stem}.PNG`).output]).toEqual([
      `${stem}.solved.png`,
      `${stem}.solved.png`,
    ]);
  });
});

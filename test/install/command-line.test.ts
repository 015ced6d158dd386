import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { manifest, ROOT } from "../../scripts/project.mjs";
import { bitmapMaze } from "../support/bitmaps";
import { pdfOf, wallsAt } from "../support/documents";
import { folderElsewhere } from "./elsewhere";

const shell = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "the packed tarball"(folder) {
    shell(`npm pack --pack-destination "${folder}"`, ROOT);
    return `./${manifest.name}-${manifest.version}.tgz`;
  },
  "a local git URL": () => `git+${pathToFileURL(ROOT)}`,
};

const LIBRARY_USE = `import { type Report, solve } from "maze-solver";
const { status, grid, route = [] }: Report = await solve("book.pdf", { algorithm: "astar" });
// @ts-expect-error
() => solve("book.pdf", { algorithm: "luck" });
console.log(status, String(grid), route.length > 2, (await solve("turned.heic")).width);`;

test.each(Object.keys(SOURCES))("installed from %s, solve-maze solves a photo and the library a PDF", (source) => {
  const folder = folderElsewhere();
  writeFileSync(join(folder, "package.json"), "{}");
  shell(`npm install --no-audit --no-fund "${SOURCES[source](folder)}"`, folder);
  const solveMaze = (args) => shell(`${join("node_modules", ".bin", "solve-maze")} ${args}`, folder);

  expect(JSON.parse(solveMaze("photo.jpg --json"))).toMatchObject({ status: "solved", unit: "cell" });
  expect(existsSync(join(folder, "photo.solved.jpg"))).toBe(true);
  expect(solveMaze("--version").trim()).toBe(manifest.version);
  expect(solveMaze("--help")).toMatch(/Examples:\s+solve-maze /);

  const dist = readdirSync(join(folder, "node_modules", manifest.name, "dist"));
  expect(dist.sort()).toEqual([
    "THIRD-PARTY-NOTICES.txt",
    "cli.js",
    "heif",
    "library.js",
    "onnx",
    "partner.js",
    "pdfium",
    "segmenter.onnx",
    "types",
    "vips",
    "worker.js",
  ]);

  writeFileSync(join(folder, "book.pdf"), pdfOf([wallsAt(bitmapMaze("kruskal", 12, 12, 1).bitmap, 60, 760, 16)]));
  copyFileSync(join(ROOT, "test/unit/image/turned.heic"), join(folder, "turned.heic"));
  writeFileSync(join(folder, "use.mts"), LIBRARY_USE);
  const tsc = `node "${join(ROOT, "node_modules/typescript/bin/tsc")}"`;
  shell(`${tsc} use.mts --strict --module nodenext --target es2022`, folder);
  expect(shell("node use.mjs", folder).trim()).toBe("solved 12,12 true 64");
});

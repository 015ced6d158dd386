import { execSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { manifest, ROOT } from "../../scripts/project.mjs";
import { folderElsewhere } from "./elsewhere";

const shell = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "the packed tarball"(folder) {
    shell(`npm pack --pack-destination "${folder}"`, ROOT);
    return `./${manifest.name}-${manifest.version}.tgz`;
  },
  "a local git URL": () => `git+${pathToFileURL(ROOT)}`,
};

test.each(Object.keys(SOURCES))("solve-maze installed from %s solves a photo", (source) => {
  const folder = folderElsewhere();
  writeFileSync(join(folder, "package.json"), "{}");
  shell(`npm install --no-audit --no-fund "${SOURCES[source](folder)}"`, folder);
  const solveMaze = (args) => shell(`${join("node_modules", ".bin", "solve-maze")} ${args}`, folder);

  expect(JSON.parse(solveMaze("photo.jpg --json"))).toMatchObject({ status: "solved", unit: "cell" });
  expect(existsSync(join(folder, "photo.solved.jpg"))).toBe(true);
  expect(solveMaze("--version").trim()).toBe(manifest.version);
  expect(solveMaze("--help")).toMatch(/Examples:\s+solve-maze /);

  const dist = readdirSync(join(folder, "node_modules", manifest.name, "dist"));
  expect(dist.sort()).toEqual(["THIRD-PARTY-NOTICES.txt", "cli.js", "heif", "pdfium", "vips"]);
});

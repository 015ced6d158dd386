import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import JSZip from "jszip";
import { expect, test } from "vitest";
import { manifest, ROOT, VSIX } from "../../scripts/project.mjs";
import { SOURCE_EXTENSIONS } from "../../src/files/outputs";

const PAGE = "media/extension-page.md";

test("the .vsix is under 15 MB", () => {
  expect(statSync(VSIX).size).toBeLessThan(15_000_000);
});

test("the .vsix holds what runs, its icon and its papers, and nothing else", async () => {
  const files = Object.keys((await JSZip.loadAsync(readFileSync(VSIX))).files).flatMap(
    (path) => /^extension\/(.+)/.exec(path)?.[1] ?? [],
  );
  const isPageOrWalkthrough = (file) => /^(dist\/panel\/[\w-]+\.(js|css|ttf)|media\/walkthrough\/\w+\.png)$/.test(file);
  expect(files.filter((file) => !isPageOrWalkthrough(file)).sort()).toEqual([
    "LICENSE.txt",
    "changelog.md",
    "dist/THIRD-PARTY-NOTICES.txt",
    "dist/extension.js",
    "dist/heif/libheif.js",
    "dist/heif/libheif.wasm",
    "dist/onnx/ort-wasm-simd-threaded.mjs",
    "dist/onnx/ort-wasm-simd-threaded.wasm",
    "dist/onnx/runtime.mjs",
    "dist/partner.js",
    "dist/pdfium/index.cjs",
    "dist/pdfium/pdfium.wasm",
    "dist/segmenter.onnx",
    "dist/vips/vips-node.js",
    "dist/vips/vips-resvg.wasm",
    "dist/vips/vips.wasm",
    "dist/worker.js",
    "media/icon.png",
    "package.json",
    "readme.md",
  ]);
});

test("the notices cover bundled packages, their own dependencies and the LGPL, but no build tool", () => {
  const notices = readFileSync(join(ROOT, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  const packages = [...notices.matchAll(/^(\S+) \d+\.\d+\.\d+ \(/gm)].map(([, name]) => name);
  expect(packages).toEqual(expect.arrayContaining(["bmp-ts", "d3-dispatch", "@vscode/codicons", "wasm-vips"]));
  expect(packages).not.toContain("esbuild");
  for (const codec of ["libwebp", "libtiff", "cgif", "freetype"]) expect(notices).toContain(`${codec}, compiled into`);
  expect(notices).toContain("GNU LESSER GENERAL PUBLIC LICENSE");
});

test("the installed page has no relative picture or link, which VS Code could not show, and asks for no Node.js", () => {
  expect(readFileSync(join(ROOT, PAGE), "utf8")).not.toMatch(/\]\((?!https:)|Node\.js/);
});

test("the Explorer's menu takes what the file picker offers, except text", () => {
  const { when } = manifest.contributes.menus["explorer/context"].find(({ command }) => command === "mazeSolver.solve");
  const pattern = new RegExp(/=~ \/(.*)\/i/.exec(when)[1]);
  expect(SOURCE_EXTENSIONS.filter((extension) => !pattern.test(`.${extension}`))).toEqual(["txt"]);
});

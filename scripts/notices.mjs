// Writes the licences of the code that the build really ships, so that the list cannot fall behind.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { manifestIn, ROOT } from "./project.mjs";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|third-party-notices)/i;

/** The packages that bring WebAssembly name the libraries in it, but do not carry their terms. */
const CODEC_LICENCES = join(ROOT, "scripts/licenses/codecs");

const LGPL_NOTE = `LGPL libraries

The WebAssembly files in dist/vips and dist/heif are unmodified copies from wasm-vips and libheif-js, and include
libraries used under the GNU LGPL, version 3: libvips, GLib, libexif, libheif and libde265. Their sources and build
scripts are reached from https://github.com/kleisauke/wasm-vips and https://github.com/catdad-experiments/libheif-js, at
the versions named above. To use other builds of those libraries, replace the files in those folders.

Portions of this software are copyright © The FreeType Project (www.freetype.org). All rights reserved.

This software is based in part on the work of the Independent JPEG Group.`;

/**
 * @param builds esbuild's results, each built with `metafile: true`.
 * @param copiedPackages Names of packages whose files are copied, not bundled.
 */
export function writeNotices(builds, copiedPackages) {
  const bundled = builds
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
  const folders = new Set([...bundled, ...copiedPackages.map((name) => `node_modules/${name}`)]);
  const sections = [
    "Maze Solver includes the following third-party software.",
    ...[...folders].sort().map((folder) => noticeOf(join(ROOT, folder))),
    ...readdirSync(CODEC_LICENCES).map(
      (file) =>
        `${parse(file).name}, compiled into WebAssembly\n\n${readFileSync(join(CODEC_LICENCES, file), "utf8").trim()}`,
    ),
    LGPL_NOTE,
    ...["LGPL-3.0.txt", "GPL-3.0.txt"].map((name) => readFileSync(join(ROOT, "scripts/licenses", name), "utf8")),
  ];
  writeFileSync(join(ROOT, "dist/THIRD-PARTY-NOTICES.txt"), sections.join(`\n\n${"=".repeat(80)}\n\n`));
}

function noticeOf(folder) {
  const { name, version, license } = manifestIn(folder);
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} is shipped, but has no licence file to ship with it.`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

// Bundles every entry point into dist/, which then runs without node_modules.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { writeNotices } from "./scripts/notices.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });

const programs = await build({
  entryPoints: { cli: "src/cli/main.ts", extension: "src/extension/main.ts", worker: "src/worker/main.ts" },
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  alias: { "wasm-vips": "./vips/vips-node.js" },
  external: ["vscode", "./vips/vips-node.js"],
  define: { VERSION: JSON.stringify(version) },
  // This also inlines constants in hot loops.
  minifySyntax: true,
  metafile: true,
  logLevel: "warning",
});

const page = await build({
  entryPoints: ["webview-ui/main.ts", "webview-ui/panel.css"],
  outdir: "dist/panel",
  bundle: true,
  target: "chrome132",
  loader: { ".ttf": "file" },
  minify: true,
  metafile: true,
  logLevel: "warning",
});

// wasm-vips starts its threads from its own file, so it cannot be bundled.
for (const file of ["vips-node.js", "vips.wasm", "vips-resvg.wasm"]) {
  cpSync(`node_modules/wasm-vips/lib/${file}`, `dist/vips/${file}`);
}

writeNotices([programs, page], ["wasm-vips"]);

// Bundles every entry point into dist/, which then runs without node_modules.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { writeNotices } from "./scripts/notices.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

/**
 * Libraries that are copied into a folder of dist/ and not bundled: each finds its WebAssembly beside its own first
 * file, and costs nothing until a file needs it.
 */
const CODECS = [
  {
    module: "wasm-vips",
    from: "wasm-vips/lib",
    folder: "vips",
    files: ["vips-node.js", "vips.wasm", "vips-resvg.wasm"],
  },
  {
    module: "libheif-js/libheif-wasm/libheif.js",
    from: "libheif-js/libheif-wasm",
    folder: "heif",
    files: ["libheif.js", "libheif.wasm"],
  },
  { module: "@embedpdf/pdfium", from: "@embedpdf/pdfium/dist", folder: "pdfium", files: ["index.cjs", "pdfium.wasm"] },
];

const alias = {
  ...Object.fromEntries(CODECS.map(({ module, folder, files }) => [module, `./${folder}/${files[0]}`])),
  "onnxruntime-web": "./onnx/runtime.mjs",
};

rmSync("dist", { recursive: true, force: true });

const programs = await build({
  entryPoints: {
    cli: "src/cli/main.ts",
    library: "src/library/index.ts",
    extension: "src/extension/main.ts",
    worker: "src/worker/main.ts",
    partner: "src/worker/partner-main.ts",
  },
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  alias,
  external: ["vscode", ...Object.values(alias)],
  define: { VERSION: JSON.stringify(version) },
  // This also inlines constants in hot loops.
  minifySyntax: true,
  metafile: true,
  logLevel: "warning",
});

// Apart from the programs, so that a picture that needs no network does not pay to load it.
await build({
  entryPoints: { runtime: "onnxruntime-web" },
  outdir: "dist/onnx",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
});
for (const file of ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"]) {
  cpSync(`node_modules/onnxruntime-web/dist/${file}`, `dist/onnx/${file}`);
}
cpSync("src/reading/segmenter/segmenter.onnx", "dist/segmenter.onnx");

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

for (const { from, folder, files } of CODECS) {
  for (const file of files) cpSync(`node_modules/${from}/${file}`, `dist/${folder}/${file}`);
}

writeNotices([programs, page], ["wasm-vips", "libheif-js", "@embedpdf/pdfium"]);

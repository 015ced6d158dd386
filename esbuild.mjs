// Bundles every entry point into dist/, which then runs without node_modules.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: { cli: "src/cli/main.ts" },
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  alias: { "wasm-vips": "./vips/vips-node.js" },
  external: ["vscode", "./vips/vips-node.js"],
  define: { VERSION: JSON.stringify(version) },
  logLevel: "warning",
});

// wasm-vips starts its threads from its own file, so it cannot be bundled.
for (const file of ["vips-node.js", "vips.wasm", "vips-resvg.wasm"]) {
  cpSync(`node_modules/wasm-vips/lib/${file}`, `dist/vips/${file}`);
}

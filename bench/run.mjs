// npm run bench -- [--seed N] [--runs N] [words from the titles of the cases to run, or "editor"]
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installChromium, installCodeServer, installPackages } from "../scripts/install.mjs";
import { node, ROOT } from "../scripts/project.mjs";
import { CODE_SERVER } from "../test/support/vscode/programs.mjs";
import { CASES } from "./cases.mjs";
import { benchCommandLine } from "./command-line.mjs";

const { values, positionals: words } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, runs: { type: "string", default: "5" } },
});
const [seed, runs] = [Number(values.seed), Number(values.runs)];
const isWanted = (title) => !words.length || words.some((word) => title.toLowerCase().includes(word.toLowerCase()));
const folder = join(ROOT, ".cache", "bench");

installPackages();
node("esbuild.mjs");
mkdirSync(folder, { recursive: true });
const vips = "../../dist/vips/vips-node.js";
await (await import("esbuild")).build({
  absWorkingDir: ROOT,
  entryPoints: ["bench/inputs.ts", "bench/floor.ts"],
  outdir: folder,
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  alias: { "wasm-vips": vips },
  external: [vips, "@napi-rs/canvas", "onnxruntime-web"],
});
const inputs = createRequire(import.meta.url)(join(folder, "inputs.cjs")).inputsIn(join(folder, `seed-${seed}`), seed);

console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}; seed ${seed}, medians of ${runs} runs\n`,
);
const cases = CASES.filter(({ title }) => isWanted(title));
if (cases.length) await benchCommandLine(cases, { folder, inputs, runs });
if (isWanted("editor")) {
  installCodeServer(CODE_SERVER.current);
  installChromium();
  const small = await inputs.pathOf("small.png");
  const giant = await inputs.pathOf("backtracker.png");
  const poster = await inputs.pathOf("photo.jpg");
  const round = join(ROOT, "examples", "round.png");
  const drawing = await inputs.pathOf("lines.svg");
  const book = await inputs.pathOf("book.pdf");
  console.log();
  await (await import("./editor.mjs")).benchEditor({ small, giant, poster, round, drawing, book }, runs);
}

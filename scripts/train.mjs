// `npm run train` draws the scenes, trains the network on them and puts it in the source. Stop it at any time: it resumes.
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { installPackages, installPython } from "./install.mjs";
import { node, ROOT, run } from "./project.mjs";

const [SHARDS, SCENES_TO_A_SHARD, STEPS] = [50, 2000, 86000];
const folder = join(ROOT, ".cache/training");
const program = join(folder, "draw-samples.cjs");

installPackages();
const python = join(installPython(), "python");
mkdirSync(folder, { recursive: true });
const { buildSync } = await import("esbuild");
buildSync({
  entryPoints: [join(ROOT, "training/draw-samples.ts")],
  outfile: program,
  bundle: true,
  platform: "node",
  packages: "external",
});
for (let shard = 0; shard < SHARDS; shard++) {
  const file = join(folder, `${shard}.shard`);
  if (existsSync(file)) continue;
  console.log(`Drawing shard ${shard + 1} of ${SHARDS}`);
  node(program, file, `${shard * SCENES_TO_A_SHARD}`, `${SCENES_TO_A_SHARD}`);
}
run(python, ["-B", "training/train.py", folder, `${STEPS}`]);
copyFileSync(join(folder, "segmenter.onnx"), join(ROOT, "src/reading/segmenter/segmenter.onnx"));

import { extname, join } from "node:path";
import { ROOT } from "../scripts/project.mjs";
import { findOnPath } from "../test/support/vscode/programs.mjs";
import { buildBaselines } from "./baselines.mjs";
import { sideBySide } from "./measure.mjs";

const COPY_ENDINGS = { ".jpg": "jpg", ".heic": "jpg", ".pdf": "pdf", ".txt": "txt" };

/** Times each case as a whole process, checks its answer, and prints a Markdown table. */
export async function benchCommandLine(cases, { folder, inputs, runs }) {
  const baselines = buildBaselines(folder);
  process.chdir(folder);
  console.log("| Work | ms | MB | Cores | Beside it (its time over ours) |\n| --- | --- | --- | --- | --- |");
  for (const { title, input, example, count, flags = [], beside, rivalInput, needs } of cases) {
    if (needs && !findOnPath(needs)) {
      console.log(`| ${title} | | | | Left out: needs ${needs} |`);
      continue;
    }
    const path = count
      ? await inputs.manySmall(count)
      : example
        ? join(ROOT, "examples", example)
        : await inputs.pathOf(input);
    const out = count ? [] : ["--out", `traced.${COPY_ENDINGS[extname(path)] ?? "png"}`];
    const ours = [process.execPath, join(ROOT, "dist", "cli.js"), path, "--json", ...out, ...flags];
    const report = checkedReport(title, sideBySide({ ours }, 1).ours);

    const rivalPath = rivalInput ? await inputs.pathOf(rivalInput) : path;
    const rivals = {
      ...Object.fromEntries(
        Object.entries(baselines).map(([name, command]) => [name, command(rivalPath, report.start, report.goal)]),
      ),
      floor: [process.execPath, join(folder, "floor.cjs"), path, out[1]],
      node: [process.execPath, "-e", "0"],
    };
    const commands = Object.fromEntries(beside.filter((name) => rivals[name]).map((name) => [name, rivals[name]]));
    const { ours: mine, ...theirs } = sideBySide({ ours, ...commands }, runs);
    if (theirs.floor?.status) throw new Error(`${title}: the floor failed: ${theirs.floor.stderr}`);
    if (theirs["C++"] && theirs["C++"].stdout.trim() !== `pixels ${report.steps + 1}`) {
      throw new Error(`${title}: ${report.steps} steps, but the C++ baseline says "${theirs["C++"].stdout.trim()}".`);
    }
    const compared = Object.entries(theirs).map(
      ([name, { ms }]) => `${name} ${Math.round(ms)} ms (${(ms / mine.ms).toFixed(2)})`,
    );
    console.log(
      `| ${title} | ${Math.round(mine.ms)} | ${Math.round(mine.mb) || ""} | ${mine.cores ? mine.cores.toFixed(1) : ""} | ${compared.join(", ")} |`,
    );
  }
}

function checkedReport(title, { status, stdout, stderr }) {
  if (status !== 0) throw new Error(`${title} was not solved: ${stdout}${stderr}`);
  return JSON.parse(stdout.split("\n")[0]);
}

// The worker thread's entry point.
import { type MessagePort, parentPort } from "node:worker_threads";
import { render } from "../drawing/render";
import { routeFile } from "../drawing/route-files";
import type { Style } from "../drawing/style";
import { tracedPicture } from "../drawing/traced-picture";
import { saveAs } from "../files/disk";
import { outputFormatOf } from "../image/encode";
import { USER } from "../image/provenance";
import { compareAlgorithms, factsOf, replayOf } from "../questions";
import type { Solution } from "../solution";
import { isWorthSaving, refreshTraced, removeTraced, saveTraced } from "../source";
import { Channel } from "./channel";
import { folderOf, pathOf } from "./folders";
import { HeldPicture } from "./held-picture";
import type { HostCalls, WorkerCalls } from "./messages";
import { sceneOf, suspectsIn } from "./scene";

const ANSWERS = { comparison: compareAlgorithms, facts: factsOf, replay: replayOf, suspects: suspectsIn };

const calls: WorkerCalls = {
  open: (file) => held.open(file),

  solve: async (job) => sceneOf(job, (await held.solve(job)).solution),

  async answer(job, question, routeColour) {
    const { solution } = await held.solve(job);
    if (question.about !== "window") return ANSWERS[question.about](solution);
    return render(solution, { layers: question.layers, routeColour }, question.view).pixels;
  },

  async save(job, { style, corrector, onlyRefresh }) {
    const { source, solution } = await held.solve(job);
    if (!isWorthSaving(solution)) return void (await removeTraced(source.folder, source.name, corrector.id));
    const name = await (onlyRefresh ? refreshTraced : saveTraced)(source, solution, style, corrector);
    return name === undefined ? undefined : { name, timings: solution.timings };
  },

  async saveAs(job, style, target) {
    const { solution } = await held.solve(job);
    const pieces = await fileNamed(target.name, solution, style, job.file.name);
    if (!target.onDisk) return folderOf(target, host).replace(target.name, pieces);
    await host.call("beginWriting");
    saveAs(pathOf(target), pieces, pathOf(job.file));
  },
};

const host = new Channel<HostCalls>(parentPort as MessagePort, calls);
const held = new HeldPicture(host);

async function fileNamed(name: string, solution: Solution, style: Style, sourceName: string): Promise<Uint8Array[]> {
  if (/\.svg$/i.test(name)) return routeFile(solution, style, "svg");
  if (/\.json$/i.test(name)) return routeFile(solution, style, "json");
  const format = outputFormatOf(name);
  if (!format) throw new Error(`Could not tell a format from the name ${name}; end it in .png, .jpg, .svg or .json.`);
  return tracedPicture(solution, style, format, { source: sourceName, keeper: USER });
}

// The worker thread's entry point.
import { parentPort } from "node:worker_threads";
import { render } from "../drawing/render";
import { saveAs } from "../files/disk";
import { solveSource } from "../library/solve-source";
import { Channel } from "../protocol/channel";
import { compareAlgorithms, factsOf, replayOf } from "../solving/questions";
import { folderOf, pathOf } from "./folders";
import { HeldDocument } from "./held-document";
import type { HostCalls, WorkerCalls } from "./messages";
import { make } from "./products";
import { flawsIn, sceneOf, suspectsIn } from "./scene";
import { refreshTraced, removeTraced, saveTraced } from "./traced-copy";

const ANSWERS = {
  comparison: compareAlgorithms,
  facts: factsOf,
  flaws: flawsIn,
  replay: replayOf,
  suspects: suspectsIn,
};

const calls: WorkerCalls = {
  solveFile: solveSource,

  open: (file) => held.open(file),

  solve: async (job, maze) => sceneOf(job, (await held.openFor(job)).mazes, maze),

  async answer(job, maze, question) {
    const { mazes } = await held.openFor(job);
    const { solution } = (await mazes.solveOne(maze, job.plan)).answer;
    if (question.about !== "window") return ANSWERS[question.about](solution);
    return render(solution, { layers: question.layers, routeColour: job.routeColour }, question.view).pixels;
  },

  async save(job, { corrector, onlyRefresh }) {
    const { source, mazes } = await held.openFor(job);
    const { copy } = await mazes.solveAll(job.plan, job.routeColour);
    if (!copy) return void (await removeTraced(source.folder, source.name, corrector.id));
    const name = await (onlyRefresh ? refreshTraced : saveTraced)(source, copy, corrector);
    return name === undefined ? undefined : { name, timings: source.stopwatch.timings };
  },

  async saveAs(job, maze, product, target) {
    const pieces = await make(product, target.name, job, (await held.openFor(job)).mazes, maze);
    if (!target.onDisk) return folderOf(target, host).replace(target.name, pieces);
    await host.call("beginWriting");
    saveAs(pathOf(target), pieces, pathOf(job.file));
  },
};

const host = new Channel<HostCalls>((message) => parentPort?.postMessage(message), calls);
parentPort?.on("message", (message) => host.receive(message));
const held = new HeldDocument(host);

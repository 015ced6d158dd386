// Several files are shared among a few threads, each taking the next unsolved one.
import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { solveSource } from "../library/solve-source";
import { errorReport, type Report } from "../solving/report";
import type { Options } from "./options";

/** Each lane may hold a giant picture, so this bounds the memory. */
const MOST_LANES = 4;

interface Batch {
  files: string[];
  options: Options;
  /** How many files have been taken, shared by all lanes. */
  taken: Int32Array;
}

/** Solves every file, and gives the reports in the files' order as they become ready. */
export async function solveAll(files: string[], options: Options, onReport: (report: Report) => void): Promise<void> {
  const batch: Batch = { files, options, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const reports: Report[] = [];
  let given = 0;
  let finish = () => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const receive = (index: number, report: Report) => {
    reports[index] = report;
    while (reports[given]) onReport(reports[given++]);
    if (given === files.length) finish();
  };

  for (let lane = 1; lane < Math.min(MOST_LANES, availableParallelism(), files.length); lane++) {
    let current: number | undefined;
    new Worker(__filename, { workerData: batch })
      .on("message", ([index, report]: [number, Report?]) => {
        current = report ? undefined : index;
        if (report) receive(index, report);
      })
      .on("error", (error) => current !== undefined && receive(current, errorReport(files[current], error)));
  }
  await runLane(batch, (index, report) => report && receive(index, report));
  await finished;
}

/** What a worker thread of this program does. */
export function runWorkerLane(): Promise<void> {
  return runLane(workerData, (...news) => parentPort?.postMessage(news));
}

/** Tells of each file twice: when it is taken, and with its report. */
async function runLane(
  { files, options, taken }: Batch,
  tell: (index: number, report?: Report) => void,
): Promise<void> {
  for (let index = Atomics.add(taken, 0, 1); index < files.length; index = Atomics.add(taken, 0, 1)) {
    tell(index);
    tell(index, await solveSource(files[index], options));
    // Lets in signals and the other lanes' reports.
    await new Promise(setImmediate);
  }
}

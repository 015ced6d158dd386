import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { SolveOptions } from "../library/options";
import { errorReport, type Report } from "../solving/report";
import { claimProcess } from "../threads/cores";
import { Pool } from "../worker/pool";
import { Thread } from "../worker/thread";

/** Each thread may hold a giant picture, so this bounds the memory. */
const MOST_THREADS = 4;

/** Solves every file, and gives the reports in the files' order as they become ready. */
export async function solveAll(files: string[], options: SolveOptions, onReport: (report: Report) => void) {
  const threads = Math.min(MOST_THREADS, availableParallelism(), files.length);
  claimProcess(threads);
  const pool = new Pool(() => new Thread(join(__dirname, "worker.js")), { threads });
  const reports: Report[] = [];
  const waiting = files.entries();
  let given = 0;
  const solveInTurn = async (owner: object) => {
    for (const [index, file] of waiting) {
      reports[index] = await pool
        .run(owner, (thread) => thread.call("solveFile", file, options))
        .catch((error) => errorReport(file, error));
      while (reports[given]) onReport(reports[given++]);
    }
  };
  await Promise.all(Array.from({ length: threads }, () => solveInTurn({})));
  pool.dispose();
}

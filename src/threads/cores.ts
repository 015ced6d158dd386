// How much of the machine one solve may take. In an editor or a user's program, the process is somebody else's.
import { availableParallelism } from "node:os";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const SOLVES_AT_ONCE = "maze-solver: solves at once";

/** For the command line. Threads that start later learn of it too. */
export function claimProcess(solvesAtOnce: number): void {
  setEnvironmentData(SOLVES_AT_ONCE, solvesAtOnce);
}

export function isProcessOurs(): boolean {
  return getEnvironmentData(SOLVES_AT_ONCE) !== undefined;
}

export function coresForOneSolve(): number {
  return Math.max(1, Math.floor(availableParallelism() / Number(getEnvironmentData(SOLVES_AT_ONCE) ?? 1)));
}

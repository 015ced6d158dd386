// What `import { solve } from "maze-solver"` gives.
import type { Report } from "../solving/report";
import type { SolveOptions } from "./options";
import { faultOf } from "./options";
import { solveSource } from "./solve-source";

export type { Point } from "../maze/geometry";
export type { MazeReport, Report } from "../solving/report";
export type { SolveOptions };

/**
 * Solves the mazes in a file, given by its path or as its bytes. Nothing is written unless an option asks for it.
 * A file that cannot be read gives a report whose status is `error`; only wrong arguments reject.
 */
export async function solve(source: string | Uint8Array, options: SolveOptions = {}): Promise<Report> {
  if (typeof source !== "string" && !ArrayBuffer.isView(source))
    throw new TypeError("The source must be a path or a Uint8Array.");
  const fault = faultOf(options);
  if (fault) throw new TypeError(`The option ${fault}.`);
  return solveSource(source, options, { withPoints: true });
}

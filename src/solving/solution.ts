import type { Picture } from "../image/picture";
import type { Doubt, Edit } from "../maze/edit";
import type { Place, Point, Trace } from "../maze/geometry";
import type { Route } from "../maze/route";
import type { AlgorithmName, Statistics } from "../maze/statistics";
import type { Reading } from "../reading/decide/decide";
import type { Timings } from "./stages";

/** What a user can decide about a solve. */
export interface Choices {
  algorithm: AlgorithmName;
  start?: Point;
  goal?: Point;
  edits?: Edit[];
  /** Wall and floor were read the wrong way round. */
  swapped?: boolean;
}

export type Outcome =
  | {
      /** An uncertain route is the best guess. */
      status: "solved" | "uncertain";
      start: Place;
      goal: Place;
      statistics: Statistics;
      route: Route;
      trace: Trace;
      repairs: Point[];
      /** The most telling first. A solved maze has none. */
      doubts: Doubt[];
      message?: string;
    }
  | { status: "no-route" | "gave-up"; start: Place; goal: Place; statistics: Statistics; message: string }
  | { status: "needs-endpoints" | "not-a-maze"; start?: Place; goal?: Place; message: string };

/** Its maze holds what was explored, until the solver that made it solves again. */
export interface Solution {
  picture: Picture;
  reading: Reading;
  /** The user's edits, and the reading that they were made on. */
  edited?: { from: Reading; edits: Edit[] };
  outcome: Outcome;
  timings: Timings;
}

/** Whether a search was made, so that a traced copy has something to show. */
export function isWorthSaving({ outcome }: Solution): boolean {
  return "statistics" in outcome;
}

// What the page is told. Pixels stay in the worker, and are asked for a window at a time.

import type { Marking } from "../drawing/layers";
import type { Style } from "../drawing/style";
import type { View } from "../drawing/view";
import type { Run } from "../drawing/wall-marks";
import type { Colour, Size } from "../image/picture";
import type { Doubt, Edit } from "../maze/edit";
import type { Line, Point } from "../maze/geometry";
import type { Comparison, Facts, Replay } from "../maze/statistics";
import type { MazeReport, Report } from "../solving/report";
import type { Choices } from "../solving/solution";
import type { Timings } from "../solving/stages";
import type { ChannelMessage } from "./channel";
import type { MazeId, Plan, Wishes } from "./corrections";

/** Everything about a panel but its maze. */
export interface Status {
  /** The source's URI. */
  source: string;
  name: string;
  routeColour: Colour;
  /** What the worker is doing, while that can be cancelled. */
  working?: string;
  /** Why the last solve has nothing to show. An earlier one, or one without corrections, may still be on show. */
  problem?: { kind: "cancelled" | "failed" | "uncorrected"; message: string };
  output?:
    | { state: "saving" }
    | { state: "saved"; name: string; timings: Timings }
    | { state: "failed"; message: string };
}

export type HostMessage =
  | { type: "status"; status: Status }
  /** The panel has no source, and waits for a picture to be pasted. */
  | { type: "empty" }
  | { type: "scene"; scene: Scene }
  /** Sent when they have changed by other means than the page's own wish. */
  | { type: "wishes"; wishes: Wishes }
  | ChannelMessage;

export interface Listed {
  id: MazeId;
  report: MazeReport;
}

export interface Scene extends Size {
  /** A fingerprint of the file's bytes. */
  content: string;
  plan: Plan;
  /** The report on the whole file. */
  summary: Report;
  mazes: Listed[];
  /** That of the traced copy. Absent where no maze has anything to trace. */
  copyExtension?: string;
  /** The maze on show. All that follows is about it, in the pixels of its own picture. */
  maze: MazeId;
  choices: Choices;
  report: Report;
  corridorWidth: number;
  /** Walls lie between cells, where a click can open or close one. */
  hasGrid: boolean;
  hasTunnels: boolean;
  /** The route covers whole pixels, so its corners are square. */
  isOnePixel: boolean;
  /** The route's stretches, if the page can draw them in every frame. A longer route is drawn into the windows. */
  lines?: Line[];
  markings: Marking[];
  doubts: Doubt[];
}

export type Question =
  | { about: "window"; view: View; layers: Style["layers"] }
  | { about: "comparison" | "facts" | "flaws" | "replay" | "suspects" };

export interface Answers {
  /** RGB bytes. */
  window: Uint8Array;
  comparison: Comparison[];
  facts: Facts | undefined;
  /** The centres of the cells round one loop, and of those that are cut off. */
  flaws: { loop: Point[]; cutOff: Point[] };
  replay: Replay | undefined;
  /** The edits that would give a sealed maze a route, and the pixels of those walls or of the walls in doubt. */
  suspects: { falseWalls: Edit[]; walls: Run[] };
}

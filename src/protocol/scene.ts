// What the worker tells the page about a solution. Pixels stay in the worker, and are asked for a window at a time.
import type { Marking } from "../drawing/layers";
import type { Style } from "../drawing/style";
import type { View } from "../drawing/view";
import type { Run } from "../drawing/wall-marks";
import type { Size } from "../image/picture";
import type { Doubt } from "../maze/doubt";
import type { Edit } from "../maze/edit";
import type { Line } from "../maze/geometry";
import type { Comparison, Facts, Replay } from "../maze/statistics";
import type { Report } from "../report";
import type { Choices } from "../solution";

export interface Scene extends Size {
  /** A fingerprint of the file's bytes. */
  content: string;
  choices: Choices;
  report: Report;
  corridorWidth: number;
  /** Walls lie between cells, where a click can open or close one. */
  hasGrid: boolean;
  /** The route covers whole pixels, so its corners are square. */
  isOnePixel: boolean;
  /** The route's stretches, if the page can draw them in every frame. A longer route is drawn into the windows. */
  lines?: Line[];
  markings: Marking[];
  doubts: Doubt[];
}

export type Question =
  { about: "window"; view: View; layers: Style["layers"] } | { about: "comparison" | "facts" | "replay" | "suspects" };

export interface Answers {
  /** RGB bytes. */
  window: Uint8Array;
  comparison: Comparison[];
  facts: Facts | undefined;
  replay: Replay | undefined;
  /** The edits that would give a sealed maze a route, and the pixels of those walls or of the walls in doubt. */
  suspects: { falseWalls: Edit[]; walls: Run[] };
}

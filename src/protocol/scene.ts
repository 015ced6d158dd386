// What the worker tells the page about a solution. Pixels stay in the worker, and are asked for a window at a time.
import type { Style } from "../drawing/style";
import type { View } from "../drawing/view";
import type { Size } from "../image/picture";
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
  /** The route, if it is short enough for the page to draw in every frame. A longer one is drawn into the windows. */
  line?: Line;
}

export type Question =
  { about: "window"; view: View; layers: Style["layers"] } | { about: "comparison" | "facts" | "replay" | "falseWall" };

export interface Answers {
  /** RGB bytes. */
  window: Uint8Array;
  comparison: Comparison[];
  facts: Facts | undefined;
  replay: Replay | undefined;
  falseWall: Edit[];
}

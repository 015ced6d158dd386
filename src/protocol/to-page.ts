import type { Colour } from "../image/picture";
import type { Timings } from "../stages";
import type { Wishes } from "./corrections";
import type { Answers, Scene } from "./scene";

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
  | { type: "answer"; id: number; answer: Answers[keyof Answers] }
  | { type: "no-answer"; id: number };

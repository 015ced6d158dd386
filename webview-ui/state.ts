import type { Layer } from "../src/drawing/style";
import type { Point } from "../src/maze/geometry";
import type { AlgorithmName } from "../src/maze/statistics";
import type { Correction } from "../src/protocol/corrections";
import type { Answers, Scene } from "../src/protocol/scene";
import type { Status } from "../src/protocol/to-page";

/** The picture's point in the middle of the screen, and screen pixels to one of the picture's. */
export interface Viewpoint {
  centre: Point;
  scale: number;
}

/** What outlives a hidden tab and a closed window. Every later release must read it, so fields are only ever added. */
export interface Kept {
  source?: string;
  /** The fingerprint of the content that the corrections were made on. */
  content?: string;
  algorithm?: AlgorithmName;
  corrections: Correction[];
  undone: Correction[];
  layers: Layer[];
  /** Absent while the whole picture is fitted. */
  viewpoint?: Viewpoint;
  sidebar: boolean;
}

export const FIRST_KEPT: Kept = { corrections: [], undone: [], layers: ["route"], sidebar: true };

/** What a click or a drag on the picture does. Without one, a drag pans. */
export type Tool = "opposite" | "wall" | "floor";

export type Topic = Exclude<keyof Answers, "window">;

export interface Playback {
  /** From 0 to 1. */
  position: number;
  playing: boolean;
  speed: number;
  /** When it was last moved on, while it plays. */
  advancedAt?: number;
}

export interface State {
  kept: Kept;
  status?: Status;
  scene?: Scene;
  /** Change with the maze and its endpoints, and with those and the algorithm: what an answer is good for. */
  keys: { maze: string; search: string };
  answers: { [About in Topic]?: { key: string; value: Answers[About] } };
  /** A correction in the making: a pin being dragged, a stroke being painted, or a start without its goal. */
  draft?: Correction;
  tool?: Tool;
  playback?: Playback;
  showsComparison?: boolean;
  showsFacts?: boolean;
  /** The index of the repair being looked at. */
  repair?: number;
  droppedCorrections?: boolean;
}

/** Holds the page's state, and says when it changes. */
export class Store {
  private current: State;

  constructor(
    kept: Kept,
    private readonly onChange: (state: State, before: State) => void,
  ) {
    this.current = { kept, keys: { maze: "", search: "" }, answers: {} };
  }

  get state(): Readonly<State> {
    return this.current;
  }

  update(changes: Partial<State>): void {
    const before = this.current;
    this.current = { ...before, ...changes };
    this.onChange(this.current, before);
  }

  keep(changes: Partial<Kept>): void {
    this.update({ kept: { ...this.current.kept, ...changes } });
  }
}

/** The layers on show: a tool brings out the walls that it changes, and a replay tells of the search by itself. */
export function layersOf({ kept, tool, playback, scene }: State): Layer[] {
  const layers = new Set(kept.layers);
  if (tool) layers.add("walls");
  if (playback) {
    layers.delete("explored");
    if (playback.position < 1 || scene?.report.status !== "solved") layers.delete("route");
  }
  return [...layers].sort();
}

export function needsPoints({ scene }: State): boolean {
  return scene !== undefined && scene.report.statistics === undefined;
}

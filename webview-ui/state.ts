import type { Layer } from "../src/drawing/style";
import type { Point } from "../src/maze/geometry";
import type { AlgorithmName } from "../src/maze/statistics";
import { type Correction, type History, type MazeId, NO_HISTORY, type Wishes } from "../src/protocol/corrections";
import type { Answers, Scene, Status } from "../src/protocol/to-page";

/** The picture's point in the middle of the screen, and screen pixels to one of the picture's. */
export interface Viewpoint {
  centre: Point;
  scale: number;
}

/** What outlives a hidden tab and a closed window. Every later release must read it. */
export interface Kept {
  /** Version 1 had no number. It also held the corrections, which the host takes over before the page loads. */
  version: 2;
  source?: string;
  /** The fingerprint of the content that was last on show. */
  content?: string;
  algorithm?: AlgorithmName;
  maze?: MazeId;
  layers: Layer[];
  /** Absent while the whole picture is fitted. */
  viewpoint?: Viewpoint;
  sidebar: boolean;
  playback?: Playback;
  showsComparison?: boolean;
  showsFacts?: boolean;
}

export type Stored = Partial<Kept & History>;

export function keptFrom({ corrections, undone, playback, ...stored }: Stored = {}): Kept {
  // The last page's clock means nothing to this one.
  const resumed = playback && { ...playback, advancedAt: undefined };
  return { layers: ["route"], sidebar: true, ...stored, playback: resumed, version: 2 };
}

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
  wishes: Wishes;
  status?: Status;
  scene?: Scene;
  /** Change with the maze and its endpoints, and with those and the algorithm: what an answer is good for. */
  keys: { maze: string; search: string };
  answers: { [About in Topic]?: { key: string; value: Answers[About] } };
  /** A correction in the making: a pin being dragged, a stroke being painted, or a start without its goal. */
  draft?: Correction;
  tool?: Tool;
  /** The index of the repair being looked at, and of the doubt or false wall. */
  repair?: number;
  suspect?: number;
  droppedCorrections?: boolean;
  showsFlaws?: boolean;
  /** The panel has no source, and waits for a picture to be pasted. */
  isEmpty?: boolean;
}

/** Holds the page's state, and says when it changes. */
export class Store {
  private current: State;

  constructor(
    kept: Kept,
    private readonly onChange: (state: State, before: State) => void,
  ) {
    this.current = { kept, wishes: { algorithm: "bfs", ...NO_HISTORY }, keys: { maze: "", search: "" }, answers: {} };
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
export function layersOf(state: State): Layer[] {
  const { kept, tool, scene } = state;
  const playback = playbackOf(state);
  const layers = new Set(kept.layers);
  if (tool) layers.add("walls");
  if (playback) {
    layers.delete("explored");
    if (playback.position < 1 || scene?.report.steps === undefined) layers.delete("route");
  }
  return [...layers].sort();
}

/** A replay waits out a maze that has no search, and comes back with the next one. */
export function playbackOf(state: State): Playback | undefined {
  return needsPoints(state) ? undefined : state.kept.playback;
}

export function needsPoints({ scene }: State): boolean {
  return scene !== undefined && scene.report.statistics === undefined;
}

import type { Point } from "../src/maze/geometry";
import type { AlgorithmName } from "../src/maze/statistics";
import {
  type Correction,
  choicesOf,
  type History,
  type MazeId,
  madeOn,
  type Wishes,
} from "../src/protocol/corrections";
import type { Host } from "./host";
import { pixelAt } from "./input/points";
import type { Store } from "./state";

export type EndName = "start" | "goal";

/** Makes, undoes and redoes the user's corrections. The host stores them, and solves again after each. */
export class Corrections {
  constructor(
    private readonly store: Store,
    private readonly host: Host,
  ) {}

  /** Those of the maze on show, which are all that undo and redo touch. */
  get own(): History {
    const { scene, wishes } = this.store.state;
    return { corrections: madeOn(scene?.maze, wishes.corrections), undone: madeOn(scene?.maze, wishes.undone) };
  }

  make(...made: Correction[]): void {
    const { corrections, undone } = this.store.state.wishes;
    this.change({
      corrections: [...corrections, ...made.map((correction) => this.onThisMaze(correction))],
      undone: without(undone, this.own.undone),
    });
  }

  undo(count = 1): void {
    const { corrections, undone } = this.store.state.wishes;
    const last = this.own.corrections.slice(-count);
    if (this.store.state.draft) this.preview(undefined);
    else this.change({ corrections: without(corrections, last), undone: [...last, ...undone] });
  }

  redo(): void {
    const { corrections, undone } = this.store.state.wishes;
    const next = this.own.undone.slice(0, 1);
    this.change({ corrections: [...corrections, ...next], undone: without(undone, next) });
  }

  show(maze: MazeId): void {
    this.change({ maze });
  }

  choose(algorithm: AlgorithmName): void {
    this.change({ algorithm });
  }

  /** Solves with a correction that has not been made yet, or without it again. */
  preview(draft: Correction | undefined): void {
    this.store.update({ draft });
    this.host.post({ type: "wish", wishes: this.store.state.wishes, draft: draft && this.onThisMaze(draft) });
  }

  /** The correction that puts one end here. It fixes the other, lest that be found elsewhere, unless that is in doubt. */
  putting(end: EndName, point: Point): Correction {
    const { scene, wishes } = this.store.state;
    if (!scene) return {};
    const other = end === "start" ? "goal" : "start";
    const found = scene.doubts.some(({ about }) => about === other) ? undefined : scene.report[other];
    const fixed = choicesOf(scene.maze, wishes)[other] ?? found;
    return { [end]: pixelAt(point, scene), ...(fixed && { [other]: pixelAt(fixed, scene) }) };
  }

  /** Takes the host's word for what is wanted. */
  follow(wishes: Wishes): void {
    const before = this.store.state.wishes;
    const dropped = wishes.content !== before.content && before.corrections.length > 0 && !wishes.corrections.length;
    this.store.update({ wishes, draft: undefined, droppedCorrections: dropped });
  }

  private onThisMaze(correction: Correction): Correction {
    const maze = this.store.state.scene?.maze;
    return maze === undefined ? correction : { ...correction, maze };
  }

  private change(changes: Partial<Wishes>): void {
    this.store.update({ wishes: { ...this.store.state.wishes, ...changes }, droppedCorrections: false });
    this.preview(undefined);
  }
}

function without(corrections: Correction[], some: Correction[]): Correction[] {
  return corrections.filter((correction) => !some.includes(correction));
}

import type { Point } from "../src/maze/geometry";
import type { AlgorithmName } from "../src/maze/statistics";
import { type Correction, choicesOf, type Wishes } from "../src/protocol/corrections";
import type { Host } from "./host";
import { pixelAt } from "./input/points";
import type { Store } from "./state";

export type End = "start" | "goal";

/** Makes, undoes and redoes the user's corrections. The host stores them, and solves again after each. */
export class Corrections {
  constructor(
    private readonly store: Store,
    private readonly host: Host,
  ) {}

  make(...made: Correction[]): void {
    this.change({ corrections: [...this.store.state.wishes.corrections, ...made], undone: [] });
  }

  undo(count = 1): void {
    const { corrections, undone } = this.store.state.wishes;
    if (this.store.state.draft) this.preview(undefined);
    else this.change({ corrections: corrections.slice(0, -count), undone: [...corrections.slice(-count), ...undone] });
  }

  redo(): void {
    const { corrections, undone } = this.store.state.wishes;
    this.change({ corrections: [...corrections, ...undone.slice(0, 1)], undone: undone.slice(1) });
  }

  choose(algorithm: AlgorithmName): void {
    this.change({ algorithm });
  }

  /** Solves with a correction that has not been made yet, or without it again. */
  preview(draft: Correction | undefined): void {
    this.store.update({ draft });
    this.host.post({ type: "wish", wishes: this.store.state.wishes, draft });
  }

  /** The correction that puts one end here. It fixes the other, lest that be found elsewhere, unless that is in doubt. */
  putting(end: End, point: Point): Correction {
    const { scene, wishes } = this.store.state;
    if (!scene) return {};
    const other = end === "start" ? "goal" : "start";
    const found = scene.doubts.some(({ about }) => about === other) ? undefined : scene.report[other];
    const fixed = choicesOf(wishes.algorithm, wishes.corrections)[other] ?? found;
    return { [end]: pixelAt(point, scene), ...(fixed && { [other]: pixelAt(fixed, scene) }) };
  }

  /** Takes the host's word for what is wanted. */
  follow(wishes: Wishes): void {
    const before = this.store.state.wishes;
    const dropped = wishes.content !== before.content && before.corrections.length > 0 && !wishes.corrections.length;
    this.store.update({ wishes, draft: undefined, droppedCorrections: dropped });
  }

  private change(changes: Partial<Wishes>): void {
    this.store.update({ wishes: { ...this.store.state.wishes, ...changes }, droppedCorrections: false });
    this.preview(undefined);
  }
}

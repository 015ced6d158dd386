import type { AlgorithmName } from "../src/maze/statistics";
import type { Correction } from "../src/protocol/corrections";
import type { Scene } from "../src/protocol/scene";
import type { Host } from "./host";
import type { Kept, Store } from "./state";

/** Keeps the user's corrections, with undo and redo, and has the maze solved again after each. */
export class Corrections {
  constructor(
    private readonly store: Store,
    private readonly host: Host,
  ) {}

  make(correction: Correction): void {
    this.change({ corrections: [...this.store.state.kept.corrections, correction], undone: [] });
  }

  undo(count = 1): void {
    const { kept, draft } = this.store.state;
    if (draft) this.preview(undefined);
    else {
      const undone = [...kept.corrections.slice(-count), ...kept.undone];
      this.change({ corrections: kept.corrections.slice(0, -count), undone });
    }
  }

  redo(): void {
    const { corrections, undone } = this.store.state.kept;
    this.change({ corrections: [...corrections, ...undone.slice(0, 1)], undone: undone.slice(1) });
  }

  choose(algorithm: AlgorithmName): void {
    this.change({ algorithm });
  }

  /** Solves with a correction that has not been made yet, or without it again. */
  preview(draft: Correction | undefined): void {
    this.store.update({ draft });
    this.send();
  }

  send(): void {
    const { kept, draft } = this.store.state;
    const corrections = draft ? [...kept.corrections, draft] : kept.corrections;
    this.host.post({ type: "wish", wishes: { algorithm: kept.algorithm, content: kept.content, corrections } });
  }

  /** Corrections belong to the content that they were made on. */
  follow({ content, choices }: Scene): void {
    const { kept } = this.store.state;
    if (content === kept.content) return;
    this.store.keep({ content, algorithm: kept.algorithm ?? choices.algorithm, corrections: [], undone: [] });
    this.store.update({ draft: undefined, droppedCorrections: kept.corrections.length > 0 });
  }

  private change(changes: Partial<Kept>): void {
    this.store.keep(changes);
    this.store.update({ draft: undefined, droppedCorrections: false });
    this.send();
  }
}

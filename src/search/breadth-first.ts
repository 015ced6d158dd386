import { Move, stepperOf, stridesOf } from "../maze/maze";
import { NOT_FOUND, type Quest } from "./algorithm";
import { type Advance, advancer, BATCH, type Queue, seed } from "./flood";
import { VISITED } from "./visit-bits";

/** Spreads one step in every direction at once, so the first route to arrive is a shortest one. */
export function breadthFirst(quest: Quest): number {
  const frontier = new Frontier(quest);
  for (const cell of quest.starts) frontier.seed(cell);
  return frontier.spread();
}

/** In entries. Growing makes the hot loop anew, which a large maze should seldom need; a small one is flooded often. */
const FIRST_CAPACITY = { small: 1 << 12, large: 1 << 18, largeFrom: 1 << 20 };
/** The queue slides back to the front once it has crept this far, so that it stays in the processor's cache. */
const CREEP = 2048;

/** A flood needs no goal. */
type OpenQuest = Pick<Quest, "maze" | "tally" | "watcher">;

/** A breadth-first flood, whose queue grows as it needs to. */
export class Frontier {
  private readonly queue: Queue;
  private entries: Int32Array;
  /** Where the tail calls for a slide. */
  private limit = CREEP;
  private advance: Advance;

  constructor(private readonly quest: OpenQuest) {
    const { maze, tally, watcher } = quest;
    const { small, large, largeFrom } = FIRST_CAPACITY;
    this.entries = new Int32Array(maze.cells.length < largeFrom ? small : large);
    this.queue = { head: 0, tail: 0, tally, mark: VISITED, rival: 0, fetched: 0 };
    this.advance = advancer(maze, this.entries, watcher);
  }

  /** Starts the flood from a cell, by the given moves only. */
  seed(cell: number, allowed: number = Move.Any): void {
    this.makeRoom();
    seed(this.quest.maze, this.entries, this.queue, cell, allowed);
    this.quest.watcher?.enter(cell);
  }

  /** Floods until it enters a target, which it gives, or has nowhere left to go. */
  spread(): number {
    while (this.queue.head < this.queue.tail) {
      this.makeRoom();
      const target = this.advance(this.queue, this.quest.maze.ramps ? this.takeRamps() : BATCH);
      if (target !== NOT_FOUND) return target;
    }
    return NOT_FOUND;
  }

  /** The hot loop knows nothing of ramps, so in a weave the waiting moves are made again. Gives how many were. */
  private takeRamps(): number {
    const { entries } = this;
    const { head, tail } = this.queue;
    const step = stepperOf(this.quest.maze);
    const strides = stridesOf(this.quest.maze);
    const batch = Math.min(BATCH, tail - head);
    for (let at = head; at < head + batch; at++) {
      const way = entries[at] & 3;
      entries[at] = (step((entries[at] >> 2) - strides[way], way) << 2) | way;
    }
    return batch;
  }

  private makeRoom(): void {
    const { queue } = this;
    if (queue.tail < this.limit) return;
    const waiting = this.entries.subarray(queue.head, queue.tail);
    queue.head = 0;
    queue.tail = waiting.length;
    this.limit = 2 * waiting.length + CREEP;
    if (this.limit + 4 * BATCH > this.entries.length) {
      this.entries = new Int32Array(2 * this.limit);
      this.advance = advancer(this.quest.maze, this.entries, this.quest.watcher);
    }
    this.entries.set(waiting);
  }
}

import { Move, stepperOf, stridesOf } from "../maze/maze";
import { NOT_FOUND, type Quest } from "./algorithm";
import { PARENT_SHIFT, TARGET, VISITED } from "./visit-bits";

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
/** Cells that are fetched from memory together and then entered: few enough to stay in the first cache. */
const BATCH = 256;

/** A flood needs no goal. */
type OpenQuest = Pick<Quest, "maze" | "tally" | "watcher">;

interface Queue {
  /** Each is one 32-bit word: a cell above the direction of the move that enters it. */
  entries: Int32Array;
  head: number;
  tail: number;
  /** Where the tail calls for a slide. */
  limit: number;
  /** Keeps the fetches ahead from being optimised away. */
  fetched: number;
}

/** A breadth-first flood: a queue of the cells about to be entered. */
export class Frontier {
  private readonly queue: Queue;
  private readonly strides: Int32Array;
  private advance: (batch: number) => number;

  constructor(private readonly quest: OpenQuest) {
    const { small, large, largeFrom } = FIRST_CAPACITY;
    const entries = new Int32Array(quest.maze.cells.length < largeFrom ? small : large);
    this.queue = { entries, head: 0, tail: 0, limit: CREEP, fetched: 0 };
    this.strides = stridesOf(quest.maze);
    this.advance = advancer(quest, this.queue);
  }

  /** Starts the flood from a cell, by the given moves only. */
  seed(cell: number, allowed: number = Move.Any): void {
    const { maze, tally, watcher } = this.quest;
    const { queue } = this;
    maze.cells[cell] |= VISITED;
    tally.explored++;
    watcher?.enter(cell);
    this.makeRoom();
    for (let direction = 0; direction < 4; direction++) {
      if (!(maze.cells[cell] & allowed & (1 << direction))) continue;
      queue.entries[queue.tail++] = ((cell + this.strides[direction]) << 2) | direction;
    }
  }

  /** Floods until it enters a target, which it gives, or has nowhere left to go. */
  spread(): number {
    while (this.queue.head < this.queue.tail) {
      this.makeRoom();
      const target = this.advance(this.quest.maze.ramps ? this.takeRamps() : BATCH);
      if (target !== NOT_FOUND) return target;
    }
    return NOT_FOUND;
  }

  /** The hot loop knows nothing of ramps, so in a weave the waiting moves are made again. Gives how many were. */
  private takeRamps(): number {
    const { entries, head, tail } = this.queue;
    const step = stepperOf(this.quest.maze);
    const batch = Math.min(BATCH, tail - head);
    for (let at = head; at < head + batch; at++) {
      const way = entries[at] & 3;
      entries[at] = (step((entries[at] >> 2) - this.strides[way], way) << 2) | way;
    }
    return batch;
  }

  private makeRoom(): void {
    const { queue } = this;
    if (queue.tail < queue.limit) return;
    const waiting = queue.entries.subarray(queue.head, queue.tail);
    queue.head = 0;
    queue.tail = waiting.length;
    queue.limit = 2 * waiting.length + CREEP;
    if (queue.limit + 4 * BATCH > queue.entries.length) {
      queue.entries = new Int32Array(2 * queue.limit);
      this.advance = advancer(this.quest, queue);
    }
    queue.entries.set(waiting);
  }
}

/**
 * The hot loop, which enters one batch of cells. It is a closure because the compiler can then treat
 * the arrays' addresses and lengths as constants.
 */
function advancer({ maze, tally, watcher }: OpenQuest, queue: Queue): (batch: number) => number {
  const { cells } = maze;
  const { entries } = queue;
  const onward = onwardTable(stridesOf(maze));
  const enter = watcher?.enter;
  return (batch) => {
    let { head, tail, fetched } = queue;
    let revisits = 0;
    let deadEnds = 0;
    let found = NOT_FOUND;
    const stop = (head + batch) | 0;
    // A loop that only reads has many cells on their way from memory at once.
    for (let at = head, end = Math.min(stop, tail); at < end; at++) fetched ^= cells[entries[at] >>> 2];
    while (head < tail && head < stop) {
      const entry = entries[head];
      head = (head + 1) | 0;
      const cell = entry >>> 2;
      const bits = cells[cell] | ((entry & 3) << PARENT_SHIFT);
      if (bits & VISITED) {
        revisits = (revisits + 1) | 0;
        continue;
      }
      cells[cell] = bits | VISITED;
      enter?.(cell);
      if (bits & TARGET) {
        found = cell;
        break;
      }
      // Two entries are always written, and the tail passes only the real ones: no branch to mispredict.
      const row = bits << 2;
      const count = onward[row];
      entries[tail] = entry + onward[row | 1];
      entries[(tail + 1) | 0] = entry + onward[row | 2];
      if (count === 3) entries[tail + 2] = entry + onward[row | 3];
      tail = (tail + count) | 0;
      deadEnds = (deadEnds + ((count - 1) >>> 31)) | 0;
    }
    tally.explored += head - queue.head - revisits;
    tally.deadEnds += deadEnds;
    queue.head = head;
    queue.tail = tail;
    queue.fetched = fetched;
    return found;
  };
}

/** For each cell's moves and arrival: how many ways lead on, then what each of them adds to the entry. */
function onwardTable(strides: Int32Array): Int32Array {
  const table = new Int32Array(4 * VISITED);
  for (let bits = 0; bits < VISITED; bits++) {
    const arrival = bits >> PARENT_SHIFT;
    const ways = [0, 1, 2, 3].filter((way) => bits & (1 << way) && way !== (arrival ^ 2));
    table.set([ways.length, ...ways.map((way) => 4 * strides[way] + way - arrival)], 4 * bits);
  }
  return table;
}

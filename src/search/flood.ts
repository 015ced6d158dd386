// The hot loop of every breadth-first flood.
import { type Maze, stridesOf } from "../maze/maze";
import { NOT_FOUND, type Tally, type Watcher } from "./algorithm";
import { PARENT_SHIFT, TARGET, VISITED } from "./visit-bits";

/** Cells that are fetched from memory together and then entered: few enough to stay in the first cache. */
export const BATCH = 256;

export type Cells = Pick<Maze, "cells" | "columns">;

/** Where a flood has got to in a queue of entries. Each is a cell above the direction of the move that enters it. */
export interface Queue {
  head: number;
  tail: number;
  tally: Tally;
  /** The bits that it leaves on each cell. */
  mark: number;
  /** The mark of another flood, at which this one stops as it does at a target; or 0. */
  rival: number;
  /** Keeps the fetches ahead from being optimised away. */
  fetched: number;
}

/** Enters a cell with no move, and queues those of its moves that are allowed. */
export function seed(maze: Cells, entries: Int32Array, queue: Queue, cell: number, allowed: number): void {
  const strides = stridesOf(maze);
  maze.cells[cell] |= queue.mark;
  queue.tally.explored++;
  for (let direction = 0; direction < 4; direction++) {
    if (!(maze.cells[cell] & allowed & (1 << direction))) continue;
    entries[queue.tail++] = ((cell + strides[direction]) << 2) | direction;
  }
}

/** Takes up to `batch` entries, each of which may add three, and gives the cell where it had to stop, if any. */
export type Advance = (queue: Queue, batch: number) => number;

/** It is a closure because the compiler can then treat the arrays' addresses and lengths as constants. */
export function advancer(maze: Cells, entries: Int32Array, watcher?: Watcher): Advance {
  const { cells } = maze;
  const onward = onwardTable(stridesOf(maze));
  const enter = watcher?.enter;
  return (queue, batch) => {
    const { tally, mark, rival } = queue;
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
        if ((bits & (VISITED | TARGET)) !== rival) continue;
        found = cell;
        break;
      }
      cells[cell] = bits | mark;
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
function onwardTable(strides: number[]): Int32Array {
  const table = new Int32Array(4 * VISITED);
  for (let bits = 0; bits < VISITED; bits++) {
    const arrival = bits >> PARENT_SHIFT;
    const ways = [0, 1, 2, 3].filter((way) => bits & (1 << way) && way !== (arrival ^ 2));
    table.set([ways.length, ...ways.map((way) => 4 * strides[way] + way - arrival)], 4 * bits);
  }
  return table;
}

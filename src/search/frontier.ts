import { Direction, Move, stridesOf } from "../maze/maze";
import { deadEndCount, NOT_FOUND, type Quest } from "./algorithm";
import { ARRIVAL_SHIFT, TARGET, VISITED } from "./chalk";

/** Small enough to stay in the processor's first cache. */
const FIRST_CAPACITY = 4096;

/** A breadth-first flood: a queue of the cells about to be entered, each with the move that enters it. */
export class Frontier {
  private waiting = new Int32Array(FIRST_CAPACITY);
  private arrivals = new Uint8Array(FIRST_CAPACITY);
  private head = 0;
  private tail = 0;
  private readonly strides: Int32Array;

  constructor(private readonly quest: Pick<Quest, "maze" | "tally" | "watcher">) {
    this.strides = stridesOf(quest.maze);
  }

  /** Starts the flood from a cell, by the given moves only. */
  seed(cell: number, allowed: number = Move.Any): void {
    const { maze, tally, watcher } = this.quest;
    maze.cells[cell] |= VISITED;
    tally.explored++;
    watcher?.enter(cell);
    this.makeRoom();
    for (let direction = 0; direction < 4; direction++) {
      if (!(maze.cells[cell] & allowed & (1 << direction))) continue;
      this.waiting[this.tail] = cell + this.strides[direction];
      this.arrivals[this.tail++] = direction;
    }
  }

  /** Floods until it enters a target, which it gives, or has nowhere left to go. */
  spread(): number {
    while (this.head < this.tail) {
      this.makeRoom();
      const target = this.advance();
      if (target !== NOT_FOUND) return target;
    }
    return NOT_FOUND;
  }

  /** Floods until the queue reaches the end of its array. */
  private advance(): number {
    const { waiting, arrivals } = this;
    const { maze, tally, watcher } = this.quest;
    const { cells, columns } = maze;
    const limit = waiting.length - 4;
    let { head, tail } = this;
    let [explored, deadEnds, target] = [0, 0, NOT_FOUND];
    while (head < tail && tail <= limit) {
      const cell = waiting[head];
      const arrival = arrivals[head++];
      const moves = cells[cell];
      if (moves & VISITED) continue;
      cells[cell] = moves | VISITED | (arrival << ARRIVAL_SHIFT);
      explored++;
      watcher?.enter(cell);
      if (moves & TARGET) {
        target = cell;
        break;
      }
      deadEnds += deadEndCount(moves);
      // All four neighbours are written, and the tail moves past only the legal ones: no branch to mispredict.
      const onward = moves & ~(1 << (arrival ^ 2));
      waiting[tail] = cell + 1;
      arrivals[tail] = Direction.East;
      tail += onward & 1;
      waiting[tail] = cell + columns;
      arrivals[tail] = Direction.South;
      tail += (onward >> 1) & 1;
      waiting[tail] = cell - 1;
      arrivals[tail] = Direction.West;
      tail += (onward >> 2) & 1;
      waiting[tail] = cell - columns;
      arrivals[tail] = Direction.North;
      tail += (onward >> 3) & 1;
    }
    this.head = head;
    this.tail = tail;
    tally.explored += explored;
    tally.deadEnds += deadEnds;
    return target;
  }

  /** Slides a queue that has reached its array's end back to the front, into a larger array if it is half full. */
  private makeRoom(): void {
    const { waiting, arrivals, head, tail } = this;
    if (tail <= waiting.length - 4) return;
    if (2 * (tail - head) > waiting.length) {
      this.waiting = new Int32Array(2 * waiting.length);
      this.arrivals = new Uint8Array(2 * waiting.length);
    }
    this.waiting.set(waiting.subarray(head, tail));
    this.arrivals.set(arrivals.subarray(head, tail));
    this.head = 0;
    this.tail = tail - head;
  }
}

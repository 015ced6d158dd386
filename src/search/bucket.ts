import { VISITED } from "./visit-bits";

const FIRST_CAPACITY = 1 << 10;

/**
 * Moves that wait to be made, all at one cost: a cell and the direction into it, packed into a word. When it fills it
 * drops the cells that have been visited meanwhile, so even on open floor it stays as small as the search's edge.
 */
export class Bucket {
  private entries = new Int32Array(FIRST_CAPACITY);
  private head = 0;
  private tail = 0;

  constructor(private readonly cells: Uint8Array) {}

  get isEmpty(): boolean {
    return this.head === this.tail;
  }

  add(cell: number, direction: number): void {
    if (this.tail === this.entries.length) this.makeRoom();
    this.entries[this.tail++] = (cell << 2) | direction;
  }

  takeOldest(): number {
    return this.entries[this.head++];
  }

  takeNewest(): number {
    return this.entries[--this.tail];
  }

  private makeRoom(): void {
    const { entries, cells } = this;
    let kept = 0;
    for (let at = this.head; at < this.tail; at++)
      if (!(cells[entries[at] >>> 2] & VISITED)) entries[kept++] = entries[at];
    [this.head, this.tail] = [0, kept];
    if (2 * kept < entries.length) return;
    this.entries = new Int32Array(2 * entries.length);
    this.entries.set(entries);
  }
}

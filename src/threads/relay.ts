// Numbered turns, each taken by whichever of two threads comes to it first.

/** The last turn that was offered, claimed and done. */
const [OFFERED, CLAIMED, DONE] = [0, 1, 2];
const OVER = -1;
/** A turn is over in less time than a sleeping thread takes to wake, so each looks this often before it sleeps. */
const SPINS = 4000;

/** Takes one turn, counted from 1. Its result goes in shared memory. */
export type Turns = (turn: number) => void;

export function sharedWords(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}

export class Relay {
  constructor(
    private readonly take: Turns,
    readonly state = sharedWords(3),
  ) {}

  offer(turn: number): void {
    this.announce(OFFERED, turn);
  }

  /** Takes the turn here unless the partner has, and returns once it is done. */
  finish(turn: number): void {
    this.tryToTake(turn);
    this.changeFrom(DONE, turn - 1);
  }

  end(): void {
    this.announce(OFFERED, OVER);
  }

  /** The partner's side. */
  serve(): void {
    for (let turn = this.changeFrom(OFFERED, 0); turn !== OVER; turn = this.changeFrom(OFFERED, turn)) {
      this.tryToTake(turn);
    }
  }

  private tryToTake(turn: number): void {
    if (Atomics.compareExchange(this.state, CLAIMED, turn - 1, turn) !== turn - 1) return;
    this.take(turn);
    this.announce(DONE, turn);
  }

  private announce(index: number, turn: number): void {
    Atomics.store(this.state, index, turn);
    Atomics.notify(this.state, index);
  }

  private changeFrom(index: number, turn: number): number {
    for (let spins = 0; Atomics.load(this.state, index) === turn; spins++) {
      if (spins > SPINS) Atomics.wait(this.state, index, turn);
    }
    return Atomics.load(this.state, index);
  }
}

import type { Listeners, Thread } from "./thread";

/** Each thread holds one picture, so this bounds memory however many solves are asked for. */
const MOST_THREADS = 2;
/** Long enough to study a maze between two corrections; after it, the next one reads the picture again. */
const IDLE_MS = 120_000;

interface Seat {
  thread?: Thread;
  /** Whose picture the thread holds. */
  owner?: object;
  busy: boolean;
  expiry?: NodeJS.Timeout;
}

interface Turn {
  owner: object;
  begin(seat: Seat): void;
}

export interface TurnOptions extends Listeners {
  /** Aborting it gives up the place in the queue, or ends the thread. */
  signal?: AbortSignal;
}

/** Shares a few threads among any number of owners. An owner's turns run one at a time, in order. */
export class Pool {
  /** Least recently used first. */
  private readonly seats: Set<Seat>;
  private readonly idleMs: number;
  private readonly queue = new Set<Turn>();

  constructor(
    private readonly startThread: () => Thread,
    { threads = MOST_THREADS, idleMs = IDLE_MS } = {},
  ) {
    this.seats = new Set(Array.from({ length: threads }, () => ({ busy: false })));
    this.idleMs = idleMs;
  }

  async run<T>(
    owner: object,
    work: (thread: Thread) => Promise<T>,
    { signal, ...listeners }: TurnOptions = {},
  ): Promise<T> {
    const seat = await this.waitForSeat(owner, signal);
    const cancel = () => seat.thread?.cancel(signal?.reason);
    try {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel);
      if (!seat.thread || seat.thread.ended) seat.thread = this.startThread();
      seat.thread.beginTurn(listeners);
      return await work(seat.thread);
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.leave(seat);
    }
  }

  /** Frees the memory kept for an owner that has had its last turn. */
  release(owner: object): void {
    for (const seat of this.seats) if (seat.owner === owner && !seat.busy) vacate(seat);
  }

  dispose(): void {
    this.queue.clear();
    for (const seat of this.seats) vacate(seat);
  }

  private waitForSeat(owner: object, signal?: AbortSignal): Promise<Seat> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = () => {
        this.queue.delete(turn);
        reject(signal?.reason);
      };
      const begin = (seat: Seat) => {
        signal?.removeEventListener("abort", giveUp);
        resolve(seat);
      };
      const turn = { owner, begin };
      signal?.addEventListener("abort", giveUp);
      this.queue.add(turn);
      this.seatQueue();
    });
  }

  private leave(seat: Seat): void {
    seat.busy = false;
    seat.expiry = setTimeout(vacate, this.idleMs, seat).unref();
    this.seats.delete(seat);
    this.seats.add(seat);
    // Not at once: an owner that asks straight away for another turn, to save what it solved, keeps its thread.
    setImmediate(() => this.seatQueue());
  }

  private seatQueue(): void {
    const seats = [...this.seats];
    const seatOf = (turn: Turn) => seats.find((seat) => seat.owner === turn.owner);
    const free = () => seats.find((seat) => !seat.owner) ?? seats.find((seat) => !seat.busy);
    for (const turn of this.queue) this.begin(turn, seatOf(turn));
    for (const turn of this.queue) this.begin(turn, seatOf(turn) ?? free());
  }

  private begin(turn: Turn, seat: Seat | undefined): void {
    if (!seat || seat.busy) return;
    this.queue.delete(turn);
    clearTimeout(seat.expiry);
    seat.owner = turn.owner;
    seat.busy = true;
    turn.begin(seat);
  }
}

function vacate(seat: Seat): void {
  clearTimeout(seat.expiry);
  seat.thread?.end(new Error("The solver was shut down."));
  seat.thread = seat.owner = undefined;
}

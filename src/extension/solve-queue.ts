import type { Report } from "../report";

/** Why a solve is run, the weakest reason first: it decides whether the file is read again, and when it is saved. */
const REASONS = ["corrected", "restored", "changed", "asked"] as const;
export type Reason = (typeof REASONS)[number];

/** Runs one solve at a time. All that is asked while one runs is met by one more. */
export class SolveQueue {
  last: Promise<Report | undefined> = Promise.resolve(undefined);
  private waiting?: { reason: Reason };
  private cancellation = new AbortController();

  constructor(private readonly solve: (reason: Reason, signal: AbortSignal) => Promise<Report | undefined>) {}

  /** Aborts at the next `cancel`. */
  get signal(): AbortSignal {
    return this.cancellation.signal;
  }

  add(reason: Reason): Promise<Report | undefined> {
    if (this.waiting) {
      if (REASONS.indexOf(reason) > REASONS.indexOf(this.waiting.reason)) this.waiting.reason = reason;
      return this.last;
    }
    const request = { reason };
    const { signal } = this;
    this.waiting = request;
    this.last = this.last.then(() => {
      if (this.waiting === request) this.waiting = undefined;
      return this.solve(request.reason, signal);
    });
    return this.last;
  }

  cancel(): void {
    this.cancellation.abort();
    this.cancellation = new AbortController();
    this.waiting = undefined;
  }
}

// When a session's work runs: one solve at a time, saves after a pause, and the picture before the save.
import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "../solving/report";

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

/** A task that runs once, a while after it is first asked for, however often it is asked for meanwhile. */
export class Delayed {
  private timer?: NodeJS.Timeout;
  private lastRun: unknown;

  constructor(
    private readonly task: () => unknown,
    private readonly delayMs: number,
  ) {}

  schedule(): void {
    this.timer ??= setTimeout(() => this.flush(), this.delayMs);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Runs it now if it is pending, and resolves when its last run has ended. */
  async flush(): Promise<void> {
    if (this.timer) {
      this.cancel();
      this.lastRun = this.task();
    }
    await this.lastRun;
  }
}

/** A page that is slower than this, or stuck in a minimised window, is not waited for. */
const PATIENCE_MS = 3000;

/** Whether anybody is waiting to see a result. */
export class Audience {
  private visible = false;
  private stopWaiting?: (value: undefined) => void;

  setVisible(visible: boolean): void {
    this.visible = visible;
    if (!visible) this.drawn();
  }

  drawn(): void {
    this.stopWaiting?.(undefined);
  }

  /** Resolves when the page has drawn the latest result, or at once if it is hidden. */
  async untilDrawn(): Promise<void> {
    if (!this.visible) return;
    const drawn = new Promise((resolve) => {
      this.stopWaiting = resolve;
    });
    await Promise.race([drawn, sleep(PATIENCE_MS, undefined, { ref: false })]);
  }
}

/** A task that runs once, a while after it is first asked for, however often it is asked for meanwhile. */
export class Delayed<Result> {
  private timer?: NodeJS.Timeout;
  private lastRun?: Result;

  constructor(
    private readonly task: () => Result,
    private readonly delayMs: number,
  ) {}

  schedule(): void {
    this.timer ??= setTimeout(() => this.flush(), this.delayMs);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Runs it now if it is pending, and gives what its last run gave. */
  flush(): Result | undefined {
    if (this.timer) {
      this.cancel();
      this.lastRun = this.task();
    }
    return this.lastRun;
  }
}

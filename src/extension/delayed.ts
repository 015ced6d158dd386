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

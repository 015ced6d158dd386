import { setTimeout as sleep } from "node:timers/promises";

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

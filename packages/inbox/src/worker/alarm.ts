import { scheduler } from "node:timers/promises";

/** What a loop sleeps on. A ring while the loop is awake cuts its next sleep short. */
export class Alarm {
  #hasRung = false;
  #wake: (() => void) | undefined;

  ring(): void {
    this.#hasRung = true;
    this.#wake?.();
  }

  /** Keeps the process alive. It always lets the event loop turn, so that rings gather. Says whether it rang. */
  async sleep(ms: number): Promise<boolean> {
    if (!this.#hasRung) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((wake) => {
        this.#wake = wake;
        timer = setTimeout(wake, ms);
      });
      clearTimeout(timer);
    }
    await scheduler.yield();
    const hasRung = this.#hasRung;
    this.#hasRung = false;
    return hasRung;
  }
}

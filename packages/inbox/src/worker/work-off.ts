import { backgroundTimer } from "@unpoll-webhooks/core";
import { UNWIND_MS } from "./attempt.ts";
import type { Worker } from "./worker.ts";

/** No turn starts in the last quarter of a call, or in its last 10 seconds if that is less. */
export const drainMs = (timeoutMs: number): number => Math.min(timeoutMs / 4, 10_000);

/**
 * Lets calls that overlap share one worker. That worker belongs to the call that started it, and
 * ends with it, because a function host keeps a process running only for calls that are open.
 */
export class WorkOff {
  #shift: { worker: Worker; endsAt: number } | undefined;

  /** The work begins once `added` has resolved. */
  async run(
    added: Promise<unknown>,
    startWorker: () => Worker | undefined,
    timeoutMs: number,
  ): Promise<void> {
    const deadline = performance.now() + timeoutMs;
    const lastStartAt = deadline - drainMs(timeoutMs);
    await added;
    for (let now = performance.now(); now < lastStartAt; now = performance.now()) {
      const shift = this.#shift;
      // A host may have killed the call that it belongs to.
      if (!shift || shift.worker.hasEnded || now > shift.endsAt) {
        const worker = startWorker();
        if (!worker) return;
        this.#shift = { worker, endsAt: deadline + 2 * UNWIND_MS };
        await idleBy(lastStartAt, worker);
        return worker.stop(Math.max(0, deadline - performance.now()));
      }
      if (await idleBy(Math.min(lastStartAt, shift.endsAt + 1), shift.worker)) return;
    }
  }
}

function idleBy(time: number, worker: Worker): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = backgroundTimer(() => resolve(false), time - performance.now());
    void worker.idle().then((isIdle) => {
      clearTimeout(timer);
      resolve(isIdle);
    });
  });
}

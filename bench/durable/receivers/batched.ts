import { setImmediate as endOfTick } from "node:timers/promises";
import type { UnpollEvent } from "unpoll-webhooks";

/**
 * Gives an `onEvent` whose calls in one tick, or during a write, share the next write. Each peer
 * has a bulk insert, but leaves this part to its user. The inbox does the same for itself.
 */
export function batched(
  write: (events: UnpollEvent[]) => unknown,
): (event: UnpollEvent) => Promise<unknown> {
  let waiting: UnpollEvent[] = [];
  let written: Promise<unknown> = Promise.resolve();

  async function writeAfter(previous: Promise<unknown>): Promise<unknown> {
    await Promise.allSettled([previous, endOfTick()]);
    const events = waiting;
    waiting = [];
    return write(events);
  }

  return (event) => {
    if (waiting.push(event) === 1) written = writeAfter(written);
    return written;
  };
}

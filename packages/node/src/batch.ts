import { scheduler } from "node:timers/promises";

/** The most that Node reads from a socket at once. A larger body gains nothing by waiting. */
const SMALL_BODY_BYTES = 64 * 1024;

let endOfTurn: Promise<void> | undefined;

/**
 * The first delivery in a turn of the event loop goes on at once. The others wait for the turn's
 * end, and then pass each step of the pipeline together, which keeps that step in the CPU's caches.
 */
export function batchToJoin(bodyBytes: number): Promise<void> | undefined {
  if (bodyBytes > SMALL_BODY_BYTES) return undefined;
  if (endOfTurn) return endOfTurn;
  // Not `setImmediate`, which the fake timers of a user's test would stop.
  endOfTurn = scheduler.yield().then(() => {
    endOfTurn = undefined;
  });
  return undefined;
}

import { scheduler } from "node:timers/promises";

/** The most that Node reads from a socket at once. A larger body gains nothing by waiting. */
const SMALL_BODY_BYTES = 64 * 1024;

let thisTurn: Promise<void> | undefined;

/** Resolves when this turn of the event loop has read all that there was to read. */
export function endOfTurn(): Promise<void> {
  // Not `setImmediate`, which the fake timers of a user's test would stop.
  thisTurn ??= scheduler.yield().then(() => {
    thisTurn = undefined;
  });
  return thisTurn;
}

/**
 * The first delivery in a turn of the event loop goes on at once. The others wait for the turn's
 * end, and then pass each step of the pipeline together, which keeps that step in the CPU's caches.
 */
export function batchToJoin(bodyBytes: number): Promise<void> | undefined {
  if (bodyBytes > SMALL_BODY_BYTES) return undefined;
  if (thisTurn) return thisTurn;
  void endOfTurn();
  return undefined;
}

import timers from "node:timers";

// Taken at import, so that the fake timers of a user's test cannot stall a request.
const { setImmediate } = timers;

/** The most that Node reads from a socket at once. */
const SMALL_BODY_BYTES = 64 * 1024;

/**
 * Runs a delivery's next step one turn of the event loop later, beside the same step of others,
 * which keeps its code in the CPU's caches. A large body goes on at once: to have many of them
 * waiting costs more in garbage collection than a batch saves.
 */
export function inBatch(bodyBytes: number, step: () => void): void {
  if (bodyBytes > SMALL_BODY_BYTES) step();
  else setImmediate(step);
}

import timers from "node:timers";

/**
 * Ends a stage of a delivery. A busy server then reads a batch of requests, verifies them all and
 * answers them all, which keeps each stage's code in the CPU's caches.
 *
 * Taken at import, so that the fake timers of a user's test cannot stall a request.
 */
export const nextTurn: (callback: () => void) => void = timers.setImmediate;

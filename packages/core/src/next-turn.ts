import timers from "node:timers";

/** `setImmediate`, taken at import so that the fake timers of a user's test cannot stall a request. */
export const nextTurn: (callback: () => void) => void = timers.setImmediate;

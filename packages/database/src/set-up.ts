// What both drivers say about their tables.

/** Far longer than a call waits, since a migration reads every waiting conversation. */
export const SET_UP_MS: number = 10 * 60_000;

export const vanished = (user: string): string =>
  `The tables of ${user} vanished while it ran, with all that they held, and are being made again. Keep migration tools away from the tables whose names start with unpoll_.`;

export const closed = (): Error => new Error("close() has been called on it.");

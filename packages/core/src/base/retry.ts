import { backgroundTimer } from "./time.ts";

const MIN_PAUSE_MS = 100;

/** The pause before the next try, when tries have failed for `failingMs`: short for a short outage. */
export function retryPauseMs(failingMs: number, maxMs: number): number {
  const pauseMs = Math.min(MIN_PAUSE_MS + failingMs / 8, maxMs);
  // Spread, so that a database that comes back is not met by every caller at once.
  return pauseMs * (0.5 + Math.random() / 2);
}

/** Repeats a write that has failed, until it lands or `forMs` have passed. */
export async function keepTrying(
  write: () => unknown,
  { forMs, maxPauseMs }: { forMs: number; maxPauseMs: number },
): Promise<void> {
  const failedAt = performance.now();
  for (let failingMs = 0; failingMs < forMs; failingMs = performance.now() - failedAt) {
    await new Promise<void>((wake) => backgroundTimer(wake, retryPauseMs(failingMs, maxPauseMs)));
    try {
      await write();
      return;
    } catch {
      // The caller has reported the first failure, and these say nothing new.
    }
  }
}

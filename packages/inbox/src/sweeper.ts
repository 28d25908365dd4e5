import { backgroundTimer, ignore } from "@unpoll-webhooks/core";
import type { Storage } from "./storage.ts";

/** Few enough that one sweep never holds up other writes for long. */
const ROWS_AT_ONCE = 250;
const PAUSE_MS = 5;
const MAX_GAP_MS = 60_000;

/** Gives a function to call often. When it is time, that removes expired rows in the background. */
export function sweeper(storage: Storage, retentionMs: number): () => void {
  let dueAt = 0;

  async function sweep(): Promise<void> {
    for (const query of ["sweepMessages", "sweepReceipts"] as const) {
      while ((await storage.query(query, { limit: ROWS_AT_ONCE })).length === ROWS_AT_ONCE) {
        dueAt = performance.now() + MAX_GAP_MS;
        await new Promise<void>((wake) => backgroundTimer(wake, PAUSE_MS));
      }
    }
  }

  return () => {
    const now = performance.now();
    if (now < dueAt) return;
    dueAt = now + Math.min(retentionMs, MAX_GAP_MS);
    // Whatever stopped it will be reported by the next call that matters, and a later sweep catches up.
    sweep().catch(ignore);
  };
}

import { backgroundTimer, ignore } from "@unpoll-webhooks/core";
import type { InboxSettings } from "./options.ts";
import type { Storage } from "./storage.ts";

const PAUSE_MS = 5;
const GAP_MS = 60_000;
/** So that an empty inbox leaves its database alone. */
const RESTING_GAP_MS = 10 * 60_000;

/** Removes expired rows in the background, a few at a time. */
export class Sweeper {
  readonly restingGapMs: number;
  readonly #storage: Storage;
  #sweptAt = -Infinity;
  #afterTurnId = "";

  constructor(storage: Storage, { retentionMs, stateMs }: InboxSettings) {
    this.#storage = storage;
    this.restingGapMs = Math.min(RESTING_GAP_MS, retentionMs, stateMs);
  }

  /** To be called often. */
  sweepIfDue(isResting: boolean): void {
    const now = performance.now();
    if (now - this.#sweptAt < Math.min(this.restingGapMs, isResting ? Infinity : GAP_MS)) return;
    this.#sweptAt = now;
    // Whatever stopped it will be reported by the next call that matters, and a later sweep catches up.
    this.#sweep().catch(ignore);
  }

  async #sweep(): Promise<void> {
    for (;;) {
      const { hasMore, afterTurnId } = await this.#storage.sweep(this.#afterTurnId);
      this.#afterTurnId = afterTurnId;
      if (!hasMore) return;
      this.#sweptAt = performance.now();
      await new Promise<void>((wake) => backgroundTimer(wake, PAUSE_MS));
    }
  }
}

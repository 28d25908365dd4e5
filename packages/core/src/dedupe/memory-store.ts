import { assertKnownKeys, optionalFunction, positiveInteger } from "../option-checks.ts";
import { systemClock } from "../settings.ts";
import type { DedupeStore } from "./store.ts";

export interface MemoryStoreOptions {
  /** How many handled ids to remember; the oldest go first. 100,000 by default. */
  maxEntries?: number | undefined;
  /** The clock, in milliseconds. `Date.now` by default. */
  now?: (() => number) | undefined;
}

/** A bounded store for one process. It forgets everything when that process ends. */
export function memoryStore(options: MemoryStoreOptions = {}): DedupeStore {
  assertKnownKeys(options, ["maxEntries", "now"], "memoryStore option");
  const maxEntries = positiveInteger(options.maxEntries, "maxEntries") ?? 100_000;
  const now = optionalFunction(options.now, "now") ?? systemClock;

  // Claims are kept apart from handled ids, so that eviction cannot touch them.
  const claims = new Map<string, { owner: string; expiresAt: number }>();

  // Handled ids form a ring, because asking a full Map for its oldest key is not constant time.
  const slotOf = new Map<string, number>();
  const keyIn: (string | undefined)[] = [];
  const expiryIn: number[] = [];
  let nextSlot = 0;

  return {
    claim(key, owner, leaseMs) {
      const time = now();
      const slot = slotOf.get(key);
      if (slot !== undefined && (expiryIn[slot] as number) > time) return "duplicate";
      const held = claims.get(key);
      if (held && held.owner !== owner && held.expiresAt > time) return "in_progress";
      claims.set(key, { owner, expiresAt: time + leaseMs });
      return "claimed";
    },

    renew(key, owner, leaseMs) {
      const held = claims.get(key);
      if (held?.owner !== owner) return false;
      held.expiresAt = now() + leaseMs;
      return true;
    },

    complete(key, retentionMs) {
      claims.delete(key);
      const earlierSlot = slotOf.get(key);
      if (earlierSlot !== undefined) keyIn[earlierSlot] = undefined;
      const oldest = keyIn[nextSlot];
      if (oldest !== undefined) slotOf.delete(oldest);
      slotOf.set(key, nextSlot);
      keyIn[nextSlot] = key;
      expiryIn[nextSlot] = now() + retentionMs;
      nextSlot = (nextSlot + 1) % maxEntries;
    },

    release(key, owner) {
      if (claims.get(key)?.owner === owner) claims.delete(key);
    },
  };
}

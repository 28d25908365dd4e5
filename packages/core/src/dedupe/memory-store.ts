import { assertKnownKeys, optionalFunction, positiveInteger } from "../option-checks.ts";
import { systemClock } from "../settings.ts";
import type { DedupeStore } from "./store.ts";

export interface MemoryStoreOptions {
  /** How many handled ids to remember; the oldest go first. 100,000 by default. */
  maxEntries?: number | undefined;
  /** The clock, in milliseconds. `Date.now` by default. */
  now?: (() => number) | undefined;
}

interface Lease {
  owner: string;
  expiresAt: number;
}

/** A bounded store for one process. It forgets everything when that process ends. */
export function memoryStore(options: MemoryStoreOptions = {}): DedupeStore {
  assertKnownKeys(options, ["maxEntries", "now"], "memoryStore option");
  const maxEntries = positiveInteger(options.maxEntries, "maxEntries") ?? 100_000;
  const now = optionalFunction(options.now, "now") ?? systemClock;

  // A key maps to its claim while it runs, and to its slot in the ring once it is handled. Only
  // the ring evicts, so a live claim is never forgotten.
  const entries = new Map<string, Lease | number>();
  // A ring, because asking a full Map for its oldest key is not constant time.
  const keyIn: string[] = [];
  const expiryIn: number[] = [];
  let nextSlot = 0;

  function leaseOf(key: string, owner: string): Lease | undefined {
    const entry = entries.get(key);
    return typeof entry === "object" && entry.owner === owner ? entry : undefined;
  }

  return {
    claim(key, owner, leaseMs) {
      const time = now();
      const entry = entries.get(key);
      if (typeof entry === "number") {
        if ((expiryIn[entry] as number) > time) return "duplicate";
      } else if (entry && entry.owner !== owner && entry.expiresAt > time) return "in_progress";
      entries.set(key, { owner, expiresAt: time + leaseMs });
      return "claimed";
    },

    renew(key, owner, leaseMs) {
      const lease = leaseOf(key, owner);
      if (lease) lease.expiresAt = now() + leaseMs;
      return lease !== undefined;
    },

    complete(key, retentionMs) {
      const slot = nextSlot;
      nextSlot = (slot + 1) % maxEntries;
      const oldest = keyIn[slot];
      // It may have been claimed or completed again since it took this slot.
      if (oldest !== undefined && entries.get(oldest) === slot) entries.delete(oldest);
      entries.set(key, slot);
      keyIn[slot] = key;
      expiryIn[slot] = now() + retentionMs;
    },

    release(key, owner) {
      if (leaseOf(key, owner)) entries.delete(key);
    },
  };
}

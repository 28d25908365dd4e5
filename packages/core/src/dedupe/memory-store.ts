import { assertKnownKeys, misuse, optionalFunction, positiveInteger } from "../option-checks.ts";
import { systemClock } from "../settings.ts";
import { RecentKeys } from "./recent-keys.ts";
import type { DedupeStore } from "./store.ts";

export interface MemoryStoreOptions {
  /** How many handled ids to remember; the oldest go first. 100,000 by default, and 10 million at most. */
  maxEntries?: number | undefined;
  /** The clock, in milliseconds. `Date.now` by default. */
  now?: (() => number) | undefined;
}

const MAX_ENTRIES = 10_000_000;

interface Lease {
  owner: string;
  expiresAt: number;
}

/** A bounded store for one process. It forgets everything when that process ends. */
export function memoryStore(options: MemoryStoreOptions = {}): DedupeStore {
  assertKnownKeys(options, ["maxEntries", "now"], "memoryStore option");
  const maxEntries = positiveInteger(options.maxEntries, "maxEntries") ?? 100_000;
  if (maxEntries > MAX_ENTRIES) {
    throw misuse(`maxEntries must be at most ${MAX_ENTRIES}. For more, use a database store.`);
  }
  const now = optionalFunction(options.now, "now") ?? systemClock;

  // Kept apart from the handled keys, so that a live claim is never forgotten.
  const leases = new Map<string, Lease>();
  const handled = new RecentKeys(maxEntries);

  return {
    claim(key, owner, leaseMs) {
      const time = now();
      if ((handled.expiryOf(key) ?? time) > time) return "duplicate";
      const lease = leases.get(key);
      if (lease && lease.owner !== owner && lease.expiresAt > time) return "in_progress";
      leases.set(key, { owner, expiresAt: time + leaseMs });
      return "claimed";
    },

    renew(key, owner, leaseMs) {
      const lease = leases.get(key);
      if (lease?.owner !== owner) return false;
      lease.expiresAt = now() + leaseMs;
      return true;
    },

    complete(key, retentionMs) {
      leases.delete(key);
      handled.add(key, now() + retentionMs);
    },

    release(key, owner) {
      if (leases.get(key)?.owner === owner) leases.delete(key);
    },
  };
}

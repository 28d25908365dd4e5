import { assertKnownKeys, misuse, optionalFunction, positiveInteger } from "../base/misuse.ts";
import type { DedupeStore } from "./store.ts";

export interface MemoryStoreOptions {
  /** How many handled ids to remember at the least. 100,000 by default, and up to 10 million. */
  maxEntries?: number | undefined;
  /** The clock, in milliseconds. By default a monotonic one, which no change of the date moves. */
  now?: (() => number) | undefined;
}

const MAX_ENTRIES = 10_000_000;

const monotonicStores = new WeakSet<DedupeStore>();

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
  const now = optionalFunction(options.now, "now") ?? (() => performance.now());

  // Kept apart from the handled keys, so that a live claim is never forgotten.
  const leases = new Map<string, Lease>();
  // Each holds the expiries of up to `maxEntries` keys. When the newer is full, the older is dropped.
  let newer = new Map<string, number>();
  let older = new Map<string, number>();

  const store: DedupeStore = {
    claim(key, owner, leaseMs) {
      const time = now();
      if ((newer.get(key) ?? older.get(key) ?? time) > time) return "duplicate";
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
      if (newer.size >= maxEntries) [older, newer] = [newer, new Map()];
      newer.set(key, now() + retentionMs);
    },

    release(key, owner) {
      if (leases.get(key)?.owner === owner) leases.delete(key);
    },
  };
  if (!options.now) monotonicStores.add(store);
  return store;
}

/** Whether this is a memory store on its own clock, which can neither fail nor be misled. */
export function isInfallible(store: DedupeStore): boolean {
  return monotonicStores.has(store);
}

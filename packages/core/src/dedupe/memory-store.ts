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

/**
 * A bounded store for one process. It forgets everything when that process ends.
 *
 * @example
 * unpollWebhook({ dedupe: { store: memoryStore({ maxEntries: 500_000 }) }, onEvent });
 */
export function memoryStore(options: MemoryStoreOptions = {}): DedupeStore {
  assertKnownKeys(options, ["maxEntries", "now"], "memoryStore option");
  const maxEntries = positiveInteger(options.maxEntries, "maxEntries") ?? 100_000;
  if (maxEntries > MAX_ENTRIES) {
    throw misuse(`maxEntries must be at most ${MAX_ENTRIES}. For more, use a database store.`);
  }
  const now = optionalFunction(options.now, "now") ?? (() => Math.floor(performance.now()));

  // A key maps to its lease while it is claimed, and to its expiry once it is handled.
  let newer = new Map<string, Lease | number>();
  let older = new Map<string, Lease | number>();
  let handledInNewer = 0;

  const entryOf = (key: string): Lease | number | undefined => newer.get(key) ?? older.get(key);

  function leaseOf(key: string, owner: string): Lease | undefined {
    const entry = entryOf(key);
    return typeof entry === "object" && entry.owner === owner ? entry : undefined;
  }

  /** Forgets the older handled keys all at once, but no claim. */
  function rotate(): void {
    older.forEach((entry, key) => {
      if (typeof entry === "object" && !newer.has(key)) newer.set(key, entry);
    });
    [older, newer, handledInNewer] = [newer, new Map(), 0];
  }

  const store: DedupeStore = {
    claim(key, owner, leaseMs) {
      const [entry, time] = [entryOf(key), now()];
      if (typeof entry === "number" && entry > time) return "duplicate";
      if (typeof entry === "object" && entry.owner !== owner && entry.expiresAt > time) {
        return "in_progress";
      }
      newer.set(key, { owner, expiresAt: time + leaseMs });
      return "claimed";
    },

    renew(key, owner, leaseMs) {
      const lease = leaseOf(key, owner);
      if (lease) lease.expiresAt = now() + leaseMs;
      return lease !== undefined;
    },

    complete(key, retentionMs) {
      newer.set(key, now() + retentionMs);
      if (++handledInNewer >= maxEntries) rotate();
    },

    release(key, owner) {
      if (!leaseOf(key, owner)) return;
      newer.delete(key);
      older.delete(key);
    },
  };
  if (!options.now) monotonicStores.add(store);
  return store;
}

/** Whether this is a memory store on its own clock, which can neither fail nor be misled. */
export function isInfallible(store: DedupeStore): boolean {
  return monotonicStores.has(store);
}

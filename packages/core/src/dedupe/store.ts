import type { MaybePromise } from "../base/values.ts";

/** `claimed`: run the event. `duplicate`: it was handled. `in_progress`: another owner has it. */
export type ClaimResult = "claimed" | "duplicate" | "in_progress";

/**
 * Remembers which events are running and which were handled. Each method must be atomic, and may
 * be synchronous or return a promise. Durations are whole milliseconds on the store's own clock.
 */
export interface DedupeStore {
  /** Gives `key` to `owner` if it is unknown, has expired, or is this owner's already. */
  claim(key: string, owner: string, leaseMs: number): MaybePromise<ClaimResult>;
  /** Restarts the lease if the claim is still `owner`'s, and says whether it was. */
  renew(key: string, owner: string, leaseMs: number): MaybePromise<boolean>;
  /** Records `key` as handled, whoever holds it now: the work was done either way. */
  complete(key: string, retentionMs: number): MaybePromise<void>;
  /** Drops the claim if it is still `owner`'s. A completed key stays. */
  release(key: string, owner: string): MaybePromise<void>;
}

import type { ClaimResult, DedupeStore } from "@unpoll-webhooks/core";

/** How long the pipeline waits for a store. */
export const CALL_TIMEOUT_MS = 2000;

/** A store on a database that it may have opened itself. */
export interface ClosableStore extends DedupeStore {
  /** Closes what the store opened, and never a client that it was given. Call it after `drain`. */
  close(this: void): Promise<void>;
}

/** One call of a store's method, as data that can wait for a batch. */
export type Call =
  | { method: "claim" | "renew"; key: string; owner: string; milliseconds: number }
  | { method: "complete"; key: string; owner: null; milliseconds: number }
  | { method: "release"; key: string; owner: string; milliseconds: null };

export type CallResult = ClaimResult | boolean | undefined;

export type Send = (call: Call) => Promise<CallResult>;

/** Work that has begun goes before new work, so that a backlog shrinks. */
export const isUrgent = (call: Call): boolean => call.method !== "claim";

export function storeOver(send: Send): DedupeStore {
  return {
    claim: (key, owner, milliseconds) =>
      send({ method: "claim", key, owner, milliseconds }) as Promise<ClaimResult>,
    renew: (key, owner, milliseconds) =>
      send({ method: "renew", key, owner, milliseconds }) as Promise<boolean>,
    complete: (key, milliseconds) =>
      send({ method: "complete", key, owner: null, milliseconds }) as Promise<void>,
    release: (key, owner) =>
      send({ method: "release", key, owner, milliseconds: null }) as Promise<void>,
  };
}

import {
  assertFunction,
  assertKnownKeys,
  checkedNamespace,
  misuse,
  positiveNumber,
  toMilliseconds,
} from "../base/misuse.ts";
import { Tally } from "../base/tally.ts";
import type { UnpollEvent } from "../events/types.ts";
import { isInfallible, memoryStore } from "./memory-store.ts";
import type { DedupeStore } from "./store.ts";

/** What tells one event from another. */
export type EventIds = Pick<UnpollEvent, "id" | "agent_id">;

export interface DedupeOptions {
  /** Where claims and handled ids are kept. By default, a memory store for this mount. */
  store?: DedupeStore;
  /** Keeps apart consumers that share a store and must each see every event. */
  namespace?: string;
  /** How long a handled id is remembered. 7 days by default. */
  retentionSeconds?: number | undefined;
  /** How long a crashed process keeps its events from running elsewhere. 30 by default. */
  leaseSeconds?: number | undefined;
}

/** One mount's store and settings, and what it knows that the store may not. */
export class Dedupe {
  readonly store: DedupeStore;
  readonly leaseMs: number;
  readonly retentionMs: number;
  readonly hasDefaultStore: boolean;
  readonly hasDefaultNamespace: boolean;
  /**
   * The events that are running here, or were handled here and are not yet recorded, by key.
   * Absent for a memory store, which knows them all.
   */
  readonly local: Map<string, { verdict(): "in_progress" | "duplicate" | undefined }> | undefined;
  /** The completions and releases that have failed, and are being tried again. */
  readonly retrying: Tally = new Tally();
  readonly #namespace: string;

  /** `now` is the user's own clock, if any, which the default store then follows. */
  constructor(options: DedupeOptions, now: (() => number) | undefined) {
    assertKnownKeys(
      options,
      ["store", "namespace", "retentionSeconds", "leaseSeconds"],
      "dedupe option",
    );
    this.hasDefaultStore = !("store" in options);
    this.hasDefaultNamespace = !("namespace" in options);
    this.store = this.hasDefaultStore ? memoryStore({ now }) : checkedStore(options.store);
    this.local = isInfallible(this.store) ? undefined : new Map();
    this.#namespace = this.hasDefaultNamespace
      ? "default"
      : checkedNamespace(options.namespace, "dedupe.namespace");
    const { leaseSeconds, retentionSeconds } = options;
    this.leaseMs = toMilliseconds(positiveNumber(leaseSeconds, "dedupe.leaseSeconds") ?? 30);
    this.retentionMs = toMilliseconds(
      positiveNumber(retentionSeconds, "dedupe.retentionSeconds") ?? 7 * 86_400,
    );
  }

  /** A stored format: changing it makes every lasting store forget. */
  keyOf(event: EventIds): string {
    return [this.#namespace, event.agent_id.toLowerCase(), event.id.toLowerCase()].join(":");
  }
}

function checkedStore(store: DedupeStore | undefined): DedupeStore {
  if (!store) throw misuse("dedupe.store must be a store. For the memory store, leave it out.");
  for (const method of ["claim", "renew", "complete", "release"] as const) {
    assertFunction(store[method], `dedupe.store.${method}`);
  }
  return store;
}

import type { UnpollEvent } from "../events/types.ts";
import { assertFunction, assertKnownKeys, misuse, positiveNumber } from "../option-checks.ts";
import type { DedupeOptions } from "../options.ts";
import { Watchlist } from "../watchlist.ts";
import { memoryStore } from "./memory-store.ts";
import type { DedupeStore } from "./store.ts";

/** Work that runs for longer is taken to have hung. */
export const MAX_WORK_MS: number = 15 * 60 * 1000;

const NAMESPACE = /^\P{Cc}{1,128}$/u;
const MAX_SECONDS = 100 * 365 * 86_400;

/** One mount's dedupe settings, checked and with defaults filled in. */
export class Dedupe {
  readonly store: DedupeStore;
  readonly leaseMs: number;
  readonly retentionMs: number;
  readonly now: () => number;
  /** The claims to renew. Three ticks to a lease let one renewal fail without harm. */
  readonly held: Watchlist;
  /** Whether the user chose the store or the namespace. */
  readonly isPlaced: boolean;
  readonly #namespace: string;

  constructor(options: DedupeOptions, now: () => number) {
    assertKnownKeys(
      options,
      ["store", "namespace", "retentionSeconds", "leaseSeconds"],
      "dedupe option",
    );
    this.store = "store" in options ? checkedStore(options.store) : memoryStore({ now });
    this.#namespace = "namespace" in options ? checkedNamespace(options.namespace) : "default";
    this.isPlaced = "store" in options || "namespace" in options;
    this.leaseMs = milliseconds(options.leaseSeconds, "dedupe.leaseSeconds") ?? 30_000;
    this.retentionMs =
      milliseconds(options.retentionSeconds, "dedupe.retentionSeconds") ?? 7 * 86_400_000;
    this.now = now;
    this.held = new Watchlist(Math.min(this.leaseMs / 3, 60_000));
  }

  /** A stored format: changing it makes every lasting store forget. */
  keyOf(event: UnpollEvent): string {
    return `${this.#namespace}:${event.agent_id.toLowerCase()}:${event.id.toLowerCase()}`;
  }
}

function checkedStore(store: DedupeStore | undefined): DedupeStore {
  if (!store) throw misuse("dedupe.store must be a store. For the memory store, leave it out.");
  for (const method of ["claim", "renew", "complete", "release"] as const) {
    assertFunction(store[method], `dedupe.store.${method}`);
  }
  return store;
}

function checkedNamespace(namespace: unknown): string {
  if (typeof namespace === "string" && NAMESPACE.test(namespace)) return namespace;
  throw misuse("dedupe.namespace must be 1 to 128 characters, with no control characters.");
}

/** Capped where every store can still do the arithmetic, which is as good as for ever. */
function milliseconds(seconds: number | undefined, name: string): number | undefined {
  const checked = positiveNumber(seconds, name);
  return checked && Math.ceil(Math.min(checked, MAX_SECONDS) * 1000);
}

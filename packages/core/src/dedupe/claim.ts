import { randomUUID } from "node:crypto";
import { refusal, UnpollError } from "../base/errors.ts";
import { keepTrying } from "../base/retry.ts";
import { within } from "../base/time.ts";
import { ignore, type MaybePromise } from "../base/values.ts";
import type { Dedupe, EventIds } from "./dedupe.ts";
import type { ClaimResult } from "./store.ts";

const STORE_TIMEOUT_MS = 2000;
const MAX_RETRY_MS = 24 * 60 * 60 * 1000;
const MAX_RETRY_PAUSE_MS = 10_000;
/** With this many records waiting, more work would only add to them. */
const MAX_RETRYING = 10_000;
const VERDICTS: readonly unknown[] = ["claimed", "duplicate", "in_progress"];

/** One request's hold on an event. It knows nothing of the request, which it may outlive. */
export class Claim {
  readonly owner: string;
  readonly #dedupe: Dedupe;
  readonly #key: string;
  /** When the store was last asked for the lease. */
  askedAt: number = performance.now();
  #isHandled = false;

  constructor(dedupe: Dedupe, event: EventIds, owner: string = randomUUID()) {
    this.owner = owner;
    this.#dedupe = dedupe;
    this.#key = dedupe.keyOf(event);
  }

  get leaseMs(): number {
    return this.#dedupe.leaseMs;
  }

  /** Whether a later mount can rely on this claim: it can, unless it names another place. */
  serves(later: Dedupe | undefined, event: EventIds): boolean {
    if (!later || (later.hasDefaultStore && later.hasDefaultNamespace)) return true;
    return later.store === this.#dedupe.store && later.keyOf(event) === this.#key;
  }

  /** What this process can tell a copy, even if the store has failed or its clock has jumped. */
  verdict(): "in_progress" | "duplicate" | undefined {
    if (this.#isHandled) return "duplicate";
    // Some hosts end a request without a word. Its renewals then stop.
    return performance.now() - this.askedAt < this.leaseMs ? "in_progress" : undefined;
  }

  /** True if the event is ours to run, and false if it was handled before. Otherwise it throws. */
  async take(): Promise<boolean> {
    const { store, local, retrying } = this.#dedupe;
    let verdict: ClaimResult | undefined = local?.get(this.#key)?.verdict();
    let asked: MaybePromise<ClaimResult> | undefined;
    try {
      if (!verdict) {
        if (retrying.count >= MAX_RETRYING) throw new Error("The store is recording no work");
        asked = store.claim(this.#key, this.owner, this.leaseMs);
        verdict = await within(STORE_TIMEOUT_MS, asked);
      }
      if (!VERDICTS.includes(verdict)) {
        throw new TypeError("claim must yield claimed, duplicate or in_progress");
      }
    } catch (cause) {
      // Nobody will run the event under a claim that lands late, so it must not hold up the retry.
      Promise.resolve(asked).then(
        (late) => void (late === "claimed" && this.settle(false)),
        ignore,
      );
      throw refusal("store_unavailable", { cause });
    }
    if (verdict === "in_progress") throw refusal("event_in_progress");
    if (verdict === "claimed") local?.set(this.#key, this);
    return verdict === "claimed";
  }

  async renew(): Promise<boolean | UnpollError> {
    this.askedAt = performance.now();
    try {
      const renewed = this.#dedupe.store.renew(this.#key, this.owner, this.leaseMs);
      return Boolean(await within(STORE_TIMEOUT_MS, renewed));
    } catch (cause) {
      return new UnpollError("store_unavailable", { cause });
    }
  }

  /** Completes or releases the claim. If that fails it gives the error, and goes on trying. */
  async settle(isHandled: boolean): Promise<UnpollError | undefined> {
    this.#isHandled = isHandled;
    if (isHandled) this.#dedupe.local?.set(this.#key, this);
    else this.#forget();
    try {
      await this.#record(isHandled);
      if (isHandled) this.#forget();
      return undefined;
    } catch (cause) {
      void this.#recordLater(isHandled);
      return new UnpollError("store_unavailable", { cause });
    }
  }

  #record(isHandled: boolean): MaybePromise<void> {
    const { store, retentionMs } = this.#dedupe;
    return within(
      STORE_TIMEOUT_MS,
      isHandled ? store.complete(this.#key, retentionMs) : store.release(this.#key, this.owner),
    );
  }

  async #recordLater(isHandled: boolean): Promise<void> {
    const { retrying, retentionMs, leaseMs } = this.#dedupe;
    // After that, the record would have expired anyway.
    const forMs = Math.min(isHandled ? retentionMs : leaseMs, MAX_RETRY_MS);
    retrying.enter();
    await keepTrying(() => this.#record(isHandled), { forMs, maxPauseMs: MAX_RETRY_PAUSE_MS });
    // Not after a release: overdue work may have succeeded since, and be waiting for its record.
    if (isHandled) this.#forget();
    retrying.leave();
  }

  #forget(): void {
    const { local } = this.#dedupe;
    if (local?.get(this.#key) === this) local.delete(this.#key);
  }
}

import { randomUUID } from "node:crypto";
import { call } from "../call.ts";
import { UnpollError } from "../errors.ts";
import type { UnpollEvent } from "../events/types.ts";
import { ignore } from "../values.ts";
import type { Watched } from "../watchlist.ts";
import { type Dedupe, MAX_WORK_MS } from "./dedupe.ts";

const STORE_TIMEOUT_MS = 2000;

let ownerPrefix = "";
let ownerCount = 0;

/** A token that no other request in any process has. It need not be secret. */
export function newOwner(): string {
  if (ownerCount === 0) ownerPrefix = `${randomUUID()}:`;
  // Counting in a circle, because V8 caches the text of each number in its old generation.
  ownerCount = (ownerCount + 1) % 256;
  return ownerPrefix + ownerCount;
}

/** Hears of trouble that comes too late to change the answer. */
interface Listener {
  report(error: UnpollError): void;
}

/** One request's hold on an event: taken, renewed while the work runs, then settled. */
export class Claim implements Watched {
  slot = -1;
  readonly owner: string;
  readonly #dedupe: Dedupe;
  readonly #key: string;
  readonly #listener: Listener;
  #takenAt = 0;
  #renewedAt = 0;
  #held = false;

  constructor(dedupe: Dedupe, event: UnpollEvent, owner: string, listener: Listener) {
    this.owner = owner;
    this.#dedupe = dedupe;
    this.#key = dedupe.keyOf(event);
    this.#listener = listener;
  }

  /** Whether a later mount can rely on this claim: it can, unless it names another place. */
  serves(later: Dedupe | undefined, event: UnpollEvent): boolean {
    if (!later?.isPlaced) return true;
    return later.store === this.#dedupe.store && later.keyOf(event) === this.#key;
  }

  take(done: (result: "claimed" | "duplicate" | UnpollError) => void): void {
    const { store, leaseMs, now, held } = this.#dedupe;
    this.#takenAt = this.#renewedAt = now();
    call(() => store.claim(this.#key, this.owner, leaseMs), {
      timeoutMs: STORE_TIMEOUT_MS,
      done: (result) => {
        if (result === "claimed") {
          this.#held = true;
          held.add(this);
          done(result);
        } else if (result === "duplicate") done(result);
        else if (result === "in_progress") done(new UnpollError("event_in_progress"));
        else done(storeError(new TypeError("claim must yield claimed, duplicate or in_progress")));
      },
      failed: (cause) => done(storeError(cause)),
      // Nobody will run the event under this claim, so it must not hold up the retry.
      late: (result) => result === "claimed" && this.#record(false, ignore),
    });
  }

  tick(): void {
    const { store, leaseMs, now } = this.#dedupe;
    const askedAt = now();
    if (askedAt - this.#takenAt >= MAX_WORK_MS) {
      this.#lose();
      this.#record(false, ignore);
      return;
    }
    call(() => store.renew(this.#key, this.owner, leaseMs), {
      timeoutMs: STORE_TIMEOUT_MS,
      done: (renewed) => {
        if (renewed) this.#renewedAt = askedAt;
        else this.#lose();
      },
      failed: (cause) => this.#listener.report(storeError(cause)),
    });
  }

  /** Completes the claim or releases it. `done` is called even if the store fails. */
  settle(succeeded: boolean, done: () => void): void {
    if (this.#dedupe.now() - this.#renewedAt >= this.#dedupe.leaseMs) this.#lose();
    this.#letGo();
    this.#record(succeeded, done);
  }

  #record(succeeded: boolean, done: () => void): void {
    const { store, retentionMs } = this.#dedupe;
    call(
      () =>
        succeeded ? store.complete(this.#key, retentionMs) : store.release(this.#key, this.owner),
      {
        timeoutMs: STORE_TIMEOUT_MS,
        done,
        failed: (cause) => {
          this.#listener.report(storeError(cause));
          done();
        },
      },
    );
  }

  #lose(): void {
    if (!this.#held) return;
    this.#letGo();
    this.#listener.report(new UnpollError("lease_lost"));
  }

  #letGo(): void {
    this.#held = false;
    this.#dedupe.held.delete(this);
  }
}

function storeError(cause: unknown): UnpollError {
  return new UnpollError("store_unavailable", { cause });
}

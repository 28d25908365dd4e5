import { backgroundTimer, Lease, type LeaseHolder, UnpollError } from "@unpoll-webhooks/core";
import type { WorkerSettings } from "../options.ts";
import { turnContent } from "../rows.ts";
import type { ClaimedTurn } from "../storage.ts";
import type { Turn, TurnHandler } from "../types.ts";
import type { Abort, AttemptResult } from "./rules.ts";

/** After a time-out, a handler that heeds its signal gets this long to end before its successor. */
const UNWIND_MS = 1000;

const REASONS: Record<Abort, () => Error> = {
  timeout: () => new UnpollError("turn_timed_out"),
  lease: () => new UnpollError("lease_lost"),
  message: () => new DOMException("A new message has interrupted this turn", "AbortError"),
  stop: () => new DOMException("The worker is stopping", "AbortError"),
};

export interface AttemptHost {
  renew(claimed: ClaimedTurn): Promise<boolean | undefined>;
  onLeaseLost(attempt: Attempt): void;
}

/** One call of the handler, under a lease and a time limit. */
export class Attempt implements LeaseHolder {
  readonly claimed: ClaimedTurn;
  readonly turn: Turn;
  readonly messageCount: number;
  readonly #host: AttemptHost;
  readonly #aborts = new Set<Abort>();
  readonly #controller = new AbortController();
  #giveUp: (() => void) | undefined;
  isRunning = false;

  constructor(claimed: ClaimedTurn, host: AttemptHost) {
    this.claimed = claimed;
    this.#host = host;
    const content = turnContent(claimed.id, claimed.events);
    this.messageCount = content.messages.length;
    this.turn = { ...content, attempt: claimed.attempt, signal: this.#controller.signal };
  }

  /** `askedAt` is when the claim was asked for. Never rejects. */
  async run(
    handler: TurnHandler,
    { leaseMs, timeoutMs }: WorkerSettings,
    askedAt: number,
  ): Promise<AttemptResult> {
    const lease = new Lease(this, leaseMs, timeoutMs, askedAt);
    let failure: AttemptResult["failure"];
    this.isRunning = true;
    try {
      await new Promise<unknown>((resolve, reject) => {
        this.#giveUp = () => resolve(undefined);
        Promise.resolve(handler(this.turn)).then(resolve, reject);
      });
    } catch (thrown) {
      failure = { thrown };
    }
    lease.end();
    this.isRunning = false;
    if (this.#aborts.has("timeout")) failure = { thrown: REASONS.timeout() };
    return { failure, aborts: this.#aborts };
  }

  abort(why: Abort): void {
    if (!this.isRunning || this.#aborts.has(why)) return;
    this.#aborts.add(why);
    this.#controller.abort(REASONS[why]());
  }

  renew(): Promise<boolean | undefined> {
    return this.#host.renew(this.claimed);
  }

  onLost(): void {
    this.abort("lease");
    this.#host.onLeaseLost(this);
  }

  onOverdue(): void {
    this.abort("timeout");
    backgroundTimer(() => this.#giveUp?.(), UNWIND_MS);
  }
}

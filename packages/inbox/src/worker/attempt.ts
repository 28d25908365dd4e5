import { backgroundTimer, Lease, type LeaseHolder, UnpollError } from "@unpoll-webhooks/core";
import type { WorkerSettings } from "../options.ts";
import { turnContent } from "../rows.ts";
import type { ClaimedTurn, Completion, Standing, StepChange } from "../storage.ts";
import { Memory } from "../turn/memory.ts";
import type { Journal } from "../turn/steps.ts";
import type { Turn, TurnContent, TurnHandler } from "../types.ts";
import type { Abort, AttemptResult } from "./rules.ts";

/** After an abort, a handler that heeds its signal gets this long to end before it is left behind. */
export const UNWIND_MS = 1000;

const abortError = (message: string) => (): Error => new DOMException(message, "AbortError");

const REASONS: Record<Abort, () => Error> = {
  timeout: () => new UnpollError("turn_timed_out"),
  lease: () => new UnpollError("lease_lost"),
  message: abortError("A new message has interrupted this turn"),
  stop: abortError("The worker is stopping"),
  cancel: abortError("This turn's messages were cancelled or erased"),
};

export interface AttemptHost {
  renew(claimed: ClaimedTurn): Promise<boolean | undefined>;
  readStep(attempt: Attempt, name: string): Promise<string | null>;
  writeStep(attempt: Attempt, change: StepChange): Promise<Standing>;
  onLeaseLost(attempt: Attempt): void;
}

/** One call of the handler, under a lease and a time limit. */
export class Attempt implements LeaseHolder, Journal {
  readonly claimed: ClaimedTurn;
  readonly memory: Memory;
  /** Absent if what is stored cannot be read. */
  readonly turn: Turn | undefined;
  /** An attempt that is never run goes straight to `recording`. */
  phase: "claimed" | "running" | "recording" | "reporting" = "claimed";
  startedAt = 0;
  durationMs = 0;
  readonly #host: AttemptHost;
  readonly #aborts = new Set<Abort>();
  readonly #controller = new AbortController();
  #fatal: AttemptResult["fatal"];
  #lease: Lease | undefined;
  #giveUpSoon: (() => void) | undefined;

  constructor(claimed: ClaimedTurn, host: AttemptHost) {
    const { id, agent, events, attempt } = claimed;
    const { signal } = this.#controller;
    this.claimed = claimed;
    this.#host = host;
    this.memory = new Memory(claimed.state, claimed.steps ?? [], this, signal);
    const content = turnContent(id, agent, events);
    if (events.length === 0 || content.messages.length < events.length) return;
    try {
      const { state, setState, step, once } = this.memory.members();
      const { agentId, from, messages } = content as TurnContent;
      this.turn = { id, agentId, from, messages, attempt, signal, state, setState, step, once };
    } catch {
      // The state is damaged.
    }
  }

  /** State that the handler left alone is written again, which starts its `stateSeconds` anew. */
  get completion(): Completion {
    const { conversation, owner, state: before } = this.claimed;
    const { state } = this.memory;
    return { conversation, owner, state: (state ?? before) === null ? undefined : state };
  }

  /** `askedAt` is when the claim was asked for. Never rejects. */
  async run(
    handler: TurnHandler,
    { leaseMs, timeoutMs }: WorkerSettings,
    askedAt: number,
  ): Promise<AttemptResult> {
    const { memory } = this;
    let failure: AttemptResult["failure"];
    const work = async (): Promise<void> => {
      try {
        await handler(this.turn as Turn);
      } catch (thrown) {
        failure = { thrown };
      }
      while (memory.steps?.underWay.count) await memory.steps.underWay.emptied();
    };
    this.#lease = new Lease(this, leaseMs, timeoutMs, askedAt);
    this.phase = "running";
    this.startedAt = performance.now();
    await new Promise<void>((resolve) => {
      // A `once` gets most of what is left of the lease, since without its result it is unsure.
      this.#giveUpSoon = () =>
        backgroundTimer(resolve, Math.max(UNWIND_MS, memory.hasOnce ? leaseMs / 2 : 0));
      void work().then(resolve);
    });
    this.durationMs = performance.now() - this.startedAt;
    this.#lease.end();
    memory.end();
    this.phase = "recording";

    const { reason } = this.#controller.signal;
    // Even if the handler caught that, as the ai SDK does for a tool.
    if (memory.steps?.wasCutShort) failure ??= { thrown: reason };
    if (this.#aborts.has("timeout")) failure = { thrown: REASONS.timeout() };
    return { failure, aborts: this.#aborts, reason, fatal: this.#fatal };
  }

  abort(why: Abort): void {
    if (this.phase !== "running" || this.#aborts.has(why)) return;
    this.#aborts.add(why);
    this.#controller.abort(REASONS[why]());
  }

  /** Lets the lease run out under a handler that will not end. */
  abandon(): void {
    this.#lease?.end();
  }

  renew(): Promise<boolean | undefined> {
    return this.#host.renew(this.claimed);
  }

  onLost(): void {
    if (this.#aborts.has("lease")) return;
    this.abort("lease");
    this.#host.onLeaseLost(this);
  }

  onOverdue(): void {
    this.abort("timeout");
    this.#giveUpSoon?.();
  }

  read(name: string): Promise<string | null> {
    return this.#host.readStep(this, name);
  }

  async write(change: StepChange): Promise<void> {
    const standing = await this.#host.writeStep(this, change);
    if (standing === "ours") return;
    if (standing === "cancelled") this.abort("cancel");
    else if (this.phase === "running") this.onLost();
    throw this.#controller.signal.reason;
  }

  fail(error: UnpollError, unsureStep?: string): void {
    this.#fatal ??= { error, unsureStep };
    this.#controller.abort(error);
  }
}

import {
  concerning,
  describeError,
  ignore,
  logToConsole,
  notify,
  UnpollError,
  within,
} from "@unpoll-webhooks/core";
import { groupCommit } from "@unpoll-webhooks/database";
import type { WorkerSettings } from "../options.ts";
import { turnContent } from "../rows.ts";
import {
  CALL_TIMEOUT_MS,
  type ClaimedTurn,
  type Standing,
  type StepChange,
  type Storage,
} from "../storage.ts";
import type { TurnHandler, TurnOutcome } from "../types.ts";
import type { Attempt, AttemptHost } from "./attempt.ts";
import { failureLine } from "./failure-line.ts";
import type { Outage } from "./outage.ts";
import { type AttemptResult, isTheAbort, verdictOn } from "./rules.ts";

/** How long a conversation's next turn waits for `onError`, which may be sending an apology. */
const ON_ERROR_MS = 10_000;

export interface RunnerHost {
  /** Resolves once the loop has recorded the turn as done, with whether it had been cancelled. */
  complete(attempt: Attempt): Promise<boolean>;
  readonly outage: Outage;
  readonly hasEnded: boolean;
}

/** Takes a claimed turn to its end: runs it, records the verdict, and tells the user's hooks. */
export class TurnRunner implements AttemptHost {
  readonly #handler: TurnHandler;
  readonly #settings: WorkerSettings;
  readonly #storage: Storage;
  readonly #host: RunnerHost;
  readonly #renew: (claimed: ClaimedTurn) => Promise<boolean>;

  constructor(handler: TurnHandler, settings: WorkerSettings, storage: Storage, host: RunnerHost) {
    this.#handler = handler;
    this.#settings = settings;
    this.#storage = storage;
    this.#host = host;
    this.#renew = groupCommit({
      async write(turns: ClaimedTurn[]) {
        const renewed = new Set(await storage.renew(turns, settings.leaseMs));
        host.outage.succeeded();
        return turns.map(({ owner }) => renewed.has(owner));
      },
      blamesItem: () => false,
      timeoutMs: CALL_TIMEOUT_MS,
      maxWrites: 2,
    });
  }

  async run(attempt: Attempt, askedAt: number): Promise<void> {
    const { claimed } = attempt;
    const agentId = attempt.turn?.agentId as string;
    const result = await attempt.run(this.#handler, this.#settings, askedAt);
    const outcome = await this.#conclude(attempt, result);
    const { onOutcome } = this.#settings;
    if (!onOutcome) return;
    notify(onOutcome, {
      outcome,
      turnId: claimed.id,
      agentId,
      messageCount: claimed.events.length,
      attempt: claimed.attempt,
      waitedMs: Math.max(0, claimed.waitedMs),
      durationMs: attempt.durationMs,
    });
  }

  async #conclude(attempt: Attempt, result: AttemptResult): Promise<TurnOutcome["outcome"]> {
    const { claimed } = attempt;
    const verdict = verdictOn(result, claimed, this.#settings);
    if (verdict.next === "complete") {
      const wasCancelled = await this.#host.complete(attempt);
      return wasCancelled || result.aborts.has("cancel") ? "cancelled" : "handled";
    }
    const error = this.#concerning(attempt, errorOf(result));
    let standing: Standing;
    if (verdict.next === "fail") {
      standing = await this.#fail(attempt, error, claimed.attempt, result.fatal?.unsureStep);
    } else if (verdict.next === "postpone") {
      const postponement = { ...verdict, error: failureLine(error) };
      standing = await this.#record(attempt, () => this.#storage.postpone(claimed, postponement));
      if (standing !== "cancelled") await this.#report(attempt, error, true);
    } else {
      if (await this.release(attempt, verdict.next)) return "cancelled";
      if (!isTheAbort(error.cause, result.reason)) await this.#report(attempt, error, true);
      return "interrupted";
    }
    return standing === "cancelled" ? "cancelled" : "failed";
  }

  /** Lets go of a turn with no attempt used. Says whether it had been cancelled. */
  async release(attempt: Attempt, how: "dissolve" | "handBack"): Promise<boolean> {
    return (await this.#record(attempt, () => this.#storage[how](attempt.claimed))) === "cancelled";
  }

  /** For a turn whose last attempt ended in a crash. */
  async giveUp(attempt: Attempt): Promise<void> {
    const attempts = attempt.claimed.attempt - 1;
    if (attempt.turn) attempt.turn.attempt = attempts;
    await this.#fail(attempt, new UnpollError("turn_crashed"), attempts);
  }

  /** For a turn whose rows are damaged. Whatever is left of it is kept, for someone to mend. */
  async refuse(attempt: Attempt): Promise<void> {
    const { id, agent, events } = attempt.claimed;
    const problem =
      events.length === 0
        ? "has ended, since the rows of its messages were deleted. Remove messages with erase."
        : "is kept as failed, since a message or its state is no longer as it was stored. Mend that row and retry the turn, or discard it.";
    const message = `Turn ${id} of agent ${agent} ${problem}`;
    const error = new UnpollError("turn_unreadable", { message });
    if (events.length > 0) return void (await this.#fail(attempt, error, 0));
    attempt.phase = "recording";
    await this.#host.complete(attempt);
    await this.#report(attempt, error, false);
  }

  renew(claimed: ClaimedTurn): Promise<boolean | undefined> {
    return this.#renew(claimed).catch((cause) => void this.#host.outage.failed(cause));
  }

  readStep(attempt: Attempt, name: string): Promise<string | null> {
    return this.#whileRunning(attempt, () => this.#storage.stepResult(attempt.claimed.id, name));
  }

  writeStep(attempt: Attempt, change: StepChange): Promise<Standing> {
    return this.#whileRunning(attempt, () => this.#storage.writeStep(attempt.claimed, change));
  }

  onLeaseLost({ turn }: Attempt): void {
    notify(this.#settings.onError, new UnpollError("lease_lost"), {
      ...(turn && { turn }),
      willRetry: true,
    });
  }

  #whileRunning<Result>(attempt: Attempt, call: () => Promise<Result>): Promise<Result> {
    const host = this.#host;
    return host.outage.outlast(call, () => attempt.phase === "running" && !host.hasEnded);
  }

  async #fail(
    attempt: Attempt,
    error: UnpollError,
    attempts: number,
    unsureStep?: string,
  ): Promise<Standing> {
    const { claimed } = attempt;
    const failure = {
      turnId: claimed.id,
      attempts,
      error: failureLine(error),
      unsureStep: unsureStep ?? null,
    };
    const standing = await this.#record(attempt, () => this.#storage.fail(claimed, failure));
    // If another worker has the turn, its fate is that worker's to tell.
    if (standing !== "cancelled") await this.#report(attempt, error, standing !== "ours");
    return standing;
  }

  /** Tries until it lands, or the worker has ended. */
  #record(attempt: Attempt, write: () => Promise<Standing>): Promise<Standing> {
    attempt.phase = "recording";
    return this.#host.outage.outlast(write, () => !this.#host.hasEnded).catch(() => "lost");
  }

  async #report(attempt: Attempt, error: UnpollError, willRetry: boolean): Promise<void> {
    const { turn } = attempt;
    attempt.phase = "reporting";
    const told = (async () =>
      this.#settings.onError(error, { ...(turn && { turn }), willRetry }))();
    // It may have been an apology, and nothing tries that again.
    const logged = told.catch((cause) => {
      const failure = this.#concerning(attempt, new UnpollError("handler_failed", { cause }));
      logToConsole(
        `unpoll-webhooks: onError threw (turn ${attempt.claimed.id})`,
        describeError(failure).cause,
      );
    });
    await Promise.resolve(within(ON_ERROR_MS, logged)).catch(ignore);
  }

  #concerning({ claimed, memory }: Attempt, error: UnpollError): UnpollError {
    // Parsed again, since the handler may have changed its own copy.
    const { messages } = turnContent(claimed.id, claimed.agent, claimed.events);
    return concerning(error, messages, () => memory.content());
  }
}

function errorOf({ failure, aborts, fatal }: AttemptResult): UnpollError {
  if (fatal) return fatal.error;
  const cause = failure?.thrown;
  if (aborts.has("timeout")) return cause as UnpollError;
  return new UnpollError("handler_failed", { cause, message: "The turn's handler threw." });
}

import {
  concerning,
  describeError,
  type ErrorDescription,
  ignore,
  keepTrying,
  notify,
  UnpollError,
  within,
} from "@unpoll-webhooks/core";
import { groupCommit } from "@unpoll-webhooks/database";
import type { WorkerSettings } from "../options.ts";
import { turnContent } from "../rows.ts";
import { CALL_TIMEOUT_MS, type ClaimedTurn, type Storage, type Values } from "../storage.ts";
import type { TurnHandler } from "../types.ts";
import type { Attempt, AttemptHost } from "./attempt.ts";
import { MAX_PAUSE_MS, type Outage } from "./outage.ts";
import { handBack, type Verdict, verdictOn } from "./rules.ts";

/** How long a conversation's next turn waits for `onError`, which may be sending an apology. */
const ON_ERROR_MS = 10_000;
const MAX_ERROR_LENGTH = 500;

export interface RunnerHost {
  /** Resolves once the loop has recorded the turn as done. */
  complete(attempt: Attempt): Promise<void>;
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
        const values = { ...fence(turns), leaseMs: settings.leaseMs };
        const rows = await storage.query<{ owner: string }>("renew", values);
        host.outage.succeeded();
        const renewed = new Set(rows.map(({ owner }) => owner));
        return turns.map(({ owner }) => renewed.has(owner));
      },
      blamesItem: () => false,
      timeoutMs: CALL_TIMEOUT_MS,
      maxWrites: 2,
    });
  }

  async run(attempt: Attempt, askedAt: number): Promise<void> {
    const { claimed, messageCount, turn } = attempt;
    const { agentId } = turn;
    const startedAt = performance.now();
    const result = await attempt.run(this.#handler, this.#settings, askedAt);
    const durationMs = performance.now() - startedAt;
    const verdict = verdictOn(result, claimed.attempt, this.#settings);

    if (verdict.next === "complete") await this.#host.complete(attempt);
    else if (verdict.outcome === "interrupted") await this.#record(claimed, verdict);
    else {
      const cause = result.failure?.thrown;
      const error = result.aborts.has("timeout")
        ? (cause as UnpollError)
        : new UnpollError("handler_failed", { cause, message: "The turn's handler threw." });
      await this.#recordFailure(attempt, verdict, error);
    }

    const { onOutcome } = this.#settings;
    if (!onOutcome) return;
    notify(onOutcome, {
      outcome: verdict.outcome,
      turnId: claimed.id,
      agentId,
      messageCount,
      attempt: claimed.attempt,
      waitedMs: Math.max(0, claimed.waitedMs),
      durationMs,
    });
  }

  /** For a turn whose last attempt ended in a crash. */
  giveUp(attempt: Attempt): Promise<void> {
    const attempts = attempt.claimed.attempt - 1;
    attempt.turn.attempt = attempts;
    const verdict: Verdict = { next: "fail", outcome: "failed", attempts };
    return this.#recordFailure(attempt, verdict, new UnpollError("turn_crashed"));
  }

  async handBack({ claimed }: Attempt): Promise<void> {
    await this.#record(claimed, handBack(claimed.attempt));
  }

  renew(claimed: ClaimedTurn): Promise<boolean | undefined> {
    return this.#renew(claimed).catch((cause) => void this.#host.outage.failed(cause));
  }

  onLeaseLost({ turn }: Attempt): void {
    notify(this.#settings.onError, new UnpollError("lease_lost"), { turn, willRetry: true });
  }

  async #recordFailure(
    { claimed, turn }: Attempt,
    verdict: Verdict,
    error: UnpollError,
  ): Promise<void> {
    // Parsed again, since the handler may have changed its own copy.
    concerning(error, turnContent(claimed.id, claimed.events).messages);
    const isOurs = await this.#record(claimed, verdict, { error: oneLine(error) });
    // If another worker has the turn, its fate is that worker's to tell.
    const info = { turn, willRetry: verdict.next !== "fail" || !isOurs };
    const told = (async () => this.#settings.onError(error, info))();
    await Promise.resolve(within(ON_ERROR_MS, told)).catch(ignore);
  }

  /** Tries until it lands. For a last failure, says whether the turn was still ours to fail. */
  async #record(claimed: ClaimedTurn, verdict: Verdict, more: Values = {}): Promise<boolean> {
    const values = { ...verdict, ...fence([claimed]), conversation: claimed.conversation, ...more };
    const write = (): Promise<boolean> => this.#storage.run(verdict.next, values);
    try {
      return await write();
    } catch (cause) {
      this.#host.outage.failed(cause);
    }
    let hasLanded = false;
    const writeAgain = async (): Promise<void> => {
      if (this.#host.hasEnded) return;
      hasLanded = await write();
      if (hasLanded || verdict.next !== "fail") return;
      // The fence also stops the repeat of a write whose answer was lost.
      const found = await this.#storage.query("hasFailedSo", { ...values, turnId: claimed.id });
      hasLanded = found.length > 0;
    };
    await keepTrying(writeAgain, { forMs: Infinity, maxPauseMs: MAX_PAUSE_MS });
    return hasLanded;
  }
}

export function fence(turns: ClaimedTurn[]): { keys: string[]; owners: string[] } {
  return {
    keys: turns.map(({ conversation }) => conversation),
    owners: turns.map(({ owner }) => owner),
  };
}

function oneLine(error: UnpollError): string {
  const described = describeError(error);
  return withCauses(described.cause ?? described).slice(0, MAX_ERROR_LENGTH);
}

/** "fetch failed" says nothing without its cause. */
function withCauses({ name, message, code, cause }: ErrorDescription): string {
  const line = `${name}: ${message}${code === undefined ? "" : ` (${code})`}`;
  return cause ? `${line}, caused by ${withCauses(cause)}` : line;
}

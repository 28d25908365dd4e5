// What becomes of a turn. Nothing here touches a database or a clock.
import { ignore, toMilliseconds } from "@unpoll-webhooks/core";
import { isRetryDelay, type WorkerSettings } from "../options.ts";

/** Why the worker aborted an attempt's signal. */
export type Abort = "timeout" | "lease" | "message" | "stop";

export interface AttemptResult {
  /** Absent if the handler returned. */
  failure: { thrown: unknown } | undefined;
  aborts: ReadonlySet<Abort>;
}

export type Verdict =
  | { next: "complete"; outcome: "handled" }
  | { next: "dissolve"; outcome: "interrupted" }
  | { next: "postpone"; outcome: "failed" | "interrupted"; attempts: number; delayMs: number }
  | { next: "fail"; outcome: "failed"; attempts: number };

type Rules = Pick<WorkerSettings, "maxAttempts" | "retryDelaySeconds">;

const MAX_DOUBLED_SECONDS = 60 * 60;

export function verdictOn(
  { failure, aborts }: AttemptResult,
  attempt: number,
  rules: Rules,
): Verdict {
  if (!failure) return { next: "complete", outcome: "handled" };
  if (!aborts.has("timeout")) {
    if (aborts.has("message")) return { next: "dissolve", outcome: "interrupted" };
    if (aborts.has("stop")) return handBack(attempt);
  }
  const seconds = attempt < rules.maxAttempts && pauseAfter(failure.thrown, attempt, rules);
  if (seconds === false) return { next: "fail", outcome: "failed", attempts: attempt };
  return {
    next: "postpone",
    outcome: "failed",
    attempts: attempt,
    delayMs: toMilliseconds(seconds),
  };
}

/** Gives a turn to the next worker at once, as if this attempt had not been. */
export function handBack(attempt: number): Verdict {
  return { next: "postpone", outcome: "interrupted", attempts: attempt - 1, delayMs: 0 };
}

function pauseAfter(
  thrown: unknown,
  attempt: number,
  { retryDelaySeconds }: Rules,
): number | false {
  if (typeof retryDelaySeconds !== "function") {
    return retryDelaySeconds !== false && doubled(retryDelaySeconds, attempt);
  }
  // A function that fails must not cost the turn, so it gets the default.
  try {
    const seconds: unknown = retryDelaySeconds(thrown, attempt);
    if (isRetryDelay(seconds)) return seconds;
    Promise.resolve(seconds).catch(ignore);
  } catch {
    // As for a result that is no delay.
  }
  return doubled(1, attempt);
}

function doubled(firstSeconds: number, attempt: number): number {
  const seconds = firstSeconds * 2 ** Math.min(attempt - 1, 32);
  const jitter = 1 + Math.random() / 4;
  return Math.min(seconds, Math.max(firstSeconds, MAX_DOUBLED_SECONDS)) * jitter;
}

/**
 * A turn that kills its process costs those beside it an attempt too. From this many crashes on, a
 * turn is a suspect. A worker runs one suspect at a time, so that only the culprit runs out.
 */
export function suspectCrashes(maxAttempts: number): number {
  return maxAttempts > 2 ? 2 : 1;
}

// What becomes of a turn. Nothing here touches a database or a clock.
import { ignore, isRecord, toMilliseconds, type UnpollError } from "@unpoll-webhooks/core";
import { isRetryDelay, type WorkerSettings } from "../options.ts";
import type { ClaimedTurn } from "../storage.ts";

/** Why the worker aborted an attempt's signal. */
export type Abort = "timeout" | "lease" | "message" | "stop" | "cancel";

export interface AttemptResult {
  /** Absent if the handler returned. */
  failure: { thrown: unknown } | undefined;
  aborts: ReadonlySet<Abort>;
  /** The signal's. */
  reason: unknown;
  /** What a step found that no further attempt could mend. */
  fatal: { error: UnpollError; unsureStep: string | undefined } | undefined;
}

export type Verdict =
  | { next: "complete" }
  | { next: "dissolve" | "handBack" }
  | { next: "postpone"; delayMs: number; faults: number }
  | { next: "fail" };

type Rules = Pick<
  WorkerSettings,
  "maxAttempts" | "maxFaults" | "retryDelaySeconds" | "maxPauseSeconds"
>;
type History = Pick<ClaimedTurn, "attempt" | "crashes" | "faults">;

export function verdictOn(result: AttemptResult, history: History, rules: Rules): Verdict {
  const { failure, aborts, fatal } = result;
  // There is nothing left to complete, so that only ends the lease.
  if (aborts.has("cancel")) return { next: "complete" };
  if (fatal) return { next: "fail" };
  if (!failure) return { next: "complete" };
  const isLate = aborts.has("timeout");
  if (!isLate && aborts.has("message")) return { next: "dissolve" };
  if (!isLate && aborts.has("stop")) return { next: "handBack" };

  const faults = history.faults + (isLate || isOwnFault(failure.thrown) ? 1 : 0);
  const isLast = isSpent({ ...history, faults, attempt: history.attempt + 1 }, rules);
  const seconds = !isLast && pauseAfter(failure.thrown, history.attempt, rules);
  if (seconds === false) return { next: "fail" };
  return { next: "postpone", faults, delayMs: toMilliseconds(seconds) };
}

/** Whether this attempt would be one too many. */
export function isSpent({ attempt, crashes, faults }: History, rules: Rules): boolean {
  return attempt > rules.maxAttempts || crashes + faults >= rules.maxFaults;
}

const BUGS = ["TypeError", "ReferenceError", "SyntaxError", "RangeError"];
const BAD_REQUESTS: unknown[] = [400, 404, 413, 422];

/** No outage explains these. A failed fetch is a TypeError too, but has a cause. */
function isOwnFault(thrown: unknown): boolean {
  return readSafely(thrown, ({ name, cause, status, statusCode }) => {
    const isBug = BUGS.includes(name as string) && cause === undefined;
    return isBug || BAD_REQUESTS.includes(status) || BAD_REQUESTS.includes(statusCode);
  });
}

/** SDKs throw errors of their own for an abort, such as APIUserAbortError and CanceledError. */
export function isTheAbort(thrown: unknown, reason: unknown): boolean {
  return readSafely(thrown, (error) =>
    [error, error.cause].some(
      (link) =>
        link === reason ||
        (isRecord(link) && /Abort|Cancel/.test(`${link.name} ${link.constructor?.name}`)),
    ),
  );
}

function readSafely(thrown: unknown, test: (error: Record<string, unknown>) => boolean): boolean {
  try {
    return isRecord(thrown) && test(thrown);
  } catch {
    // A getter or a proxy threw.
    return false;
  }
}

function pauseAfter(thrown: unknown, attempt: number, rules: Rules): number | false {
  const { retryDelaySeconds, maxPauseSeconds } = rules;
  if (typeof retryDelaySeconds !== "function") {
    return retryDelaySeconds !== false && doubled(retryDelaySeconds, attempt, maxPauseSeconds);
  }
  // A function that fails must not cost the turn, so it gets the default.
  try {
    const seconds: unknown = retryDelaySeconds(thrown, attempt);
    if (isRetryDelay(seconds)) return seconds;
    Promise.resolve(seconds).catch(ignore);
  } catch {
    // As for a result that is no delay.
  }
  return doubled(1, attempt, maxPauseSeconds);
}

function doubled(firstSeconds: number, attempt: number, maxSeconds: number): number {
  const seconds = firstSeconds * 2 ** Math.min(attempt - 1, 32);
  const jitter = 1 + Math.random() / 4;
  return Math.min(seconds * jitter, Math.max(firstSeconds * jitter, maxSeconds));
}

/**
 * A turn that kills its process costs those beside it an attempt too. From this many crashes on, a
 * turn is a suspect. A worker runs one suspect at a time, so that only the culprit runs out.
 */
export function suspectCrashes(maxAttempts: number): number {
  return maxAttempts > 2 ? 2 : 1;
}

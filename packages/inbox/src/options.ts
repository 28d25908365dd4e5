import {
  assertKnownKeys,
  checkedNamespace,
  errorLogger,
  logToConsole,
  misuse,
  optionalFunction,
  positiveInteger,
  positiveNumber,
  toMilliseconds,
} from "@unpoll-webhooks/core";
import type { InboxOptions, StopOptions, WorkerOptions } from "./types.ts";

export type InboxSettings = {
  namespace: string;
  quietMs: number;
  maxWaitMs: number;
  retentionMs: number;
  stateMs: number;
  heedsCancels: boolean;
};

export interface WorkerSettings {
  concurrency: number;
  maxMessages: number;
  maxAttempts: number;
  /** The most attempts that may fail by the turn's own fault. */
  maxFaults: number;
  maxPauseSeconds: number;
  retryDelaySeconds: NonNullable<WorkerOptions["retryDelaySeconds"]>;
  timeoutMs: number;
  leaseMs: number;
  interrupt: boolean;
  onError: NonNullable<WorkerOptions["onError"]>;
  onOutcome: WorkerOptions["onOutcome"];
}

const INBOX_OPTIONS = [
  "quietSeconds",
  "maxWaitSeconds",
  "retentionSeconds",
  "stateSeconds",
  "namespace",
  "isCancel",
];
const WORKER_OPTIONS = [
  "concurrency",
  "maxMessages",
  "maxAttempts",
  "retryDelaySeconds",
  "timeoutSeconds",
  "leaseSeconds",
  "interrupt",
  "onError",
  "onOutcome",
];
/** Far above any use, and within what both databases count in. */
const MAX_COUNT = 1_000_000_000;

export function resolveInboxOptions(options: InboxOptions, more: string[] = []): InboxSettings {
  assertKnownKeys(options, [...INBOX_OPTIONS, ...more], "inbox option");
  const quietMs = toMilliseconds(zeroOrMore(options.quietSeconds, "quietSeconds") ?? 1);
  const maxWaitMs = toMilliseconds(zeroOrMore(options.maxWaitSeconds, "maxWaitSeconds") ?? 5);
  const retention = positiveNumber(options.retentionSeconds, "retentionSeconds") ?? 7 * 86_400;
  return {
    namespace:
      "namespace" in options ? checkedNamespace(options.namespace, "namespace") : "default",
    quietMs,
    // With no quiet period a conversation is due from its first message, and keeps that place.
    maxWaitMs: quietMs === 0 ? 0 : maxWaitMs,
    retentionMs: toMilliseconds(retention),
    stateMs: toMilliseconds(positiveNumber(options.stateSeconds, "stateSeconds") ?? Infinity),
    heedsCancels: optionalFunction(options.isCancel, "isCancel") !== undefined,
  };
}

export function resolveWorkerOptions(options: WorkerOptions): WorkerSettings {
  assertKnownKeys(options, WORKER_OPTIONS, "worker option");
  const { retryDelaySeconds = 1, interrupt = false } = options;
  if (typeof retryDelaySeconds !== "function" && !isRetryDelay(retryDelaySeconds)) {
    throw misuse("retryDelaySeconds must be 0 or more, a function, or false.");
  }
  if (typeof interrupt !== "boolean") throw misuse("interrupt must be true or false.");
  const log = errorLogger<undefined>(logToConsole);
  return {
    concurrency: count(options.concurrency, "concurrency") ?? 16,
    maxMessages: count(options.maxMessages, "maxMessages") ?? 20,
    ...attemptLimits(options),
    retryDelaySeconds,
    timeoutMs: toMilliseconds(positiveNumber(options.timeoutSeconds, "timeoutSeconds") ?? 15 * 60),
    leaseMs: toMilliseconds(positiveNumber(options.leaseSeconds, "leaseSeconds") ?? 15),
    interrupt,
    onError:
      optionalFunction(options.onError, "onError") ??
      ((error, { turn, willRetry }) => {
        const fate = willRetry ? `attempt ${turn?.attempt}` : "kept as failed";
        log(error, turn && `turn ${turn.id}, agent ${turn.agentId}, ${fate}`, undefined);
      }),
    onOutcome: optionalFunction(options.onOutcome, "onOutcome"),
  };
}

/** By default a turn outlasts an hour's outage, but its own fault mutes its conversation for minutes. */
function attemptLimits({
  maxAttempts,
  retryDelaySeconds,
}: WorkerOptions): Pick<WorkerSettings, "maxAttempts" | "maxFaults" | "maxPauseSeconds"> {
  if (maxAttempts === undefined && retryDelaySeconds === undefined) {
    return { maxAttempts: 20, maxFaults: 8, maxPauseSeconds: 5 * 60 };
  }
  return {
    maxAttempts: maxAttempts === Infinity ? Infinity : (count(maxAttempts, "maxAttempts") ?? 8),
    maxFaults: Infinity,
    maxPauseSeconds: 60 * 60,
  };
}

/** The time-out of `stop` or `close`. As a signal's listener, each is given the signal's name. */
export function stopTimeoutMs(options: StopOptions, method: string): number | undefined {
  if (typeof options === "string") return undefined;
  assertKnownKeys(options, ["timeoutSeconds"], `${method} option`);
  const seconds = zeroOrMore(options.timeoutSeconds, "timeoutSeconds");
  return seconds === undefined ? undefined : toMilliseconds(seconds);
}

export function isRetryDelay(value: unknown): value is number | false {
  return value === false || (Number.isFinite(value) && (value as number) >= 0);
}

function zeroOrMore(value: number | undefined, name: string): number | undefined {
  if (value === undefined || (Number.isFinite(value) && value >= 0)) return value;
  throw misuse(`${name} must be a finite number, 0 or more.`);
}

export function count(value: number | undefined, name: string): number | undefined {
  const checked = positiveInteger(value, name);
  return checked && Math.min(checked, MAX_COUNT);
}

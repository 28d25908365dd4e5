import { KeepAlive } from "../base/keep-alive.ts";
import { assertFunction, assertKnownKeys, misuse, optionalFunction } from "../base/misuse.ts";
import { Tally } from "../base/tally.ts";
import { isBytes, isRecord } from "../base/values.ts";
import { Dedupe } from "../dedupe/dedupe.ts";
import { errorLogger, type Log } from "../logging/log.ts";
import { CHECK_OPTIONS, type Limits, resolveLimits } from "../verify/limits.ts";
import { type CredentialSource, resolveCredentials } from "./credentials.ts";
import type { UnpollOptions, WebhookArguments } from "./types.ts";

/** What the deliveries of one middleware or handler share: its options, checked and filled in. */
export interface Mount<Request, Context> extends Limits {
  credentials: CredentialSource<Request, Context>;
  dedupe: Dedupe | undefined;
  onEvent: UnpollOptions<Request, Context>["onEvent"] | undefined;
  forwardErrors: boolean;
  onError: NonNullable<UnpollOptions<Request>["onError"]>;
  onOutcome: UnpollOptions<Request>["onOutcome"];
  /** The deliveries that have not ended. */
  open: Tally;
  keepAlive: KeepAlive;
}

const OPTIONS = [
  ...CHECK_OPTIONS,
  "resolveAgent",
  "dedupe",
  "onEvent",
  "forwardErrors",
  "onError",
  "onOutcome",
];

export function resolveMount<Request, Context>(
  options: UnpollOptions<Request, Context>,
  log: Log<Request>,
): Mount<Request, Context> {
  assertKnownKeys(options, OPTIONS, "option");
  if ("onEvent" in options) assertFunction(options.onEvent, "onEvent");
  const { dedupe = {}, forwardErrors = false } = options;
  if (typeof forwardErrors !== "boolean") throw misuse("forwardErrors must be true or false.");
  const logError = errorLogger(log);
  return {
    ...resolveLimits(options),
    credentials: resolveCredentials(options),
    dedupe: dedupe === false ? undefined : new Dedupe(dedupe, options.now),
    onEvent: options.onEvent,
    forwardErrors,
    onError:
      optionalFunction(options.onError, "onError") ??
      ((error, { eventId, request }) => logError(error, eventId && `event ${eventId}`, request)),
    onOutcome: optionalFunction(options.onOutcome, "onOutcome"),
    open: new Tally(),
    keepAlive: new KeepAlive(),
  };
}

export function optionsFrom<Request>(args: WebhookArguments<Request>): UnpollOptions<Request> {
  if (args.length === 0) return {};
  if (args.length > 1) {
    throw misuse(
      "call unpollWebhook with one argument, a secret or options, and mount its result.",
    );
  }
  const [first] = args;
  return (isRecord(first) && !isBytes(first) ? first : { secret: first }) as UnpollOptions<Request>;
}

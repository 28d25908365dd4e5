import { KeepAlive } from "../base/keep-alive.ts";
import { assertFunction, assertKnownKeys, misuse, optionalFunction } from "../base/misuse.ts";
import { Tally } from "../base/tally.ts";
import { isBytes, isRecord } from "../base/values.ts";
import { Dedupe } from "../dedupe/dedupe.ts";
import { errorLogger, type Log, logToConsole } from "../logging/log.ts";
import { CHECK_OPTIONS, type Limits, resolveLimits } from "../verify/limits.ts";
import { type CredentialSource, resolveCredentials } from "./credentials.ts";
import type { ErrorInfo, UnpollOptions, WebhookArguments } from "./types.ts";

/** What the deliveries of one middleware or handler share: its options, checked and filled in. */
export interface Mount<Request, Context> extends Limits {
  credentials: CredentialSource<Request, Context>;
  dedupe: Dedupe | undefined;
  onEvent: UnpollOptions<Request, Context>["onEvent"] | undefined;
  onInvalidEvent: UnpollOptions<Request, Context>["onInvalidEvent"];
  forwardErrors: boolean;
  onError: NonNullable<UnpollOptions<Request>["onError"]>;
  onOutcome: UnpollOptions<Request>["onOutcome"];
  /** What to say of an unsigned request, where it may have been meant for another route. */
  unsignedAdvice: string | undefined;
  /** The deliveries that have not ended. */
  open: Tally;
  keepAlive: KeepAlive;
}

/** What an adapter knows of its framework. */
export interface Host<Request> {
  log?: Log<Request> | undefined;
  /** How to keep the mount off the app's other routes, if it can cover any. */
  howToNarrow?: string | undefined;
}

const OPTIONS = [
  ...CHECK_OPTIONS,
  "resolveAgent",
  "dedupe",
  "onEvent",
  "onInvalidEvent",
  "forwardErrors",
  "onError",
  "onOutcome",
];

export function resolveMount<Request, Context>(
  options: UnpollOptions<Request, Context>,
  { log = logToConsole, howToNarrow }: Host<Request>,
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
    onInvalidEvent: optionalFunction(options.onInvalidEvent, "onInvalidEvent"),
    forwardErrors,
    onError:
      optionalFunction(options.onError, "onError") ??
      ((error, info) => logError(error, subjectOf(info), info.request)),
    onOutcome: optionalFunction(options.onOutcome, "onOutcome"),
    unsignedAdvice:
      howToNarrow && unsignedAdvice(options.onEvent ? "handler" : "guard", howToNarrow),
    open: new Tally(),
    keepAlive: new KeepAlive(),
  };
}

function subjectOf({ eventId, agentId }: ErrorInfo): string {
  return [eventId && `event ${eventId}`, agentId && `agent ${agentId}`].filter(Boolean).join(", ");
}

function unsignedAdvice(form: string, howToNarrow: string): string {
  return `X-Unpoll-Signature is missing, and an Unpoll ${form} covers this route. If the route is not your webhook, narrow the ${form}: ${howToNarrow}. If Unpoll sent this request, check that your proxy forwards X-Unpoll-* headers.`;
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

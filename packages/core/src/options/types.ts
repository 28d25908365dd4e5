import type { UnpollError, UnpollErrorCode } from "../base/errors.ts";
import type { MaybePromise } from "../base/values.ts";
import type { DedupeOptions } from "../dedupe/dedupe.ts";
import type { EventKind } from "../events/helpers.ts";
import type { InvalidEvent, UnpollEvent } from "../events/types.ts";
import type { Secret } from "../verify/keys.ts";
import type { CheckOptions } from "../verify/limits.ts";

/** Yields a secret that is known only at run time. It is called for each request. */
export type SecretFunction = () => MaybePromise<Secret | undefined>;

/** A `SecretFunction` that needs the request, or the host's `env`. */
export type RequestSecretFunction<Request = unknown, Context = unknown> = (
  request: Request,
  context: Context,
) => MaybePromise<Secret | undefined>;

/** The agent that one endpoint serves. */
export interface Agent {
  /** That endpoint's webhook secret. */
  secret: Secret;
  /** The agent's UUID. Events of other agents are refused. */
  agentId: string;
}

export interface UnpollOptions<Request = unknown, Context = unknown> extends CheckOptions {
  /** The endpoint's secret. By default, `UNPOLL_WEBHOOK_SECRET`. Passing `undefined` throws. */
  secret?: Secret | RequestSecretFunction<Request, Context> | undefined;
  /** For many agents, in place of `secret` and `agentId`. Pick by URL: the body is not yet read. */
  resolveAgent?: (request: Request, context: Context) => MaybePromise<Agent | undefined | null>;
  /** How duplicates are suppressed, or `false` to let them through. In memory by default. */
  dedupe?: DedupeOptions | false | undefined;
  /** Handles each event. The answer is 200 once it returns or resolves, and 500 if it throws. */
  onEvent?: (event: UnpollEvent, attempt: Attempt<Request, Context>) => unknown;
  /** Takes a signed event that fails validation, as `onEvent` takes others. Without it, 422. */
  onInvalidEvent?:
    | ((body: InvalidEvent, attempt: Attempt<Request, Context>) => unknown)
    | undefined;
  /** Gives `onEvent`'s error to the app's own error handling, which then answers. Off by default. */
  forwardErrors?: boolean | undefined;
  /** Hears of every refusal and failure. By default they are logged. */
  onError?: ((error: UnpollError, info: ErrorInfo<Request>) => unknown) | undefined;
  /** Hears how each request ended, once: for metrics. */
  onOutcome?: ((outcome: Outcome<Request>) => unknown) | undefined;
}

/** The options of an entry that has only the handler form. */
export type HandlerOptions<Request = unknown, Context = unknown> = UnpollOptions<Request, Context> &
  Required<Pick<UnpollOptions<Request, Context>, "onEvent">>;

/** What `unpollWebhook` takes: a secret, options, or nothing. */
export type WebhookArguments<Request> = [
  secretOrOptions?: Secret | RequestSecretFunction<Request> | UnpollOptions<Request> | undefined,
];

/** The HTTP attempt that brought an event. */
export interface Attempt<Request = unknown, Context = unknown> {
  /** When Unpoll signed this attempt. */
  signedAt: Date;
  /** The id in Unpoll's dashboard, if UUID-shaped. It is not signed: use it only in logs. */
  unverifiedDeliveryId: string | undefined;
  /** The framework's own request, or Koa's context. */
  request: Request;
  /** In a fetch handler, the host's second argument. */
  context: Context;
  /** Aborts when the claim is lost or the work has run for 15 minutes. A hang-up does not abort it. */
  readonly signal: AbortSignal;
}

export interface ErrorInfo<Request = unknown> {
  /** The framework's own request, or Koa's context. It can hold the event: do not log it whole. */
  request: Request;
  /** Present once the signature holds, if the body has a valid one. */
  eventId?: string;
  /** The same, and before that the agent of `agentId` or `resolveAgent`. */
  agentId?: string;
}

export interface Outcome<Request = unknown> extends ErrorInfo<Request> {
  /** `handled` and `failed` mean that your code ran; `duplicate` and `refused`, that it did not. */
  outcome: "handled" | "duplicate" | "refused" | "failed";
  /** The status of the answer. */
  status: number;
  /** Absent on success, and when a guarded route gave its own answer. */
  code?: UnpollErrorCode;
  /** The event's message type or status. Present once the event is verified and valid. */
  kind?: EventKind;
  /** Whether the sender had gone before the answer. It will then send the event again. */
  hungUp: boolean;
  /** The time from the request reaching the mount to its outcome. */
  durationMs: number;
}

export interface Drainable {
  /**
   * Resolves when running work is done and recorded, even work whose sender has hung up. From the
   * first call on, answers over Node's HTTP/1 close their connection, so that the server can close.
   */
  drain(): Promise<void>;
}

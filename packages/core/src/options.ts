import type { Agent, Secret, SecretFunction } from "./credentials.ts";
import type { DedupeStore } from "./dedupe/store.ts";
import type { UnpollError, UnpollErrorCode } from "./errors.ts";
import type { UnpollEvent } from "./events/types.ts";
import type { MaybePromise } from "./values.ts";

/** The options that `verifyWebhook` and every adapter share. */
export interface CheckOptions {
  /** The UUID of the one agent to accept. By default, any. Passing `undefined` throws. */
  agentId?: string | undefined;
  /** How far the signing time may be from now, either way. 300 by default. */
  toleranceSeconds?: number | undefined;
  /** The largest body to accept. 1 MiB by default. */
  maxBodyBytes?: number | undefined;
  /** The clock, in milliseconds. `Date.now` by default. */
  now?: (() => number) | undefined;
}

export interface UnpollOptions<Request = unknown, Context = unknown> extends CheckOptions {
  /** The endpoint's secret. By default, `UNPOLL_WEBHOOK_SECRET`. Passing `undefined` throws. */
  secret?: Secret | SecretFunction | undefined;
  /** For many agents, in place of `secret` and `agentId`. Pick by URL: the body is not yet read. */
  resolveAgent?: (request: Request, context: Context) => MaybePromise<Agent | undefined | null>;
  /** How duplicates are suppressed, or `false` to let them through. In memory by default. */
  dedupe?: DedupeOptions | false | undefined;
  /** Handles each event. The answer is 200 once it returns or resolves, and 500 if it throws. */
  onEvent?: (event: UnpollEvent, attempt: Attempt<Request, Context>) => unknown;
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
  secretOrOptions?: Secret | SecretFunction | UnpollOptions<Request> | undefined,
];

export interface DedupeOptions {
  /** Where claims and handled ids are kept. By default, a memory store for this mount. */
  store?: DedupeStore;
  /** Keeps apart consumers that share a store and must each see every event. */
  namespace?: string;
  /** How long a handled id is remembered. 7 days by default. */
  retentionSeconds?: number | undefined;
  /** How long a crashed process keeps its events from running elsewhere. 30 by default. */
  leaseSeconds?: number | undefined;
}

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
}

export interface ErrorInfo<Request = unknown> {
  /** The framework's own request, or Koa's context. It can hold the event: do not log it whole. */
  request: Request;
  /** Present once the event is verified. */
  eventId?: string;
  /** Present once the event is verified. */
  agentId?: string;
}

export interface Outcome<Request = unknown> extends ErrorInfo<Request> {
  /** `handled` and `failed` mean that your code ran; `duplicate` and `refused`, that it did not. */
  outcome: "handled" | "duplicate" | "refused" | "failed";
  /** The status of the answer. */
  status: number;
  /** Absent on success, and when a guarded route gave its own answer. */
  code?: UnpollErrorCode;
  /** The time from the request reaching the mount to its outcome. */
  durationMs: number;
}

export interface Drainable {
  /** Resolves when running work is done and recorded, even work whose sender has hung up. */
  drain(): Promise<void>;
}

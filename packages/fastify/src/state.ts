import type { IncomingHttpHeaders } from "node:http";
import type { FastifyRequest } from "fastify";

/** Registered, so that mounts from the ESM and CommonJS builds share it. */
export const STATE: unique symbol = Symbol.for("unpoll-webhooks.state");

/** What the mounts on a request keep between Fastify's steps. */
export interface RequestState {
  /** Whether a mount has verified the request and passed it on. */
  isVerified: boolean;
  /** Whether Fastify has begun to answer with an error, such as its handler time-out. */
  isFailing: boolean;
  /** Set while the headers are not the real ones: those that the app had set, if any. */
  disguise: { appHeaders: IncomingHttpHeaders | undefined } | undefined;
  /** Whether `keepAnswering` is in force. */
  isGuarded: boolean;
  /** The mount whose `onEvent` the route runs. Only the first of these calls counts. */
  handler: { reachedRoute(): void; answeredByHook(status: number): void } | undefined;
}

export type StatefulRequest = FastifyRequest & { [STATE]?: RequestState; rawBody?: unknown };

export function stateOf(request: StatefulRequest): RequestState {
  request[STATE] ??= {
    isVerified: false,
    isFailing: false,
    disguise: undefined,
    isGuarded: false,
    handler: undefined,
  };
  return request[STATE];
}

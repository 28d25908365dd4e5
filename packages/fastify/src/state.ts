import type { IncomingHttpHeaders } from "node:http";
import type { FastifyRequest } from "fastify";
import type { FastifyRoute } from "./route.ts";

/** Registered, so that mounts from the ESM and CommonJS builds share it. */
export const STATE: unique symbol = Symbol.for("unpoll-webhooks.state");

/** What the mounts on a request keep between Fastify's steps. */
export interface RequestState {
  /** Set once a mount has verified the request and passed it on. */
  verified: { maxBodyBytes: number } | undefined;
  /** Whether Fastify has begun to answer with an error, such as its handler time-out. */
  isFailing: boolean;
  /** Set while the headers are not the real ones: those that the app had set, if any. */
  disguise: { appHeaders: IncomingHttpHeaders | undefined } | undefined;
  /** Set by the first guard that passes the request on. */
  route: FastifyRoute | undefined;
  routeStatus: Promise<number> | undefined;
  /** The mount whose `onEvent` the route runs. Only the first of these calls counts. */
  handler: { reachedRoute(): void; answeredByHook(status: number): void } | undefined;
}

export type StatefulRequest = FastifyRequest & { [STATE]?: RequestState; rawBody?: unknown };

export function stateOf(request: StatefulRequest): RequestState {
  request[STATE] ??= {
    verified: undefined,
    isFailing: false,
    disguise: undefined,
    route: undefined,
    routeStatus: undefined,
    handler: undefined,
  };
  return request[STATE];
}

import type { IncomingHttpHeaders } from "node:http";
import type { Passage } from "@unpoll-webhooks/core";
import type { FastifyRequest } from "fastify";

export const PASSED: unique symbol = Symbol.for("unpoll-webhooks.passed");

/** What the mounts that verified a request leave for Fastify's later steps. */
export interface Passed {
  /** The mount whose `onEvent` the route runs. */
  handler: Passage | undefined;
  /** Headers that the app had set through `request.headers`. */
  overrides: IncomingHttpHeaders | undefined;
}

export type PassedRequest = FastifyRequest & { [PASSED]?: Passed | undefined; rawBody?: unknown };

import type { IncomingMessage } from "node:http";
import { UnpollError } from "@unpoll-webhooks/core";

const ADVICE =
  "The Express guard is mounted in Fastify, whose parser waits for a body that the guard has read. Register unpollPlugin from unpoll-webhooks/fastify instead. In NestJS, use app.register(unpollPlugin, { path, onEvent }).";

/**
 * Fastify's bridges for Express middleware copy `hostname` and `log` to Node's request. That alone
 * is no fault, as later middleware may answer. The fault is a parser that listens to a spent stream.
 */
export function failIfFastifyParses(request: IncomingMessage, fail: (error: Error) => void): void {
  if (!(Object.hasOwn(request, "hostname") && "log" in request)) return;
  request.on("newListener", (name) => {
    if (name === "data") fail(new UnpollError("receiver_failed", { message: ADVICE }));
  });
}

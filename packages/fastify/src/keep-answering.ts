import { replaceMethod, watchAnswer } from "@unpoll-webhooks/node";
import type { FastifyReply, FastifyRequest } from "fastify";

/**
 * A route's outcome is learnt from its answer, which Fastify skips after a hang-up: for an async
 * route that returns nothing, and on HTTP/2 for every route. So Fastify is shown a connection that
 * stays open. `request.raw.socket` goes on telling the truth.
 */
export function keepAnswering(reply: FastifyReply): void {
  const { request, raw } = reply;
  Object.defineProperty(request, "socket", OPEN_SOCKET);
  replaceMethod(reply, "then", thenOnceSent);
  if (request.raw.httpVersionMajor === 2) {
    Object.defineProperty(request.raw, "aborted", { value: false });
    Object.defineProperty(raw, "writableEnded", { get: () => raw.finished });
  }
}

const OPEN_SOCKET: PropertyDescriptor = {
  get(this: FastifyRequest): unknown {
    const { socket } = this.raw;
    if (socket && !socket.destroyed) return socket;
    return Object.create(socket ?? null, { destroyed: { value: false } });
  },
};

/** Early Fastify 5 resolves an awaited reply on a hang-up, and then answers 200 for the route. */
function thenOnceSent(this: FastifyReply, sent: () => void, failed: (error: Error) => void): void {
  const whenSent = (): void =>
    this.sent ? sent() : watchAnswer(this.raw, { answered: () => sent() });
  Object.getPrototypeOf(this).then.call(this, whenSent, failed);
}

import { watchAnswer } from "@unpoll-webhooks/node";
import type { FastifyReply } from "fastify";
import { STATE, type StatefulRequest, stateOf } from "./state.ts";

/**
 * A guarded route's outcome is learnt from its answer, which Fastify skips after a hang-up: for an async
 * route that returns nothing, and on HTTP/2 for every route. So Fastify is shown a connection that
 * stays open. `request.raw.socket` goes on telling the truth.
 */
export function keepAnswering(reply: FastifyReply): void {
  const { request, raw } = reply;
  const state = stateOf(request);
  if (state.isGuarded) return;
  state.isGuarded = true;
  // Once, on the prototype that the scope's requests share. Those that are not guarded see no change.
  const ofScope: object = Object.getPrototypeOf(request);
  if (!Object.hasOwn(ofScope, "socket")) Object.defineProperty(ofScope, "socket", OPEN_SOCKET);
  // biome-ignore lint/suspicious/noThenProperty: a reply is a thenable already
  reply.then = thenOnceSent;
  if (request.raw.httpVersionMajor === 2) {
    Object.defineProperty(request.raw, "aborted", { value: false });
    Object.defineProperty(raw, "writableEnded", { get: () => raw.finished });
  }
}

const OPEN_SOCKET: PropertyDescriptor = {
  get(this: StatefulRequest): unknown {
    const { socket } = this.raw;
    if (!this[STATE]?.isGuarded || (socket && !socket.destroyed)) return socket;
    return Object.create(socket ?? null, { destroyed: { value: false } });
  },
};

/** Early Fastify 5 resolves an awaited reply on a hang-up, and then answers 200 for the route. */
function thenOnceSent(this: FastifyReply, sent: () => void, failed: (error: Error) => void): void {
  const whenSent = (): void => (this.sent ? sent() : watchAnswer(this.raw, () => sent()));
  Object.getPrototypeOf(this).then.call(this, whenSent, failed);
}

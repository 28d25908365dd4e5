import { isThenable } from "@unpoll-webhooks/core";
import { onHangUp, RouteWatch } from "@unpoll-webhooks/node";
import type { FastifyReply, RouteOptions } from "fastify";
import { hearStatus, keepAnswering } from "./reply-patches.ts";
import { STATE, type StatefulRequest, stateOf } from "./state.ts";

/** Registered, so that a handler is wrapped once between the ESM and CommonJS builds. */
const WRAPPED: unique symbol = Symbol.for("unpoll-webhooks.wrapped");

type Handler = (request: StatefulRequest, reply: FastifyReply) => unknown;

/** Resolves with the status of the request's route. All guards on a request share the answer. */
export function statusOfRoute(
  reply: FastifyReply,
  handler: RouteOptions["handler"],
): Promise<number> {
  const state = stateOf(reply.request);
  state.routeStatus ??= new Promise((report) => {
    if (!(WRAPPED in handler)) wrapHandler(reply.request);
    keepAnswering(reply);
    state.route = new FastifyRoute(reply, report);
  });
  return state.routeStatus;
}

/**
 * No hook tells of a handler's end. `onRoute` misses the routes that follow a `register` that was
 * not awaited, and a subscriber to the tracing channel changes the error status of every route.
 */
function wrapHandler(request: StatefulRequest): void {
  const key = Object.getOwnPropertySymbols(request).find(
    ({ description }) => description === "fastify.context",
  );
  const context: { handler: Handler } | undefined = key && Reflect.get(request, key);
  if (!context) return;
  const { handler } = context;
  const wrapped: Handler = (request, reply) => {
    const route = request[STATE]?.route;
    return route ? route.run(handler) : handler(request, reply);
  };
  context.handler = Object.assign(wrapped, { [WRAPPED]: true });
}

/** A guarded route, which has ended when its handler's promise settles. */
export class FastifyRoute extends RouteWatch {
  readonly #reply: FastifyReply;
  /** Whether the route has given an answer that is not the one that went out. */
  #hasOwnAnswer = false;

  constructor(reply: FastifyReply, report: (status: number) => void) {
    super(reply.raw, report);
    this.#reply = reply;
    this.watch();
  }

  run(handler: Handler): unknown {
    const reply = this.#reply;
    // A handler that takes only the request can fail in no other way than by its result.
    if (handler.length === 1) this.#hasOwnAnswer = true;
    else hearStatus(reply.raw, this);

    const result = handler(reply.request, reply);
    if (!isThenable(result)) return result;
    this.routeStarted();
    const promise = Promise.resolve(result);
    promise.then(
      (payload) => this.#resolved(payload),
      () => this.routeEnded("threw"),
    );
    return promise;
  }

  /** With the sender gone, Fastify may never send the error handler's answer. */
  failing(): void {
    onHangUp(this.#reply.request.raw, this.#reply.raw, () => this.answered(500));
  }

  protected override onOvertaken(): void {
    const reply = this.#reply;
    const { send } = reply;
    reply.send = (payload?: unknown) => {
      this.#notePayload(payload);
      return send.call(reply, payload);
    };
  }

  #resolved(payload: unknown): void {
    const { request, raw, sent, statusCode } = this.#reply;
    if (payload !== undefined) this.#notePayload(payload);
    this.routeEnded(this.#hasOwnAnswer ? "answered" : "silent");

    // Fastify answers for a route that returns nothing, but not after a hang-up.
    if (payload !== undefined || sent || raw.headersSent || stateOf(request).isFailing) return;
    if (request.raw.aborted || request.socket?.destroyed !== false) this.answered(statusCode);
  }

  #notePayload(payload: unknown): void {
    this.#hasOwnAnswer = true;
    if (payload instanceof Error) this.noteStatus(500);
    // Not `instanceof`, which would load Node's fetch.
    else if (Object.prototype.toString.call(payload) === "[object Response]") {
      this.noteStatus((payload as Response).status);
    }
  }
}

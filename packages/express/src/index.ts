import {
  attachedEvent,
  createReceiver,
  type Drainable,
  optionsFrom,
  type Passage,
  type UnpollEvent,
  type WebhookArguments,
} from "@unpoll-webhooks/core";
import { NodeExchange, recordSignedBodies, watchAnswer } from "@unpoll-webhooks/node";
import type { NextFunction, Request, Response } from "express";

declare global {
  namespace Express {
    interface Request {
      /** The verified event, on routes behind an `unpollWebhook` guard. */
      unpollEvent?: UnpollEvent;
    }
  }
}

export interface UnpollExpressMiddleware extends Drainable {
  // Generic, so that mounting it leaves the route's own parameter types as they are.
  <Params>(request: Request<Params>, response: Response, next: NextFunction): void;
}

class GuardExchange extends NodeExchange<Request> {
  readonly #next: NextFunction;

  constructor(request: Request, response: Response, next: NextFunction, maxBodyBytes: number) {
    super(request, request, response, maxBodyBytes);
    this.#next = next;
  }

  pass(event: UnpollEvent, _body: Uint8Array, passage: Passage): void {
    const request: Request & { _body?: boolean } = this.request;
    request.unpollEvent = event;
    request.body = event;
    // Tells Express 4's parsers to pass the request by. Express 5's see that the stream has ended.
    request._body = true;
    watchAnswer(this.response, passage);
    this.#next();
  }
}

/**
 * Middleware that verifies or refuses every request that reaches it. With `onEvent` it also
 * answers; without, it sets `req.unpollEvent` and passes the request on.
 */
export function unpollWebhook(...args: WebhookArguments<Request>): UnpollExpressMiddleware {
  const { receive, drain, isGuard, maxBodyBytes } = createReceiver(optionsFrom(args));
  recordSignedBodies(maxBodyBytes);
  function unpoll(request: Request, response: Response, next: NextFunction): void {
    makeGrowthCheap(request);
    receive(
      isGuard
        ? new GuardExchange(request, response, next, maxBodyBytes)
        : new NodeExchange(request, request, response, maxBodyBytes),
    );
  }
  return Object.assign(unpoll, { drain }) as UnpollExpressMiddleware;
}

/**
 * Express swaps each request's prototype, after which V8 builds a new hidden class for every
 * property added, at several microseconds each. Deleting one turns the request into a hash table.
 */
function makeGrowthCheap(request: Request): void {
  const { originalUrl } = request;
  Reflect.deleteProperty(request, "originalUrl");
  request.originalUrl = originalUrl;
}

/** The request's verified event. Throws on a route that was left unguarded. */
export function getUnpollEvent(request: Express.Request): UnpollEvent {
  return attachedEvent(request.unpollEvent);
}

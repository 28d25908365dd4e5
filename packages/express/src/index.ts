import {
  attachedEvent,
  createReceiver,
  type Drainable,
  optionsFrom,
  type UnpollEvent,
  type WebhookArguments,
} from "@unpoll-webhooks/core";
import { NodeExchange, recordSignedBodies, watchAnswer } from "@unpoll-webhooks/node";
import type { NextFunction, Request, Response } from "express";
import { failIfFastifyParses } from "./fastify-parser.ts";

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

class HandlerExchange extends NodeExchange<Request> {
  protected readonly next: NextFunction;

  constructor(request: Request, response: Response, next: NextFunction, maxBodyBytes: number) {
    super(request, request, response, maxBodyBytes);
    this.next = next;
  }

  forward(error: Error): void {
    this.next(error);
  }
}

class GuardExchange extends HandlerExchange {
  async pass(event: UnpollEvent): Promise<number> {
    const request: Request & { _body?: boolean } = this.request;
    request.unpollEvent = event;
    request.body = event;
    // Express 4's parsers skip a request with this mark, and Express 5's one whose stream has ended.
    request._body = true;
    if (request.readable && request.readableFlowing) {
      await new Promise((ended) => request.on("end", ended).on("close", ended));
    }
    return await new Promise((answered, failed) => {
      failIfFastifyParses(request, failed);
      watchAnswer(this.response, answered);
      this.next();
    });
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
    void receive(
      isGuard
        ? new GuardExchange(request, response, next, maxBodyBytes)
        : new HandlerExchange(request, response, next, maxBodyBytes),
    );
  }
  return Object.assign(unpoll, { drain }) as UnpollExpressMiddleware;
}

/** The request's verified event. Throws on a route that was left unguarded. */
export function getUnpollEvent(request: Express.Request): UnpollEvent {
  return attachedEvent(request.unpollEvent);
}

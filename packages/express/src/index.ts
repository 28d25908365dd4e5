import {
  attachedEvent,
  createReceiver,
  type Drainable,
  optionsFrom,
  type UnpollEvent,
  type WebhookArguments,
} from "@unpoll-webhooks/core";
import {
  endOfTurn,
  FrameworkExchange,
  recordSignedBodies,
  watchAnswer,
} from "@unpoll-webhooks/node";
import type { NextFunction, Request, Response } from "express";
import { attachEvent } from "./attach-event.ts";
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

const HOST = {
  howToNarrow: "mount it on its route, as in app.post('/webhook', unpollWebhook(...), ...)",
};

class HandlerExchange extends FrameworkExchange<Request> {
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
    const { request } = this;
    // Express 5's parsers skip a request only once its stream has ended. That mostly takes no more
    // than this turn, and a listener would add a property to the request.
    if (isEnding(request)) await endOfTurn();
    if (isEnding(request))
      await new Promise((ended) => request.on("end", ended).on("close", ended));
    attachEvent(request, event);
    return await new Promise((answered, failed) => {
      failIfFastifyParses(request, failed);
      watchAnswer(this.response, answered);
      this.next();
    });
  }
}

function isEnding(request: Request): boolean {
  return request.readable && request.readableFlowing === true;
}

/**
 * Middleware that verifies or refuses every request that reaches it. With `onEvent` it also
 * answers; without, it sets `req.unpollEvent` and passes the request on.
 *
 * @example
 * app.post("/webhook", unpollWebhook(secret), async (req, res) => {
 *   await handle(getUnpollEvent(req));
 *   res.sendStatus(200);
 * });
 */
export function unpollWebhook(...args: WebhookArguments<Request>): UnpollExpressMiddleware {
  const { receive, drain, isGuard, maxBodyBytes } = createReceiver(optionsFrom(args), HOST);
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

/**
 * The request's verified event. Throws on a route that was left unguarded.
 *
 * @example
 * const { id, data } = getUnpollEvent(req);
 */
export function getUnpollEvent(request: Express.Request): UnpollEvent {
  return attachedEvent(request.unpollEvent);
}

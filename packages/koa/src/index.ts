import {
  type Answer,
  attachedEvent,
  createReceiver,
  type Drainable,
  optionsFrom,
  type UnpollEvent,
  type WebhookArguments,
} from "@unpoll-webhooks/core";
import { FrameworkExchange, type OtherSources, recordSignedBodies } from "@unpoll-webhooks/node";
import type { Context, Next, ParameterizedContext } from "koa";
import { KoaRoute } from "./route.ts";

declare module "koa" {
  interface DefaultState {
    /** The verified event, on routes behind an `unpollWebhook` guard. */
    unpollEvent?: UnpollEvent;
  }
}

export interface UnpollKoaMiddleware extends Drainable {
  (context: ParameterizedContext, next: Next): Promise<void>;
}

type ParsedRequest = Context["request"] & { body?: unknown; rawBody?: unknown };
type Finish = (rest?: Promise<void>) => void;

const HOST = {
  howToNarrow: "mount it on its route, as in router.post('/webhook', unpollWebhook(...), ...)",
};

class HandlerExchange extends FrameworkExchange<Context> {
  protected readonly finish: Finish;

  constructor(context: Context, finish: Finish, maxBodyBytes: number) {
    super(context, context.req, context.res, maxBodyBytes);
    this.finish = finish;
  }

  protected override otherSources(): OtherSources {
    return this.request.request as ParsedRequest;
  }

  protected override write({ status, headers, body }: Answer): void {
    const { response } = this.request;
    for (const name in headers) response.set(name, headers[name] as string);
    // The body first, because a null body sets the status to 204.
    response.body = body ?? null;
    response.status = status;
    this.finish();
  }

  forward(error: Error): void {
    this.finish(Promise.reject(error));
  }
}

class GuardExchange extends HandlerExchange {
  readonly #next: Next;

  constructor(context: Context, next: Next, finish: Finish, maxBodyBytes: number) {
    super(context, finish, maxBodyBytes);
    this.#next = next;
  }

  pass(event: UnpollEvent): Promise<number> {
    const context = this.request;
    const request: ParsedRequest = context.request;
    context.state.unpollEvent = event;
    // @koa/bodyparser skips a request that has a body.
    request.body = event;
    request.is = isExceptForKoaBody;

    return new Promise((answered) => {
      this.finish(new KoaRoute(context, answered).run(this.#next));
    });
  }
}

/**
 * koa-body fails on a stream that has been read, and skips a request only if `ctx.is` denies each of
 * its lists of types. Its options can put any type in a list, so only plain arguments get the truth.
 */
function isExceptForKoaBody(this: ParsedRequest, ...types: unknown[]): string | false | null {
  if (Array.isArray(types[0])) return null;
  return Object.getPrototypeOf(this).is.apply(this, types);
}

/**
 * Middleware that verifies or refuses every request that reaches it. With `onEvent` it also
 * answers; without, it sets `ctx.state.unpollEvent` and passes the request on.
 *
 * @example
 * router.post("/webhook", unpollWebhook(secret), async (ctx) => {
 *   await handle(getUnpollEvent(ctx));
 *   ctx.status = 200;
 * });
 */
export function unpollWebhook(...args: WebhookArguments<Context>): UnpollKoaMiddleware {
  const { receive, drain, isGuard, maxBodyBytes } = createReceiver(optionsFrom(args), HOST);
  recordSignedBodies(maxBodyBytes);
  function unpoll(context: ParameterizedContext, next: Next): Promise<void> {
    return new Promise((finish) =>
      receive(
        isGuard
          ? new GuardExchange(context, next, finish, maxBodyBytes)
          : new HandlerExchange(context, finish, maxBodyBytes),
      ).then(finish),
    );
  }
  return Object.assign(unpoll, { drain });
}

/**
 * The request's verified event. Throws on a route that was left unguarded.
 *
 * @example
 * const { id, data } = getUnpollEvent(ctx);
 */
export function getUnpollEvent(context: { state: object }): UnpollEvent {
  return attachedEvent((context.state as { unpollEvent?: UnpollEvent }).unpollEvent);
}

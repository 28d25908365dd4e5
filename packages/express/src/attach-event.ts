import { IncomingMessage } from "node:http";
import type { UnpollEvent } from "@unpoll-webhooks/core";
import { recordingOf } from "@unpoll-webhooks/node";

/** Registered, so that the getters of either build, ESM or CommonJS, find it. */
const EVENT: unique symbol = Symbol.for("unpoll-webhooks.event");

type Holder = { [EVENT]?: UnpollEvent };
type Guarded = IncomingMessage & { unpollEvent?: UnpollEvent; body?: unknown; _body?: boolean };

/**
 * Sets `unpollEvent`, `body`, and the `_body` by which body-parser 1 skips a request. Adding a
 * property to an Express request costs more than the HMAC, so all but `body` are getters.
 */
export function attachEvent(request: Guarded, event: UnpollEvent): void {
  const holder = holderOf(request);
  if (holder) holder[EVENT] = event;
  if (request.unpollEvent !== event) {
    // The first request, or one that has no recording or is not Express's.
    extendExpress(request);
    request.unpollEvent = event;
    request._body = true;
  }
  request.body = event;
}

function holderOf(request: IncomingMessage): Holder | undefined {
  return recordingOf(request) as Holder | undefined;
}

/** Extends `express.request`, not `app.request`, since a request may go on to another app. */
function extendExpress(request: IncomingMessage): void {
  let prototype: object = Object.getPrototypeOf(request);
  if (!Object.hasOwn(prototype, "app")) return;
  while (Object.hasOwn(prototype, "app")) prototype = Object.getPrototypeOf(prototype);
  if (prototype === IncomingMessage.prototype || Object.hasOwn(prototype, "unpollEvent")) return;
  addGetter(prototype, "unpollEvent", (event) => event);
  addGetter(prototype, "_body", (event) => event && true);
}

/** The property can still be assigned, as any other. */
function addGetter(prototype: object, name: string, of: (event?: UnpollEvent) => unknown): void {
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(this: IncomingMessage): unknown {
      return of(holderOf(this)?.[EVENT]);
    },
    set(this: IncomingMessage, value: unknown): void {
      Object.defineProperty(this, name, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
  });
}

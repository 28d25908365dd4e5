import { onHangUp, RouteWatch } from "@unpoll-webhooks/node";
import type { Context, Next } from "koa";

/** Registered, so that guards from the ESM and CommonJS builds share it. */
const WATCHES: unique symbol = Symbol.for("unpoll-webhooks.watches");

type Watched = Context["response"] & { [WATCHES]?: RouteWatch[] };

/** Koa drops a status that is set once the answer is out, and we need to hear it. */
const HEARD_STATUS: PropertyDescriptor = {
  configurable: true,
  get(this: Watched): unknown {
    return Reflect.get(Object.getPrototypeOf(this), "status", this);
  },
  set(this: Watched, status: number): void {
    for (const watch of this[WATCHES] ?? []) watch.noteStatus(status);
    Reflect.set(Object.getPrototypeOf(this), "status", status, this);
  },
};

/** The middleware behind a guard, which has ended when `next()` settles. */
export class KoaRoute extends RouteWatch {
  readonly #context: Context;
  #sentBody: unknown;

  constructor(context: Context, report: (status: number) => void) {
    super(context.res, report);
    this.#context = context;
  }

  run(next: Next): Promise<void> {
    const context = this.#context;
    const response: Watched = context.response;
    response[WATCHES] = [...(response[WATCHES] ?? []), this];
    Object.defineProperty(response, "status", HEARD_STATUS);

    this.routeStarted();
    this.watch();
    const rest = next();
    // With the sender gone, Koa may never end the response.
    rest.then(
      () => {
        this.routeEnded(context.body === this.#sentBody ? "silent" : "answered");
        this.#onHangUp(() => context.respond === false || this.answered(context.status));
      },
      () => {
        this.routeEnded("threw");
        this.#onHangUp(() => this.answered(500));
      },
    );
    return rest;
  }

  protected override onOvertaken(): void {
    this.#sentBody = this.#context.body;
  }

  #onHangUp(listener: () => void): void {
    onHangUp(this.#context.req, this.#context.res, listener);
  }
}

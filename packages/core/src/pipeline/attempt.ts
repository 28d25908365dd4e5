import { isUuid } from "../base/values.ts";
import type { Attempt } from "../options/types.ts";
import { DELIVERY_ID_HEADER, type Signing } from "../verify/signature.ts";
import type { Exchange } from "./exchange.ts";

/** The second argument of `onEvent`. */
export class HttpAttempt<Request, Context> implements Attempt<Request, Context> {
  readonly signedAt: Date;
  readonly unverifiedDeliveryId: string | undefined;
  readonly request: Request;
  readonly context: Context;
  declare readonly signal: AbortSignal;
  readonly #work: { readonly signal: AbortSignal };

  constructor(
    exchange: Exchange<Request, Context>,
    { timestamp }: Signing,
    work: { readonly signal: AbortSignal },
  ) {
    const deliveryId = exchange.header(DELIVERY_ID_HEADER);
    this.signedAt = new Date(Number(timestamp) * 1000);
    this.unverifiedDeliveryId = isUuid(deliveryId) ? deliveryId : undefined;
    this.request = exchange.request;
    this.context = exchange.context;
    this.#work = work;
    // Its own property, or a wrapper that passes on `{ ...attempt }` would lose it.
    Object.defineProperty(this, "signal", HttpAttempt.#SIGNAL);
  }

  /** A getter, because making a signal costs as much as the HMAC, and few handlers ask for it. */
  static readonly #SIGNAL: PropertyDescriptor = {
    enumerable: true,
    get(this: HttpAttempt<unknown, unknown>): AbortSignal {
      return this.#work.signal;
    },
  };
}

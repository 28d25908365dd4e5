import {
  createHandlerReceiver,
  type Drainable,
  type HandlerOptions,
  misuse,
} from "@unpoll-webhooks/core";
import { FetchExchange } from "./exchange.ts";

export interface UnpollFetchHandler<Context> extends Drainable {
  (
    request: Request,
    ...context: undefined extends Context ? [context?: Context] : [context: Context]
  ): Promise<Response>;
}

const NOT_A_REQUEST =
  "the fetch handler takes a Request. Pass event.request in SvelteKit, Astro or Remix, and c.req.raw in Hono. For Node's req and res, use unpoll-webhooks/node.";

/**
 * A `Request` to `Response` handler that verifies or refuses every request it is given.
 * The host's second argument reaches `onEvent`, `secret` and `resolveAgent` as `context`.
 *
 * @example
 * export const POST = unpollHandler({ onEvent: (event) => handle(event) });
 */
export function unpollHandler<Context = unknown>(
  options: HandlerOptions<Request, Context>,
): UnpollFetchHandler<Context> {
  const { receive, drain } = createHandlerReceiver(options);
  async function unpoll(request: Request, context?: Context): Promise<Response> {
    if (typeof request?.headers?.get !== "function") throw misuse(NOT_A_REQUEST);
    const exchange = new FetchExchange(request, context as Context);
    await receive(exchange);
    return exchange.response();
  }
  return Object.assign(unpoll, { drain });
}

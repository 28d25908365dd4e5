import type { IncomingMessage, ServerResponse } from "node:http";
import {
  createHandlerReceiver,
  type Drainable,
  type HandlerOptions,
  misuse,
} from "@unpoll-webhooks/core";
import { NodeExchange } from "./exchange.ts";
import type { OtherSources } from "./read-body.ts";

export interface UnpollNodeHandler extends Drainable {
  /** Resolves once the request is answered, for hosts that wait for that. It never rejects. */
  (request: IncomingMessage, response: ServerResponse): Promise<void>;
}

const HOSTED: OtherSources = {
  advice:
    "The host read the body first and did not keep its bytes. In a Next.js Pages route, export const config = { api: { bodyParser: false } }. On Vercel, set NODEJS_HELPERS=0. Elsewhere, mount the webhook before any body parser, or keep the bytes as a Buffer in rawBody.",
};

class PlainExchange extends NodeExchange<IncomingMessage> {
  protected override otherSources(): OtherSources {
    return HOSTED;
  }
}

/**
 * A `node:http` listener that verifies or refuses every request it is given.
 *
 * @example
 * createServer(unpollHandler({ onEvent: (event) => handle(event) })).listen(3000);
 */
export function unpollHandler(options: HandlerOptions<IncomingMessage>): UnpollNodeHandler {
  const { receive, drain, maxBodyBytes } = createHandlerReceiver(options);
  if (options.forwardErrors) {
    throw misuse("node:http has no error handling for forwardErrors to use. Pass onError instead.");
  }
  function unpoll(request: IncomingMessage, response: ServerResponse): Promise<void> {
    return receive(new PlainExchange(request, request, response, maxBodyBytes));
  }
  return Object.assign(unpoll, { drain });
}

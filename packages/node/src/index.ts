import type { IncomingMessage, ServerResponse } from "node:http";
import { createHandlerReceiver, type Drainable, type HandlerOptions } from "@unpoll-webhooks/core";
import { NodeExchange } from "./exchange.ts";

export interface UnpollNodeHandler extends Drainable {
  (request: IncomingMessage, response: ServerResponse): void;
}

/** A `node:http` listener that verifies or refuses every request it is given. */
export function unpollHandler(options: HandlerOptions<IncomingMessage>): UnpollNodeHandler {
  const { receive, drain, maxBodyBytes } = createHandlerReceiver(options);
  function unpoll(request: IncomingMessage, response: ServerResponse): void {
    receive(new NodeExchange(request, request, response, maxBodyBytes));
  }
  return Object.assign(unpoll, { drain });
}

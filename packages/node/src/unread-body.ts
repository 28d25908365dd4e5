import type { IncomingMessage, ServerResponse } from "node:http";
import { backgroundTimer } from "@unpoll-webhooks/core";

const LINGER_BYTES = 16 * 1024 * 1024;
const LINGER_MS = 2000;

/**
 * Call before answering. If a body of unknown or excessive size is still arriving, closing at once
 * would reset the connection and lose the answer, and Node would otherwise read it without end.
 * So this discards a bounded amount, and then closes.
 */
export function boundUnreadBody(
  request: IncomingMessage,
  response: ServerResponse,
  limit: number,
): void {
  if (request.complete || request.readableEnded || request.destroyed) return;
  const { socket, headers } = request;
  // A simulated request, such as Fastify's `inject` makes, has no connection to close.
  if (typeof socket?.destroy !== "function") return;
  const declared = headers["content-length"];
  const isHttp1 = request.httpVersionMajor === 1;
  if (declared === undefined && isHttp1 && !headers["transfer-encoding"]) return;
  // A modest body that was refused unread has most likely arrived: its connection can be reused.
  const keepAlive =
    Number(declared) <= limit && response.shouldKeepAlive && !request.readableDidRead;

  const close = (): void => void socket.destroy();
  const timer = backgroundTimer(() => (keepAlive && request.complete) || close(), LINGER_MS);
  if (keepAlive) {
    request.on("end", () => clearTimeout(timer));
    return;
  }
  if (isHttp1 && !response.headersSent) {
    response.setHeader("connection", "close");
    // Node calls this once the answer is out. Ending only our half leaves the sender able to read.
    socket.destroySoon = () => void socket.end();
  }
  let discarded = 0;
  const discard = (): void => {
    while (discarded < LINGER_BYTES) {
      const chunk: Uint8Array | null = request.read();
      if (chunk === null) break;
      discarded += chunk.length;
    }
  };
  request.removeAllListeners("data").on("readable", discard);
  discard();
}

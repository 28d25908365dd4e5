import type { IncomingMessage, ServerResponse } from "node:http";
import type { Http2Stream } from "node:http2";
import type { Answer, Passage } from "@unpoll-webhooks/core";
import { shortLived } from "./short-lived.ts";

const LINGER_BYTES = 16 * 1024 * 1024;
const LINGER_MS = 2000;

/** Writing a body to a closed HTTP/2 stream throws, where HTTP/1 ignores it. */
export function takesBody({ stream }: ServerResponse & { stream?: Http2Stream }): boolean {
  return !(stream?.closed || stream?.destroyed);
}

export function writeAnswer(response: ServerResponse, { status, headers, body }: Answer): void {
  if (response.headersSent) return;
  response.statusCode = status;
  for (const name in headers) response.setHeader(name, headers[name] as string);
  response.end(body);
}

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
  const timer = setTimeout(() => (keepAlive && request.complete) || close(), LINGER_MS).unref();
  if (keepAlive) {
    request.on("end", () => clearTimeout(timer));
    return;
  }
  if (isHttp1 && !response.headersSent) {
    response.setHeader("connection", "close");
    // Node calls this once the answer is out. Ending only our half leaves the sender able to read.
    socket.destroySoon = shortLived(() => void socket.end());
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

/** Reports the app's answer. `end` is the one signal that still comes after a hang-up. */
export function watchAnswer(response: ServerResponse, passage: Pick<Passage, "answered">): void {
  if (hasAnswered(response)) {
    passage.answered(response.statusCode);
    return;
  }
  const { end } = response;
  response.end = shortLived((...args: unknown[]) => {
    const result = Reflect.apply(end, response, args);
    passage.answered(response.statusCode);
    return result;
  });
}

/** Calls `listener` if the connection has closed, or closes, before the app answers. */
export function onHangUp(
  request: IncomingMessage,
  response: ServerResponse,
  listener: () => void,
): void {
  if (request.socket?.destroyed) listener();
  else response.on("close", () => hasAnswered(response) || listener());
}

/** On HTTP/2, a hang-up alone sets `writableEnded`. */
function hasAnswered(response: ServerResponse): boolean {
  return response.writableEnded && response.headersSent;
}

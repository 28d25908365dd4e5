import { type IncomingMessage, ServerResponse } from "node:http";
import type { Http2Stream } from "node:http2";
import type { Answer } from "@unpoll-webhooks/core";

/** Whether this is an HTTP/2 response that can no longer be written to. */
export function isStreamClosed({ stream }: ServerResponse & { stream?: Http2Stream }): boolean {
  return Boolean(stream?.closed || stream?.destroyed);
}

export function writeAnswer(response: ServerResponse, { status, headers, body }: Answer): void {
  if (response.headersSent) return;
  response.statusCode = status;
  for (const name in headers) response.setHeader(name, headers[name] as string);
  response.end(body);
}

/** Reports the status of the app's answer, even one that comes after a hang-up. */
export function watchAnswer(response: ServerResponse, answered: (status: number) => void): void {
  if (hasAnswered(response)) return answered(response.statusCode);
  // HTTP/2 has no `prefinish`, and a pipelined response that waits for its socket may never close.
  const hasEvents = response instanceof ServerResponse && response.socket?.destroyed === false;
  if (!hasEvents) return watchEnd(response, answered);

  let isWatching = true;
  function look(): void {
    if (!isWatching) return;
    isWatching = false;
    if (hasAnswered(response)) answered(response.statusCode);
    else watchEnd(response, answered);
  }
  response.on("prefinish", look).on("close", look);
}

/** Once the sender has gone, middleware such as compression may never pass an answer on to Node. */
function watchEnd(response: ServerResponse, answered: (status: number) => void): void {
  const { end } = response;
  function endAndReport(...args: unknown[]): ServerResponse {
    const result = Reflect.apply(end, response, args);
    answered(response.statusCode);
    return result;
  }
  response.end = endAndReport;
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
export function hasAnswered(response: ServerResponse): boolean {
  return response.writableEnded && response.headersSent;
}

import { IncomingMessage } from "node:http";
import { isBytes } from "@unpoll-webhooks/core";

/** The places where hosts and parsers leave a body. */
interface HostRequest extends IncomingMessage {
  rawBody?: unknown;
  body?: unknown;
}

/** The bytes that a host kept, if any. `rawBody` is the framework's own property of that name. */
export function keptBody(request: HostRequest, rawBody: unknown): Uint8Array | undefined {
  const bytes = [request.rawBody, rawBody, request.body].find(isBytes) ?? lambdaBody(request);
  const text = request.rawBody ?? rawBody;
  return bytes ?? (typeof text === "string" ? Buffer.from(text) : undefined);
}

/**
 * A parser overwrites the `body` that Lambda wrappers set. But their requests have a `_read` of
 * their own, which pushes the whole body each time it is called.
 */
function lambdaBody(request: IncomingMessage): Uint8Array | undefined {
  if (
    !(Object.hasOwn(request, "_read") && request.complete && request instanceof IncomingMessage)
  ) {
    return undefined;
  }
  const pushed: unknown[] = [];
  const { push } = request;
  request.push = (chunk: unknown) => pushed.push(chunk) > 0;
  try {
    request._read(0);
  } finally {
    request.push = push;
  }
  return pushed.find(isBytes);
}

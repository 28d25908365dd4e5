import type { IncomingMessage } from "node:http";
import { isBytes } from "@unpoll-webhooks/core";

/** The places where hosts and parsers leave a body. */
interface HostRequest extends IncomingMessage {
  rawBody?: unknown;
  body?: unknown;
  /** The Lambda event, under serverless-http. */
  apiGateway?: { event?: { body?: unknown; isBase64Encoded?: unknown } };
}

/** The bytes that a host kept, if any did. `rawBody` is the framework's own property of that name. */
export function keptBody(request: HostRequest, rawBody: unknown): Uint8Array | undefined {
  const bytes = [request.rawBody, rawBody, request.body].find(isBytes);
  if (bytes) return bytes;

  const event = request.apiGateway?.event;
  if (typeof event?.body === "string") {
    return Buffer.from(event.body, event.isBase64Encoded ? "base64" : "utf8");
  }

  const text = request.rawBody ?? rawBody;
  if (typeof text !== "string") return undefined;
  // Text of another length was altered or serialised again, and would pass for a forgery.
  const encoded = Buffer.from(text);
  return encoded.length === Number(request.headers["content-length"] ?? encoded.length)
    ? encoded
    : undefined;
}

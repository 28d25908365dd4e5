import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import {
  assertKnownKeys,
  DELIVERY_ID_HEADER,
  EVENT_ID_HEADER,
  isBytes,
  isUuid,
  misuse,
  parseJson,
  resolveKeys,
  type Secret,
  SIGNATURE_HEADER,
  sign,
  TIMESTAMP_HEADER,
  unicodeEscape,
} from "@unpoll-webhooks/core";
import { unixSeconds } from "./events.ts";

/** An event, or the exact text or bytes of a body. */
export type Payload = object | string | Uint8Array;

export interface SignOptions {
  /** By default, `UNPOLL_WEBHOOK_SECRET`. Of a list, the first is used. */
  secret?: Secret | undefined;
  /** The signing time, as Unix seconds or a Date. Now by default. */
  timestamp?: number | Date | undefined;
  /** A fresh UUID by default. */
  deliveryId?: string | undefined;
}

export interface SignedDelivery<Body = string> {
  /** A string wherever the bytes are UTF-8, because supertest would serialise a Buffer again. */
  body: Body;
  /** Unpoll's five headers, with lower-case names. */
  headers: Record<string, string>;
}

export type SignedBody = string | Uint8Array<ArrayBuffer>;

/**
 * Signs bytes as they are.
 *
 * @example
 * const { body, headers } = signDelivery(readFileSync("body.json"), { secret });
 */
export function signDelivery(bytes: Uint8Array, options?: SignOptions): SignedDelivery<SignedBody>;
/**
 * Signs a body as Unpoll does. The result suits supertest, Fastify's `inject` and `fetch`.
 *
 * @example
 * const { body, headers } = signDelivery(events.text("Hello"), { secret });
 * await request(app).post("/webhook").set(headers).send(body).expect(200);
 */
export function signDelivery(event: Payload, options?: SignOptions): SignedDelivery;
export function signDelivery(
  payload: Payload,
  options: SignOptions = {},
): SignedDelivery<SignedBody> {
  assertKnownKeys(options, ["secret", "timestamp", "deliveryId"], "signDelivery option");
  const key = resolveKeys(options)[0] as Uint8Array;
  const { timestamp = unixSeconds(), deliveryId = randomUUID() } = options;
  const seconds = String(
    Math.floor(typeof timestamp === "object" ? timestamp.getTime() / 1000 : timestamp),
  );
  const body = bodyOf(payload);
  return {
    body,
    headers: {
      "content-type": "application/json",
      [EVENT_ID_HEADER]: eventIdOf(body),
      [DELIVERY_ID_HEADER]: deliveryId,
      [TIMESTAMP_HEADER]: seconds,
      [SIGNATURE_HEADER]: sign(key, seconds, body),
    },
  };
}

export function bodyOf(payload: Payload): SignedBody {
  if (typeof payload === "string") return payload;
  // JSON would make nothing of a builder that was not called, and "{}" of a promise.
  if (payload === undefined || typeof payload === "function" || payload instanceof Promise) {
    throw misuse("expected an event, a string or bytes. Call the builder, or await the promise.");
  }
  if (!isBytes(payload)) return escapeLikeWhatsApp(JSON.stringify(payload));
  const bytes = Buffer.from(payload);
  return isUtf8(bytes) ? bytes.toString() : bytes;
}

/** So that a receiver that serialises the body again fails in tests, as it would in production. */
export function escapeLikeWhatsApp(json: string): string {
  return json.replaceAll("/", "\\/").replace(/[\u0080-\uffff]/g, unicodeEscape);
}

/** The body's own id, or a made-up one for a body that is not an event. */
export function eventIdOf(body: SignedBody): string {
  try {
    const { id } = parseJson(body) as { id?: unknown };
    return isUuid(id) ? id : randomUUID();
  } catch {
    return randomUUID();
  }
}

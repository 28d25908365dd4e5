import { DELIVERY_ID_HEADER, SIGNATURE_HEADER, TIMESTAMP_HEADER } from "@unpoll-webhooks/core";
import {
  events,
  type SignedDelivery,
  type SignOptions,
  signDelivery,
} from "@unpoll-webhooks/testing";
import { faults } from "../faults.ts";

/** One delivery, and what a sound receiver does with it. */
export interface Trial {
  name: string;
  genuine: boolean;
  fix: string;
  /** Signs at the last moment, so that a slow receiver does not make later trials stale. */
  build(): SignedDelivery;
}

export const CHECK_SETUP =
  "Check the URL's path and that both sides have the same secret. If the receiver serves one agent, pass --agent-id.";
const USE_RAW_BYTES =
  "Compute the HMAC over the bytes as received, not over a parsed, decoded or serialised copy.";
const CHECK_SIGNATURE =
  "Compare X-Unpoll-Signature with the HMAC-SHA256 of the timestamp, a period and the body, and answer 401 if they differ.";
const CHECK_TIME =
  "Answer 401 when X-Unpoll-Timestamp is more than a few minutes from now, in either direction.";
const NON_ASCII = "Olá / привет / こんにちは / 🙂";

/** Only receipts for made-up messages, so that no bot replies to anyone. */
export function trials(secret: string, agentId: string | undefined): Trial[] {
  const agent = agentId ? { agent_id: agentId } : {};
  const receipt = (extra: object = {}): object => events.delivered({ ...agent, data: extra });
  const signed = (payload: object | string, options?: SignOptions): SignedDelivery =>
    signDelivery(payload, { secret, ...options });
  // Bytes that survive parsing and serialising, so that each trial tests one thing.
  const plain = (options?: SignOptions, extra?: object): SignedDelivery =>
    signed(JSON.stringify(receipt(extra)), options);
  const first = plain();

  const accepts = (name: string, fix: string, build: Trial["build"]): Trial => ({
    name: `accepts ${name}`,
    genuine: true,
    fix,
    build,
  });
  const refuses = (name: string, fix: string, build: Trial["build"]): Trial => ({
    name: `refuses ${name}`,
    genuine: false,
    fix,
    build,
  });

  return [
    accepts("a genuine delivery", CHECK_SETUP, () => first),
    accepts(
      "a repeated delivery",
      "Answer 2xx to an event that was already handled, or Unpoll keeps retrying it.",
      () => signed(first.body, { deliveryId: first.headers[DELIVERY_ID_HEADER] }),
    ),
    accepts("JSON escapes", USE_RAW_BYTES, () => signed(receipt({ note: NON_ASCII }))),
    accepts("non-ASCII text", USE_RAW_BYTES, () => plain({}, { note: NON_ASCII })),
    accepts(
      "a 512 KB body",
      "Raise the body limit of the receiver, its parser and any proxy to 1 MiB.",
      () => plain({}, { note: "x".repeat(512_000) }),
    ),
    accepts(
      "an unlisted status",
      "Answer 2xx to a status that you do not know, and ignore it.",
      () => plain({}, { status: "unlisted" }),
    ),
    refuses(
      "an unsigned delivery",
      "Answer 401 when the signing headers are absent, instead of skipping the check.",
      () => {
        const { body, headers } = plain();
        const {
          [SIGNATURE_HEADER]: _signature,
          [TIMESTAMP_HEADER]: _timestamp,
          ...unsigned
        } = headers;
        return { body, headers: unsigned };
      },
    ),
    refuses("a forged signature", CHECK_SIGNATURE, () => plain(faults.forged())),
    refuses("a tampered body", CHECK_SIGNATURE, () => {
      const { body, headers } = plain();
      return { body: body.replace('"delivered"', '"read"'), headers };
    }),
    refuses("a stale timestamp", CHECK_TIME, () => plain(faults.stale())),
    refuses("a future timestamp", CHECK_TIME, () => plain(faults.future())),
  ];
}

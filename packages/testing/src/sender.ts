import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  assertKnownKeys,
  EVENT_ID_HEADER,
  misuse,
  positiveInteger,
  resolveKeys,
  type Secret,
  type SecretFunction,
} from "@unpoll-webhooks/core";
import { type DisorderOptions, sendInDisorder } from "./disorder.ts";
import { unixSeconds } from "./events.ts";
import { milliseconds } from "./milliseconds.ts";
import { httpUrl, isAccepted, type PostResult, post } from "./post.ts";
import { bodyOf, eventIdOf, type Payload, type SignedBody, signDelivery } from "./sign.ts";

export interface SenderOptions {
  /** The receiver's address. Unlike Unpoll, the sender accepts plain HTTP and loopback. */
  url: string | URL;
  /** By default, `UNPOLL_WEBHOOK_SECRET`. A function is asked before each attempt. */
  secret?: Secret | SecretFunction | undefined;
  /** How long to wait for an answer before hanging up. 10,000 by default. */
  timeoutMs?: number | undefined;
  /** How often to post until a 2xx comes. 3 by default. */
  maxAttempts?: number | undefined;
  /** The pause between attempts. 100 by default. */
  retryDelayMs?: number | undefined;
}

export interface AttemptRecord extends PostResult {
  eventId: string;
  deliveryId: string;
  /** When the attempt was signed, in Unix seconds. */
  timestamp: number;
}

export interface DeliveryRecord {
  readonly eventId: string;
  readonly deliveryId: string;
  /** What every attempt sent. */
  readonly body: SignedBody;
  /** Whether any attempt got a 2xx. */
  delivered: boolean;
  /** This delivery's attempts, redeliveries included. */
  readonly attempts: AttemptRecord[];
}

export interface Sender {
  /** Posts an event, and retries until a 2xx comes or the attempts run out. */
  send(payload: Payload): Promise<DeliveryRecord>;
  /** Sends events, by default one at a time and in order. Records come in the given order. */
  sendAll(payloads: readonly Payload[], options?: DisorderOptions): Promise<DeliveryRecord[]>;
  /** Sends a delivery again, as the dashboard does: same bytes and ids, signed afresh. */
  redeliver(delivery: DeliveryRecord): Promise<DeliveryRecord>;
  /** Every attempt so far, in the order they ended. */
  readonly attempts: readonly AttemptRecord[];
}

/**
 * A local stand-in for Unpoll's sending side. A failed delivery is recorded, not thrown.
 *
 * @example
 * const sender = createSender({ url: "http://127.0.0.1:3000/webhook", secret });
 * const { delivered } = await sender.send(events.text("Hello"));
 */
export function createSender(options: SenderOptions): Sender {
  assertKnownKeys(
    options,
    ["url", "secret", "timeoutMs", "maxAttempts", "retryDelayMs"],
    "createSender option",
  );
  const url = httpUrl(options.url);
  const timeoutMs =
    milliseconds(positiveInteger(options.timeoutMs, "timeoutMs"), "timeoutMs") ?? 10_000;
  const maxAttempts = positiveInteger(options.maxAttempts, "maxAttempts") ?? 3;
  const retryDelayMs = milliseconds(options.retryDelayMs, "retryDelayMs") ?? 100;
  const secret = typeof options.secret === "function" ? options.secret : resolveKeys(options);
  const attempts: AttemptRecord[] = [];

  async function attempt(delivery: DeliveryRecord): Promise<boolean> {
    const { eventId, deliveryId } = delivery;
    const current = typeof secret === "function" ? await secret() : secret;
    const timestamp = unixSeconds();
    const signed = signDelivery(delivery.body, { secret: current, timestamp, deliveryId });
    // A body that is not an event gets a made-up id, which must not change between attempts.
    signed.headers[EVENT_ID_HEADER] = eventId;
    const record = { eventId, deliveryId, timestamp, ...(await post(url, signed, { timeoutMs })) };
    delivery.attempts.push(record);
    attempts.push(record);
    delivery.delivered ||= isAccepted(record);
    return isAccepted(record);
  }

  async function deliver(delivery: DeliveryRecord): Promise<DeliveryRecord> {
    for (let tries = 1; !(await attempt(delivery)) && tries < maxAttempts; tries++) {
      await sleep(retryDelayMs);
    }
    return delivery;
  }

  return {
    attempts,
    send: (payload) => deliver(newDelivery(payload)),
    redeliver: deliver,
    async sendAll(payloads, disorderOptions = {}) {
      if (!Array.isArray(payloads)) throw misuse("sendAll takes a list. For one event, use send.");
      const deliveries = payloads.map(newDelivery);
      await sendInDisorder(deliveries, disorderOptions, deliver);
      return deliveries;
    },
  };
}

function newDelivery(payload: Payload): DeliveryRecord {
  const body = bodyOf(payload);
  return {
    eventId: eventIdOf(body),
    deliveryId: randomUUID(),
    body,
    delivered: false,
    attempts: [],
  };
}

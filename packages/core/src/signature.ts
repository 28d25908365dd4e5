import { createHmac, timingSafeEqual } from "node:crypto";
import { UnpollError } from "./errors.ts";

export const SIGNATURE_HEADER = "x-unpoll-signature";
export const TIMESTAMP_HEADER = "x-unpoll-timestamp";
export const EVENT_ID_HEADER = "x-unpoll-event-id";
export const DELIVERY_ID_HEADER = "x-unpoll-delivery-id";

// Spelt out for speed, like the UUID pattern.
const SIGNATURE = new RegExp(`^v1=${"[0-9a-f]".repeat(64)}$`);
const SIGNATURE_LENGTH = 67;
const TIMESTAMP = /^(?:0|[1-9][0-9]*)$/;

export interface HeaderReader {
  /** The value of a header, by its lower-case name. Empty when absent. */
  header(name: string): string;
}

/** Hosts give a header as a string, a number, a list or nothing. */
export function headerText(value: unknown): string {
  return typeof value === "string" ? value : String(value ?? "");
}

interface Timestamp {
  text: string;
  seconds: number;
  /** What is signed ahead of the body. */
  prefix: Uint8Array;
}

/** The two signing headers, well formed. */
export interface Signing {
  signature: string;
  timestamp: Timestamp;
}

export function timestampOf(text: string): Timestamp {
  return { text, seconds: Number(text), prefix: Buffer.from(`${text}.`) };
}

// Under load, most deliveries were signed in the same second as the one before.
let latest = timestampOf("0");

export function isWellFormed(signature: string, timestamp: string): boolean {
  return SIGNATURE.test(signature) && TIMESTAMP.test(timestamp);
}

/** Everything that can be checked before the body is read. */
export function readSigning(
  headers: HeaderReader,
  nowMs: number,
  toleranceSeconds: number,
): Signing | UnpollError {
  const signature = headers.header(SIGNATURE_HEADER);
  if (signature === "") return new UnpollError("missing_signature");
  if (!SIGNATURE.test(signature)) return new UnpollError("malformed_signature");
  const stated = headers.header(TIMESTAMP_HEADER);
  if (stated !== latest.text) {
    if (stated === "") return new UnpollError("missing_timestamp");
    if (!TIMESTAMP.test(stated)) return new UnpollError("malformed_timestamp");
    latest = timestampOf(stated);
  }
  // Asked this way round so that a clock that reads NaN refuses.
  const fresh = Math.abs(Math.floor(nowMs / 1000) - latest.seconds) <= toleranceSeconds;
  return fresh ? { signature, timestamp: latest } : new UnpollError("timestamp_out_of_tolerance");
}

/** The value of the signature header for these bytes. */
export function sign(key: Uint8Array, timestamp: Timestamp, body: Uint8Array | string): string {
  return `v1=${createHmac("sha256", key).update(timestamp.prefix).update(body).digest("hex")}`;
}

// Reused because allocating two buffers costs a third as much as the HMAC. Every comparison
// overwrites both halves in full, and none is interrupted.
const pair = Buffer.alloc(2 * SIGNATURE_LENGTH);
const computed = pair.subarray(0, SIGNATURE_LENGTH);
const received = pair.subarray(SIGNATURE_LENGTH);

export function isSignedBy(
  keys: readonly Uint8Array[],
  signing: Signing,
  body: Uint8Array | string,
): boolean {
  for (const key of keys) {
    pair.write(sign(key, signing.timestamp, body) + signing.signature, "latin1");
    if (timingSafeEqual(computed, received)) return true;
  }
  return false;
}

import { createHmac, timingSafeEqual } from "node:crypto";
import { refusal } from "../base/errors.ts";

export const SIGNATURE_HEADER = "x-unpoll-signature";
export const TIMESTAMP_HEADER = "x-unpoll-timestamp";
export const EVENT_ID_HEADER = "x-unpoll-event-id";
export const DELIVERY_ID_HEADER = "x-unpoll-delivery-id";

const SIGNATURE = /^v1=[0-9a-f]{64}$/;
const TIMESTAMP = /^(?:0|[1-9][0-9]*)$/;

export interface HeaderReader {
  /** The value of a header, by its lower-case name. Empty when absent. */
  header(name: string): string;
}

/** Hosts give a header as a string, a number, a list or nothing. */
export function headerText(value: unknown): string {
  return typeof value === "string" ? value : String(value ?? "");
}

/** The two signing headers, well formed. */
export interface Signing {
  signature: string;
  timestamp: string;
}

export function isWellFormed(signature: string, timestamp: string): boolean {
  return SIGNATURE.test(signature) && TIMESTAMP.test(timestamp);
}

/** Everything that can be checked before the body is read. */
export function checkHeaders(
  headers: HeaderReader,
  nowMs: number,
  toleranceSeconds: number,
  unsignedAdvice?: string,
): Signing {
  const signature = headers.header(SIGNATURE_HEADER);
  if (signature === "") throw refusal("missing_signature", { message: unsignedAdvice });
  if (!SIGNATURE.test(signature)) throw refusal("malformed_signature");
  const timestamp = headers.header(TIMESTAMP_HEADER);
  if (timestamp === "") throw refusal("missing_timestamp");
  if (!TIMESTAMP.test(timestamp)) throw refusal("malformed_timestamp");
  // Asked this way round so that a clock that reads NaN refuses.
  const isFresh = Math.abs(Math.floor(nowMs / 1000) - Number(timestamp)) <= toleranceSeconds;
  if (!isFresh) throw refusal("timestamp_out_of_tolerance");
  return { signature, timestamp };
}

/** The value of the signature header for these bytes. */
export function sign(key: Uint8Array, timestamp: string, body: Uint8Array | string): string {
  return `v1=${createHmac("sha256", key).update(`${timestamp}.`).update(body).digest("hex")}`;
}

export function isSignedBy(
  keys: readonly Uint8Array[],
  { signature, timestamp }: Signing,
  body: Uint8Array | string,
): boolean {
  const received = Buffer.from(signature, "latin1");
  return keys.some((key) =>
    timingSafeEqual(Buffer.from(sign(key, timestamp, body), "latin1"), received),
  );
}

import { randomUUID } from "node:crypto";
import { type PostResult, type SignOptions, unixSeconds } from "@unpoll-webhooks/testing";

/** Well past any sensible tolerance. */
const SKEW_SECONDS = 2 * 60 * 60;

/** Ways to sign a delivery that a receiver must refuse. */
export const faults: Record<"forged" | "stale" | "future", () => SignOptions> = {
  forged: () => ({ secret: randomUUID() }),
  stale: () => ({ timestamp: unixSeconds() - SKEW_SECONDS }),
  future: () => ({ timestamp: unixSeconds() + SKEW_SECONDS }),
};

/** A deliberate refusal. A 404 or a crash shows nothing about verification. */
export function isRefused({ status = 0 }: PostResult): boolean {
  return [400, 401, 403, 422].includes(status);
}

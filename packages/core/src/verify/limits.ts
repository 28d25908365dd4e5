import { misuse, optionalFunction, positiveInteger, positiveNumber } from "../base/misuse.ts";
import { isUuid } from "../base/values.ts";

/** The options that `verifyWebhook` and every adapter share. */
export interface CheckOptions {
  /** The UUID of the one agent to accept. By default, any. Passing `undefined` throws. */
  agentId?: string | undefined;
  /** How far the signing time may be from now, either way. 300 by default. */
  toleranceSeconds?: number | undefined;
  /** The largest body to accept. 1 MiB by default. */
  maxBodyBytes?: number | undefined;
  /** The clock, in milliseconds. `Date.now` by default. */
  now?: (() => number) | undefined;
}

export const CHECK_OPTIONS: readonly string[] = [
  "secret",
  "agentId",
  "toleranceSeconds",
  "maxBodyBytes",
  "now",
];

export interface Limits {
  toleranceSeconds: number;
  maxBodyBytes: number;
  now: () => number;
}

/** Looks `Date.now` up on each call, so that a test's fake clock applies. */
const systemClock = (): number => Date.now();

export function resolveLimits(options: CheckOptions): Limits {
  return {
    toleranceSeconds: positiveNumber(options.toleranceSeconds, "toleranceSeconds") ?? 300,
    maxBodyBytes: positiveInteger(options.maxBodyBytes, "maxBodyBytes") ?? 1024 * 1024,
    now: optionalFunction(options.now, "now") ?? systemClock,
  };
}

export function resolveAgentId(options: CheckOptions): string | undefined {
  if (!("agentId" in options) || isUuid(options.agentId)) return options.agentId;
  throw misuse("agentId must be a UUID. To accept any agent, leave the option out.");
}

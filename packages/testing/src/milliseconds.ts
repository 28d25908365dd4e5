import { misuse } from "@unpoll-webhooks/core";

/** Node runs a longer timer at once, which would look like a time-out. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export function milliseconds(value: number | undefined, name: string): number | undefined {
  if (value === undefined || (Number.isFinite(value) && value >= 0 && value <= MAX_TIMER_MS)) {
    return value;
  }
  throw misuse(`${name} must be from 0 to ${MAX_TIMER_MS}.`);
}

import { setTimeout as sleep } from "node:timers/promises";
import { LONG } from "./contract.ts";

export const keys = (count, prefix = "key") =>
  Array.from({ length: count }, (_, n) => `${prefix}-${n}`);

/** Calls again after each failure, as a sender or the pipeline would. */
export async function persistently(call) {
  for (const end = Date.now() + 50_000; ; await sleep(100 + 200 * Math.random())) {
    try {
      return await call();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Claims a key and, if that succeeds, completes it. It gives the claim's result. */
export async function handle(store, key, owner, attempt = (call) => call()) {
  const result = await attempt(() => store.claim(key, owner, LONG));
  if (result === "claimed") await attempt(() => store.complete(key, LONG));
  return result;
}

/** How often each value occurs. */
export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

import { isRecord } from "./values.ts";

/** Names what is wrong and never quotes a value, which may be a secret. */
export function misuse(problem: string): TypeError {
  return new TypeError(`unpoll-webhooks: ${problem}`);
}

export function assertKnownKeys(value: unknown, known: readonly string[], what: string): void {
  if (!isRecord(value)) throw misuse(`expected an object of ${what}s.`);
  // A promise has no keys, so a forgotten await would pass as "all defaults".
  if (typeof value.then === "function") throw misuse(`expected ${what}s, not a promise: await it.`);
  // Not Object.keys, whose list verifyWebhook would build on every call.
  for (const key in value) {
    if (!known.includes(key) && Object.hasOwn(value, key)) {
      throw misuse(`unknown ${what} ${JSON.stringify(key)}. Use one of: ${known.join(", ")}.`);
    }
  }
}

export function assertFunction(value: unknown, name: string): void {
  if (typeof value !== "function") throw misuse(`${name} must be a function.`);
}

export function optionalFunction<Value>(value: Value, name: string): Value {
  if (value !== undefined) assertFunction(value, name);
  return value;
}

export function positiveNumber(value: number | undefined, name: string): number | undefined {
  if (value === undefined || (Number.isFinite(value) && value > 0)) return value;
  throw misuse(`${name} must be a positive, finite number.`);
}

export function positiveInteger(value: number | undefined, name: string): number | undefined {
  if (value === undefined || (Number.isSafeInteger(value) && value > 0)) return value;
  throw misuse(`${name} must be a positive whole number.`);
}

import { isRecord } from "./values.ts";

/** Set in the process where the `inbox` command runs the user's module. */
export const INBOX_COMMAND_VARIABLE = "UNPOLL_INBOX_COMMAND";

/** Names what is wrong and never quotes a value, which may be a secret. */
export function misuse(problem: string): TypeError {
  return new TypeError(`unpoll-webhooks: ${problem}`);
}

export function assertKnownKeys(value: unknown, known: readonly string[], what: string): void {
  if (!isRecord(value)) throw misuse(`expected an object of ${what}s.`);
  // A promise has no keys, so a forgotten await would pass as "all defaults".
  if (typeof value.then === "function") throw misuse(`expected ${what}s, not a promise: await it.`);
  for (const key of Object.keys(value)) {
    if (!known.includes(key)) {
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

const MAX_SECONDS = 100 * 365 * 86_400;

/** Capped where every database can still do the arithmetic, which is as good as for ever. */
export function toMilliseconds(seconds: number): number {
  return Math.ceil(Math.min(seconds, MAX_SECONDS) * 1000);
}

export function checkedNamespace(namespace: unknown, name: string): string {
  if (typeof namespace === "string" && /^\P{Cc}{1,128}$/u.test(namespace)) return namespace;
  throw misuse(`${name} must be 1 to 128 characters, with no control characters.`);
}

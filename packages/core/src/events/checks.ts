// Each check gives its value back with the type proven, or throws `invalid_event`.
import { UnpollError } from "../errors.ts";
import { isRecord, isUuid } from "../values.ts";

export type Fields = Record<string, unknown>;

type Check<Value> = (value: unknown, path: string) => Value;

export const string: Check<string> = (value, path) =>
  typeof value === "string" ? value : refuse(path, "a string");

export const boolean: Check<boolean> = (value, path) =>
  typeof value === "boolean" ? value : refuse(path, "a boolean");

export const uuid: Check<string> = (value, path) =>
  isUuid(value) ? value : refuse(path, "a UUID");

export const object: Check<Fields> = (value, path) =>
  isRecord(value) ? value : refuse(path, "an object");

/** `null` passes as absent: a message is not worth losing over an empty extra. */
export function optional<Value>(
  check: Check<Value>,
  value: unknown,
  path: string,
): Value | undefined {
  return value === undefined || value === null ? undefined : check(value, path);
}

function refuse(path: string, expected: string): never {
  throw new UnpollError("invalid_event", {
    message: `${path} must be ${expected}. If Unpoll sent this event, upgrade unpoll-webhooks and redeliver it.`,
  });
}

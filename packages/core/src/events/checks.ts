// Each check gives its value back with the type proven, or throws `invalid_event`.
import { UnpollError } from "../base/errors.ts";
import { isRecord, isUuid } from "../base/values.ts";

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

/** Drops a field that is `null`: the types say absent, and a message is not worth losing over it. */
export function optional<Value>(
  check: Check<Value>,
  parent: Fields,
  name: string,
  parentPath: string,
): Value | undefined {
  if (parent[name] === null) delete parent[name];
  return parent[name] === undefined ? undefined : check(parent[name], `${parentPath}.${name}`);
}

function refuse(path: string, expected: string): never {
  throw new UnpollError("invalid_event", {
    message: `${path} must be ${expected}. If Unpoll sent this event, upgrade unpoll-webhooks and redeliver it.`,
  });
}

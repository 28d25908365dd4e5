import { isRecord, isUuid } from "../values.ts";

/**
 * Gives nothing for a `Value`, else the fault, such as `.text.body must be a string`.
 * `proves` exists only as a type: it makes a check fit one exact type and no other.
 */
export interface Check<Value> {
  (value: unknown): string | undefined;
  readonly proves?: (value: Value) => Value;
}

/** One check for each field of `Value`, so that a type and its checks cannot drift apart. */
export type Shape<Value> = { [Field in keyof Required<Value>]: Check<Value[Field]> };

export const string: Check<string> = (value) =>
  typeof value === "string" ? undefined : " must be a string";

export const boolean: Check<boolean> = (value) =>
  typeof value === "boolean" ? undefined : " must be a boolean";

export const uuid: Check<string> = (value) => (isUuid(value) ? undefined : " must be a UUID");

export const record: Check<Record<string, unknown>> = (value) =>
  isRecord(value) ? undefined : " must be an object";

/** `null` passes as absent: a message is not worth losing over an empty extra. */
export function optional<Value>(check: Check<Value>): Check<Value | undefined> {
  return (value) => (value === undefined || value === null ? undefined : check(value));
}

export function object<Value>(shape: NoInfer<Shape<Value>>): Check<Value> {
  const fields = Object.entries<(value: unknown) => string | undefined>(shape).map(
    ([name, check]) => ({ name, check }),
  );
  return (value) => {
    if (!isRecord(value)) return record(value);
    for (const { name, check } of fields) {
      const fault = check(value[name]);
      if (fault !== undefined) return `.${name}${fault}`;
    }
    return undefined;
  };
}

import { unicodeEscape } from "../base/values.ts";
import type { UnpollEvent } from "../events/types.ts";

/** What an error must not quote. */
export interface Content {
  events: readonly UnpollEvent[];
  /** Plain data of any shape. Unlike an event, it has no fields that are known to be harmless. */
  more: readonly unknown[];
}

/** A quote that was cut short is recognised from this length on. `JSON.parse` quotes 10. */
export const RUN = 10;
/** These say nothing about a person, and errors often use the same words. */
const PUBLIC_FIELDS = ["type", "status", "mime_type"];
const ID_PREFIX = /^(user|agent):/;
const NEVER_ESCAPED = /^[\w.-]*$/;

/** Visits every form in which an error may quote the content: plain or escaped, in upper case. */
export function forEachQuote({ events, more }: Content, visit: (quote: string) => void): void {
  function visitValue(value: string): void {
    for (const part of parts(value)) {
      for (const spelling of spellings(part)) visit(upperCase(spelling));
    }
  }
  const data = events.map((event) => event.data);
  forEachValue(data, PUBLIC_FIELDS, visitValue);
  forEachValue(more, [], visitValue);
}

function forEachValue(
  roots: readonly unknown[],
  skippedFields: string[],
  visit: (value: string) => void,
): void {
  // A set that grows as it is walked: data may be nested deeper than the stack allows.
  const containers = new Set<object>([roots]);
  for (const container of containers) {
    for (const [name, value] of Object.entries(container)) {
      if (skippedFields.includes(name)) continue;
      if (typeof value === "string" || typeof value === "number") visit(String(value));
      else if (typeof value === "object" && value && !ArrayBuffer.isView(value)) {
        containers.add(value);
      }
    }
  }
}

/**
 * The value, and what is quoted alone: `util.inspect` prints a text line by line, and apps store
 * bare ids. A longer part is left out, as the whole value has all of its runs.
 */
function parts(value: string): Set<string> {
  const found = new Set([value.trim()]);
  for (const piece of [value.replace(ID_PREFIX, ""), ...value.split("\n")]) {
    const part = piece.trim();
    if (part.length < RUN) found.add(part);
  }
  found.delete("");
  return found;
}

/** As it is, and as JSON, SQL and URLs write it. */
function spellings(value: string): Iterable<string> {
  if (NEVER_ESCAPED.test(value)) return [value];
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const json = inJson(value);
  const inQuery = new URLSearchParams({ "": value }).toString().slice(1);
  return new Set([
    value,
    json,
    inJson(json),
    json.replace(/[\u0080-\uffff]/g, unicodeEscape),
    value.replaceAll("'", "''"),
    json.replaceAll("'", "\\'"),
    inQuery,
    inQuery.replaceAll("+", "%20"),
  ]);
}

/** Leaves every character where it was, so "ß" stays as it is. */
export function upperCase(text: string): string {
  const whole = text.toUpperCase();
  if (whole.length === text.length) return whole;
  return text.replace(/\p{Changes_When_Uppercased}/gu, (letter) => {
    const upper = letter.toUpperCase();
    return upper.length === letter.length ? upper : letter;
  });
}

import { unicodeEscape } from "../base/values.ts";
import type { UnpollEvent } from "../events/types.ts";

/** A quote that was cut short is recognised from this length on. `JSON.parse` quotes 10. */
const RUN = 10;
/** These say nothing about a person, and errors often use the same words. */
const PUBLIC_FIELDS = new Set(["type", "status", "mime_type"]);
/** Cased letters only: most other scripts write words, or their particles, with no space between. */
const WORD_CHARACTER = /[\p{LC}\p{Nd}]/u;
/** Such as `\n` or `%22`, whose last character is no part of the word after it. */
const ENDS_IN_ESCAPE = /(\\[NRT]|\\U[\dA-F]{4}|%[\dA-F]{2})$/;
const ID_PREFIX = /^(user|agent):/;

/** Every form in which an error may quote the events' data: plain or escaped, in upper case. */
export function quotesOf(events: readonly UnpollEvent[]): string[] {
  return [...new Set(privateValues(events).flatMap(spellings))].map(upperCase);
}

/** The first `maxLength` characters of `original`, without the quotes, whole or in part. */
export function blankContent(original: string, quotes: string[], maxLength: number): string {
  // A little more, to recognise a quote that begins just before the cut.
  const text = upperCase(original.slice(0, maxLength + RUN));
  const startsOfRun = new Map<string, number[]>();
  for (let start = 0; start + RUN <= text.length; start++) {
    const run = text.slice(start, start + RUN);
    const starts = startsOfRun.get(run) ?? [];
    startsOfRun.set(run, starts);
    starts.push(start);
  }

  const hidden = new Uint8Array(Math.min(text.length, maxLength));
  for (const quote of quotes) {
    if (quote.length < RUN) {
      for (const start of wholeWords(text, quote)) hidden.fill(1, start, start + quote.length);
    }
    for (let at = 0; startsOfRun.size > 0 && at + RUN <= quote.length; at++) {
      const run = quote.slice(at, at + RUN);
      for (const start of startsOfRun.get(run) ?? []) hidden.fill(1, start, start + RUN);
      startsOfRun.delete(run);
    }
  }

  let result = "";
  for (const [index, isHidden] of hidden.entries()) {
    if (!isHidden) result += original[index];
    else if (!hidden[index - 1]) result += "[redacted]";
  }
  return result;
}

function privateValues(events: readonly UnpollEvent[]): string[] {
  const values = new Set<string>();
  // A set that grows as it is walked: `data` may be nested deeper than the stack allows.
  const found = new Set<unknown>(events.map(({ data }) => data));
  for (const value of found) {
    if (typeof value === "string" || typeof value === "number") {
      for (const part of parts(String(value))) values.add(part.trim());
    }
    if (typeof value !== "object" || value === null) continue;
    for (const [name, inner] of Object.entries(value)) {
      if (!PUBLIC_FIELDS.has(name)) found.add(inner);
    }
  }
  values.delete("");
  return [...values];
}

/** What is quoted alone: `util.inspect` prints a text line by line, and apps store bare ids. */
function parts(value: string): string[] {
  return [value, value.replace(ID_PREFIX, ""), ...value.split("\n")];
}

/** Leaves every character where it was, so "ß" stays as it is. */
function upperCase(text: string): string {
  const whole = text.toUpperCase();
  if (whole.length === text.length) return whole;
  return text.replace(/\p{Ll}/gu, (letter) => {
    const upper = letter.toUpperCase();
    return upper.length === letter.length ? upper : letter;
  });
}

/** As it is, and as JSON, SQL and URLs write it. */
function spellings(value: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const json = inJson(value);
  const inQuery = new URLSearchParams({ "": value }).toString().slice(1);
  return [
    value,
    json,
    inJson(json),
    json.replace(/[\u0080-\uffff]/g, unicodeEscape),
    value.replaceAll("'", "''"),
    json.replaceAll("'", "\\'"),
    inQuery,
    inQuery.replaceAll("+", "%20"),
  ];
}

/** Whole words only, or the text "a" would take every such letter out of an error. */
function* wholeWords(text: string, word: string): Generator<number> {
  const splitsWord = (at: number): boolean =>
    WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    const startsWord = !splitsWord(at) || ENDS_IN_ESCAPE.test(text.slice(Math.max(at - 6, 0), at));
    if (startsWord && !splitsWord(at + word.length)) yield at;
  }
}

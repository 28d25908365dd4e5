import { unicodeEscape } from "../base/values.ts";
import type { UnpollEvent } from "../events/types.ts";

/** A quote that was cut short is recognised from this length on. `JSON.parse` quotes 10. */
const RUN = 10;
/** These say nothing about a person, and errors often use the same words. */
const PUBLIC_FIELDS = new Set(["type", "status", "mime_type"]);
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** Replaces each place where `text` quotes the events' data, whole or in part, plain or escaped. */
export function blankContent(text: string, events: readonly UnpollEvent[]): string {
  const startsOfRun = new Map<string, number[]>();
  for (let start = 0; start + RUN <= text.length; start++) {
    const run = text.slice(start, start + RUN);
    const starts = startsOfRun.get(run) ?? [];
    startsOfRun.set(run, starts);
    starts.push(start);
  }

  const hidden = new Uint8Array(text.length);
  for (const quote of new Set(privateValues(events).flatMap(spellings))) {
    if (quote.length < RUN) {
      for (const start of wholeWords(text, quote)) hidden.fill(1, start, start + quote.length);
    }
    for (let at = 0; at + RUN <= quote.length; at++) {
      const run = quote.slice(at, at + RUN);
      for (const start of startsOfRun.get(run) ?? []) hidden.fill(1, start, start + RUN);
      startsOfRun.delete(run);
    }
  }

  let result = "";
  for (const [index, isHidden] of hidden.entries()) {
    if (!isHidden) result += text[index];
    else if (!hidden[index - 1]) result += "[redacted]";
  }
  return result;
}

function privateValues(events: readonly UnpollEvent[]): string[] {
  const values = new Set<string>();
  // A set that grows as it is walked: `data` may be nested deeper than the stack allows.
  const found = new Set<unknown>(events.map(({ data }) => data));
  for (const value of found) {
    if (typeof value === "string" || typeof value === "number") values.add(String(value).trim());
    if (typeof value !== "object" || value === null) continue;
    for (const [name, inner] of Object.entries(value)) {
      if (!PUBLIC_FIELDS.has(name)) found.add(inner);
    }
  }
  values.delete("");
  return [...values];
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
    inQuery,
    inQuery.replaceAll("+", "%20"),
  ];
}

/** Whole words only, or the text "a" would take every such letter out of an error. */
function* wholeWords(text: string, word: string): Generator<number> {
  const splitsWord = (at: number): boolean =>
    WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (!splitsWord(at) && !splitsWord(at + word.length)) yield at;
  }
}

import { type Content, forEachQuote, RUN, upperCase } from "./quotes.ts";
import { RunSearch } from "./run-search.ts";

/** Cased letters only: most other scripts write words, or their particles, with no space between. */
const WORD_CHARACTER = /[\p{LC}\p{Nd}]/u;
/** Such as `\n` or `%22`, whose last character is no part of the word after it. */
const ENDS_IN_ESCAPE = /(\\[NRT]|\\U[\dA-F]{4}|%[\dA-F]{2})$/;

/**
 * The first `maxLength` characters of each text, without quotes of the content, whole or in part.
 * The content is read once, however many texts there are.
 */
export function blankContent(originals: string[], content: Content, maxLength: number): string[] {
  // A little more, to recognise a quote that begins just before the cut.
  const texts = originals.map((original) => upperCase(original.slice(0, maxLength + RUN)));
  const runs = new RunSearch(texts);
  const shortQuotes = new Set<string>();
  forEachQuote(content, (quote) =>
    quote.length < RUN ? shortQuotes.add(quote) : runs.scan(quote),
  );

  return texts.map((text, index) => {
    const hidden = new Uint8Array(Math.min(text.length, maxLength));
    for (const start of runs.quotedIn(text)) hidden.fill(1, start, start + RUN);
    for (const [start, end] of shortPhrases(text)) {
      if (shortQuotes.has(text.slice(start, end))) hidden.fill(1, start, end);
    }
    return redact(originals[index] as string, hidden);
  });
}

/** Whole words only, or the text "a" would take every such letter out of an error. */
function* shortPhrases(text: string): Generator<[start: number, end: number]> {
  const isInWord = text.split("").map((character) => WORD_CHARACTER.test(character));
  const splitsWord = (at: number): boolean => Boolean(isInWord[at - 1] && isInWord[at]);
  for (let start = 0; start < text.length; start++) {
    if (splitsWord(start) && !ENDS_IN_ESCAPE.test(text.slice(Math.max(start - 6, 0), start))) {
      continue;
    }
    for (let end = start + 1; end < start + RUN && end <= text.length; end++) {
      if (!splitsWord(end)) yield [start, end];
    }
  }
}

function redact(original: string, hidden: Uint8Array): string {
  let result = "";
  for (let at = 0; at < hidden.length; at++) {
    if (!hidden[at]) result += original[at];
    else if (!hidden[at - 1]) result += "[redacted]";
  }
  return result;
}

import type { UnpollError } from "../base/errors.ts";
import { printable } from "../base/values.ts";
import type { UnpollEvent } from "../events/types.ts";
import { blankContent } from "./blank.ts";
import { MAX_TEXT_LENGTH, type Reading, readError } from "./read-error.ts";

/** What can be logged about an error. */
export interface ErrorDescription {
  name: string;
  message: string;
  code?: string | number;
  /** The name, the message and the frames, as an error's own stack has them. */
  stack: string;
  cause?: ErrorDescription;
  /** The first few errors of an `AggregateError`. */
  errors?: ErrorDescription[];
}

/** Registered, so that the ESM and CommonJS builds describe each other's errors. */
const SUBJECT: unique symbol = Symbol.for("unpoll-webhooks.subject");

/** What an error may quote, and what has been made of its texts so far. */
interface Subject {
  events: readonly UnpollEvent[];
  moreContent?: (() => unknown[]) | undefined;
  blanked: Map<string, string>;
}

/**
 * Tells `describeError` whose content to blank. `moreContent` gives any other plain data that the
 * error may quote, and is called only if there is a text to blank.
 */
export function concerning(
  error: UnpollError,
  events: readonly UnpollEvent[],
  moreContent?: () => unknown[],
): UnpollError {
  const subject: Subject = { events, moreContent, blanked: new Map() };
  // A function hides the content from any logger.
  return Object.defineProperty(error, SUBJECT, { value: () => subject, configurable: true });
}

/**
 * An error's name, message, code, stack and causes, and none of its other properties. Quotes of an
 * event's content and sender are blanked. An error given to `onError` knows its event; for one
 * that you caught yourself, pass the events.
 *
 * @example
 * unpollWebhook({ onEvent, onError: (error) => log.error(describeError(error)) });
 */
export function describeError(error: unknown, ...events: UnpollEvent[]): ErrorDescription {
  try {
    const all: Reading[] = [];
    const reading = readError(error, all);
    const texts = all.flatMap(({ isOurs, name, message, frames, code }) =>
      isOurs ? [] : [name, message, frames, typeof code === "string" ? code : ""],
    );
    return describe(reading, blank(texts, subjectOf(error, events)));
  } catch {
    // A getter or a proxy threw.
    const message = "What was thrown cannot be read";
    return { name: "TypeError", message, stack: `TypeError: ${message}` };
  }
}

function subjectOf(error: unknown, events: UnpollEvent[]): Subject {
  const own = (error as { [SUBJECT]?: () => Subject } | undefined)?.[SUBJECT]?.();
  if (own && events.length === 0) return own;
  return { ...own, events: [...events, ...(own?.events ?? [])], blanked: new Map() };
}

/** An error is often described twice, as for a record and for the log. The second time is free. */
function blank(texts: string[], { events, moreContent, blanked }: Subject): Map<string, string> {
  const fresh = [...new Set(texts)].filter((text) => !blanked.has(text));
  if (fresh.length === 0) return blanked;
  const results = blankContent(fresh, { events, more: moreContent?.() ?? [] }, MAX_TEXT_LENGTH);
  for (const [index, text] of fresh.entries()) blanked.set(text, results[index] as string);
  return blanked;
}

function describe(reading: Reading, blanked: Map<string, string>): ErrorDescription {
  const { isOurs, code, cause, errors } = reading;
  const safe = (text: string): string =>
    isOurs ? text.slice(0, MAX_TEXT_LENGTH) : (blanked.get(text) as string);
  const name = printable(safe(reading.name)) || "Error";
  const message = printable(safe(reading.message));
  const frames = safe(reading.frames).split("\n").filter(Boolean).map(printable);
  const description: ErrorDescription = {
    name,
    message,
    stack: [`${name}: ${message}`, ...frames].join("\n"),
  };
  if (code !== undefined)
    description.code = typeof code === "string" ? printable(safe(code)) : code;
  if (cause) description.cause = describe(cause, blanked);
  if (errors) description.errors = errors.map((inner) => describe(inner, blanked));
  return description;
}

/** A description and its causes, for a terminal. */
export function errorText({ stack, code, cause, errors = [] }: ErrorDescription): string {
  const causes = [...(cause ? [cause] : []), ...errors];
  return [
    code === undefined ? stack : stack.replace(/$/m, () => ` (${code})`),
    ...causes.map((inner) => `Caused by ${errorText(inner)}`),
  ].join("\n");
}

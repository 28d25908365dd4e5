import { UnpollError } from "../base/errors.ts";
import { isRecord, printable } from "../base/values.ts";
import type { UnpollEvent } from "../events/types.ts";
import { blankContent, quotesOf } from "./blank.ts";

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
const MAX_TEXT_LENGTH = 2000;
const MAX_ERRORS = 8;

type Thrown = Record<string, unknown> & { [SUBJECT]?: () => readonly UnpollEvent[] };

/** Tells `describeError` whose content to blank. A function hides the events from any logger. */
export function concerning(error: UnpollError, events: readonly UnpollEvent[]): UnpollError {
  return Object.defineProperty(error, SUBJECT, { value: () => events, configurable: true });
}

/**
 * An error's name, message, code, stack and causes, and none of its other properties. Quotes of an
 * event's content and sender are blanked. An error given to `onError` knows its event; for one
 * that you caught yourself, pass the events.
 */
export function describeError(error: unknown, ...events: UnpollEvent[]): ErrorDescription {
  let quotes: string[] = [];
  let remaining = MAX_ERRORS;

  function describe(thrown: unknown): ErrorDescription {
    remaining--;
    const fields: Thrown = isRecord(thrown) ? thrown : { name: typeof thrown, message: thrown };
    // Our own words quote nothing.
    const safe = (text: unknown): string =>
      blankContent(textOf(text), thrown instanceof UnpollError ? [] : quotes, MAX_TEXT_LENGTH);
    const name = printable(safe(fields.name)) || "Error";
    const message = printable(safe(fields.message));
    const frames = safe(framesOf(fields)).split("\n").filter(Boolean).map(printable);
    const description: ErrorDescription = {
      name,
      message,
      stack: [`${name}: ${message}`, ...frames].join("\n"),
    };
    const { code, cause, errors } = fields;
    if (typeof code === "number") description.code = code;
    if (typeof code === "string") description.code = printable(safe(code));
    // An error from fetching or parsing a secret may quote it.
    if (code === "secret_unavailable") return description;
    if (cause !== undefined && remaining > 0) description.cause = describe(cause);
    if (name === "AggregateError" && Array.isArray(errors) && remaining > 0) {
      description.errors = errors.slice(0, remaining).map(describe);
    }
    return description;
  }
  try {
    quotes = quotesOf([...events, ...((error as Thrown | undefined)?.[SUBJECT]?.() ?? [])]);
    return describe(error);
  } catch {
    // A getter or a proxy threw.
    return describe(new TypeError("What was thrown cannot be read"));
  }
}

/** A description and its causes, for a terminal. */
export function errorText({ stack, code, cause, errors = [] }: ErrorDescription): string {
  const causes = [...(cause ? [cause] : []), ...errors];
  return [
    code === undefined ? stack : stack.replace(/$/m, () => ` (${code})`),
    ...causes.map((inner) => `Caused by ${errorText(inner)}`),
  ].join("\n");
}

/** An object could print anything that it holds. */
function textOf(value: unknown): string {
  const isPlain = typeof value === "string" || typeof value === "number";
  return isPlain ? String(value) : "";
}

function framesOf({ stack, message }: Thrown): string {
  if (typeof stack !== "string") return "";
  const lines = stack.replace(typeof message === "string" ? message : "", "").split("\n");
  return lines.filter((line) => line.startsWith("    at ")).join("\n");
}

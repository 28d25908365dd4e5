import { UnpollError } from "../base/errors.ts";
import { isRecord } from "../base/values.ts";
import { RUN } from "./quotes.ts";

export const MAX_TEXT_LENGTH = 2000;
const MAX_ERRORS = 8;

type Thrown = Record<string, unknown>;

/** An error's fields, read once and not yet safe. */
export interface Reading {
  /** Our own words quote nothing. */
  isOurs: boolean;
  name: string;
  message: string;
  frames: string;
  code: string | number | undefined;
  cause?: Reading;
  errors?: Reading[];
}

/** Adds what it reads to `all`, whose length also ends a circle of causes. */
export function readError(thrown: unknown, all: Reading[]): Reading {
  const fields: Thrown = isRecord(thrown) ? thrown : { name: typeof thrown, message: thrown };
  const { code, cause, errors } = fields;
  const reading: Reading = {
    isOurs: thrown instanceof UnpollError,
    name: textOf(fields.name),
    message: textOf(fields.message),
    frames: textOf(framesOf(fields)),
    code: typeof code === "string" ? textOf(code) : typeof code === "number" ? code : undefined,
  };
  all.push(reading);
  // An error from fetching or parsing a secret may quote it.
  if (code === "secret_unavailable") return reading;
  if (cause !== undefined && all.length < MAX_ERRORS) reading.cause = readError(cause, all);
  if (reading.name === "AggregateError" && Array.isArray(errors) && all.length < MAX_ERRORS) {
    reading.errors = errors.slice(0, MAX_ERRORS - all.length).map((inner) => readError(inner, all));
  }
  return reading;
}

/** An object could print anything that it holds. */
function textOf(value: unknown): string {
  const isPlain = typeof value === "string" || typeof value === "number";
  return isPlain ? String(value).slice(0, MAX_TEXT_LENGTH + RUN) : "";
}

function framesOf({ stack, message }: Thrown): string {
  if (typeof stack !== "string") return "";
  const lines = stack.replace(typeof message === "string" ? message : "", "").split("\n");
  return lines.filter((line) => line.startsWith("    at ")).join("\n");
}

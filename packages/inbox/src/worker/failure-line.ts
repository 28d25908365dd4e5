import { describeError, type ErrorDescription, type UnpollError } from "@unpoll-webhooks/core";

const MAX_LENGTH = 500;

/** What the tables keep of an error: one line, as safe as the default log. */
export function failureLine(error: UnpollError): string {
  const described = describeError(error);
  return withCauses(described.cause ?? described).slice(0, MAX_LENGTH);
}

/** "fetch failed" says nothing without its cause. */
function withCauses({ name, message, code, cause }: ErrorDescription): string {
  const line = `${name}: ${message}${code === undefined ? "" : ` (${code})`}`;
  return cause ? `${line}, caused by ${withCauses(cause)}` : line;
}

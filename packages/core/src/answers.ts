import type { UnpollError } from "./errors.ts";

export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  /** JSON, or nothing. */
  readonly body: string | undefined;
}

const JSON_HEADERS = { "content-type": "application/json; charset=utf-8" };
const RETRY_HEADERS = { ...JSON_HEADERS, "retry-after": "5" };

export const HANDLED: Answer = { status: 200, headers: {}, body: undefined };
export const DUPLICATE: Answer = { status: 200, headers: JSON_HEADERS, body: '{"duplicate":true}' };

export function answerFor({ status, code, message }: UnpollError): Answer {
  return {
    status,
    headers: status === 503 ? RETRY_HEADERS : JSON_HEADERS,
    body: JSON.stringify({ error: code, message }),
  };
}

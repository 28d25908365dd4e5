import type { UnpollError } from "../base/errors.ts";
import type { Outcome } from "../options/types.ts";

export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  /** JSON, or nothing. */
  readonly body: string | undefined;
}

/** How a delivery ended. */
export interface Ending {
  outcome: Outcome["outcome"];
  status: number;
  /** Whether the event must not run again. */
  isDone: boolean;
  /** Absent if the app has answered. */
  answer?: Answer;
  error?: UnpollError;
}

const JSON_HEADERS = { "content-type": "application/json; charset=utf-8" };
const RETRY_HEADERS = { ...JSON_HEADERS, "retry-after": "5" };

export const HANDLED: Ending = {
  outcome: "handled",
  status: 200,
  isDone: true,
  answer: { status: 200, headers: {}, body: undefined },
};

export const DUPLICATE: Ending = {
  outcome: "duplicate",
  status: 200,
  isDone: true,
  answer: { status: 200, headers: JSON_HEADERS, body: '{"duplicate":true}' },
};

export function failure(error: UnpollError): Ending {
  const { status, code, message } = error;
  const headers = status === 503 ? RETRY_HEADERS : JSON_HEADERS;
  return {
    outcome: code === "handler_failed" ? "failed" : "refused",
    status,
    isDone: false,
    answer: { status, headers, body: JSON.stringify({ error: code, message }) },
    error,
  };
}

export function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}

export function answeredByApp(
  status: number,
  isGuard: boolean,
  method: string | undefined,
): Ending {
  // With a handler, this answer came from a hook, in place of `onEvent`.
  const succeeded = isGuard && isSuccess(status);
  // Unpoll only posts. A replay as OPTIONS gets a framework's own 200, with no work done.
  const isDone = succeeded && method === "POST";
  return { outcome: succeeded ? "handled" : "failed", status, isDone };
}

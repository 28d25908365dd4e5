import { describeError, type ErrorDescription, errorText } from "./describe-error.ts";
import type { UnpollError, UnpollErrorCode } from "./errors.ts";
import type { ErrorInfo } from "./options.ts";

export type Log<Request> = (
  line: string,
  cause: ErrorDescription | undefined,
  request: Request,
) => void;

const QUIET_MS = 60_000;

export function logToConsole(line: string, cause: ErrorDescription | undefined): void {
  console.error(cause ? `${line}\n${errorText(cause)}` : line);
}

/** The default `onError`. Anyone can provoke a refusal, so each code gets one line a minute. */
export function errorLogger<Request>(
  log: Log<Request>,
  now: () => number,
): (error: UnpollError, info: ErrorInfo<Request>) => void {
  const loggedAt = new Map<UnpollErrorCode, number>();
  return (error, { request, eventId }) => {
    const { code, message } = error;
    if (code !== "handler_failed") {
      const time = now();
      if (Math.abs(time - (loggedAt.get(code) ?? -Infinity)) < QUIET_MS) return;
      loggedAt.set(code, time);
    }
    const subject = eventId ? ` (event ${eventId})` : "";
    log(`unpoll-webhooks: ${code}${subject}: ${message}`, describeError(error).cause, request);
  };
}

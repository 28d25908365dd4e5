import type { UnpollError, UnpollErrorCode } from "./errors.ts";
import type { ErrorInfo } from "./options.ts";

export type Log<Request> = (line: string, cause: unknown, request: Request) => void;

const QUIET_MS = 60_000;

export function logToConsole(line: string, cause: unknown): void {
  if (cause === undefined) console.error(line);
  else console.error(line, cause);
}

/** The default `onError`. Anyone can provoke a refusal, so each code gets one line a minute. */
export function errorLogger<Request>(
  log: Log<Request>,
  now: () => number,
): (error: UnpollError, info: ErrorInfo<Request>) => void {
  const loggedAt = new Map<UnpollErrorCode, number>();
  return ({ code, message, cause }, { request, eventId }) => {
    if (code !== "handler_failed") {
      const time = now();
      if (Math.abs(time - (loggedAt.get(code) ?? -Infinity)) < QUIET_MS) return;
      loggedAt.set(code, time);
    }
    const subject = eventId ? ` (event ${eventId})` : "";
    // An error from fetching or parsing a secret may quote it.
    const safeCause = code === "secret_unavailable" ? undefined : cause;
    log(`unpoll-webhooks: ${code}${subject}: ${message}`, safeCause, request);
  };
}

import type { UnpollError, UnpollErrorCode } from "../base/errors.ts";
import { describeError, type ErrorDescription, errorText } from "./describe-error.ts";

export type Log<Place> = (line: string, cause: ErrorDescription | undefined, place: Place) => void;

const QUIET_MS = 60_000;
const ALWAYS_LOGGED: UnpollErrorCode[] = ["handler_failed", "turn_timed_out", "turn_crashed"];

export function logToConsole(line: string, cause?: ErrorDescription): void {
  console.error(cause ? `${line}\n${errorText(cause)}` : line);
}

/**
 * What a default `onError` does. Anyone can provoke a refusal and an outage fails everything, so
 * each code gets one line a minute, unless it is about the user's own work.
 */
export function errorLogger<Place>(
  log: Log<Place>,
): (error: UnpollError, subject: string | undefined, place: Place) => void {
  const loggedAt = new Map<UnpollErrorCode, number>();
  return (error, subject, place) => {
    const { code, message } = error;
    if (!ALWAYS_LOGGED.includes(code)) {
      const now = performance.now();
      if (now - (loggedAt.get(code) ?? -Infinity) < QUIET_MS) return;
      loggedAt.set(code, now);
    }
    const line = `unpoll-webhooks: ${code}${subject ? ` (${subject})` : ""}: ${message}`;
    log(line, describeError(error).cause, place);
  };
}

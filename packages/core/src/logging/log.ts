import type { UnpollError, UnpollErrorCode } from "../base/errors.ts";
import { describeError, type ErrorDescription, errorText } from "./describe-error.ts";

export type Log<Place> = (line: string, cause: ErrorDescription | undefined, place: Place) => void;

const QUIET_MS = 60_000;
const ALWAYS_LOGGED: UnpollErrorCode[] = [
  "handler_failed",
  "turn_timed_out",
  "turn_crashed",
  "turn_unreadable",
  "step_unsure",
  "step_refused",
];

/** These call for action on one agent or event, so one's line must not hide another's. */
const LOGGED_BY_SUBJECT: UnpollErrorCode[] = [
  "signature_mismatch",
  "agent_mismatch",
  "invalid_event",
  "unsupported_version",
];
const MAX_SUBJECTS = 100;

export function logToConsole(line: string, cause?: ErrorDescription): void {
  console.error(cause ? `${line}\n${errorText(cause)}` : line);
}

/**
 * What a default `onError` does. Anyone can provoke a refusal and an outage fails everything, so
 * each code gets one line a minute, unless it is about the user's own work or one subject.
 */
export function errorLogger<Place>(
  log: Log<Place>,
): (error: UnpollError, subject: string | undefined, place: Place) => void {
  const minutes = new Map<UnpollErrorCode, { endsAt: number; subjects: Set<unknown> }>();
  function isNews(code: UnpollErrorCode, subject: string | undefined): boolean {
    const now = performance.now();
    let minute = minutes.get(code);
    if (!minute || now >= minute.endsAt) {
      minute = { endsAt: now + QUIET_MS, subjects: new Set() };
      minutes.set(code, minute);
    }
    const maxSubjects = LOGGED_BY_SUBJECT.includes(code) ? MAX_SUBJECTS : 1;
    if (minute.subjects.size >= maxSubjects || minute.subjects.has(subject)) return false;
    minute.subjects.add(subject);
    return true;
  }
  return (error, subject, place) => {
    const { code, message } = error;
    if (!ALWAYS_LOGGED.includes(code) && !isNews(code, subject)) return;
    const line = `unpoll-webhooks: ${code}${subject ? ` (${subject})` : ""}: ${message}`;
    log(line, describeError(error).cause, place);
  };
}

import { logToConsole } from "@unpoll-webhooks/core";

const QUIET_MS = 60_000;

/** Gives a log for trouble that no call fails on, with each line once a minute at most. */
export function warnings(): (line: string) => void {
  const loggedAt = new Map<string, number>();
  return (line) => {
    const now = performance.now();
    if (now - (loggedAt.get(line) ?? -Infinity) < QUIET_MS) return;
    loggedAt.set(line, now);
    logToConsole(`unpoll-webhooks: ${line}`);
  };
}

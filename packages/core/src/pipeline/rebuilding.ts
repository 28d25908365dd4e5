import { logToConsole } from "../logging/log.ts";

/** A few in a row can be handlers that are built on first use, and then kept. */
const SUSPECT_STREAK = 10;
const ADVICE =
  "unpoll-webhooks: the handler seems to be built anew for each request, so its memory store forgets every event and duplicates run again. Build it once. If you need the host's env, secret can be a function of (request, context).";

let streak = 0;
let hasAdvised = false;

/** Call as a mount is built. Gives a function to call on each of its deliveries. */
export function watchForRebuilding(): () => void {
  let isJustBuilt = true;
  void Promise.resolve().then(() => {
    isJustBuilt = false;
  });
  return () => {
    streak = isJustBuilt ? streak + 1 : 0;
    isJustBuilt = false;
    if (streak < SUSPECT_STREAK || hasAdvised) return;
    hasAdvised = true;
    logToConsole(ADVICE);
  };
}

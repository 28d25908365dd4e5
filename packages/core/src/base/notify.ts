import { ignore, isThenable } from "./values.ts";

/** Calls a user's observer, whose failure must change nothing. */
export function notify<Args extends unknown[]>(
  observer: (...args: Args) => unknown,
  ...args: Args
): void {
  try {
    const result = observer(...args);
    if (isThenable(result)) result.then(ignore, ignore);
  } catch {
    // There is nobody left to tell.
  }
}

import { isThenable, type MaybePromise } from "./values.ts";

/** Node runs a timer at once if it is set for longer. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** A timer that does not keep the process alive. */
export function backgroundTimer(callback: () => void, ms: number): NodeJS.Timeout {
  const timer = setTimeout(callback, Math.min(Math.ceil(ms), MAX_TIMER_MS));
  // On workerd and Deno a timer can be a plain number.
  timer.unref?.();
  return timer;
}

/** Rejects if `result` takes longer than `ms`. A value that is there already needs no timer. */
export function within<Value>(
  ms: number,
  result: MaybePromise<Value>,
  lateness: (ms: number) => Error = noAnswer,
): MaybePromise<Value> {
  if (!isThenable(result)) return result;
  return new Promise((resolve, reject) => {
    const timer = backgroundTimer(() => reject(lateness(ms)), ms);
    result.then(
      (value) => {
        clearTimeout(timer);
        resolve(value);
      },
      (cause) => {
        clearTimeout(timer);
        reject(cause);
      },
    );
  });
}

function noAnswer(ms: number): Error {
  return new Error(`No answer within ${ms} ms`);
}

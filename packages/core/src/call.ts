import { isThenable, type MaybePromise } from "./values.ts";

interface Continuation<Value> {
  done(value: Value): void;
  failed(cause: unknown): void;
  /** How long a promise may take before it counts as failed. Unlimited when absent. */
  timeoutMs?: number;
  /** Gets the value of a promise that resolved after its time was up. */
  late?(value: Value): void;
}

/**
 * Calls code that is not ours and continues with `done` or `failed`, once.
 * Synchronous code continues at once, and pays for no promise or timer.
 */
export function call<Value>(code: () => MaybePromise<Value>, then: Continuation<Value>): void {
  let result: MaybePromise<Value>;
  try {
    result = code();
  } catch (cause) {
    then.failed(cause);
    return;
  }
  if (!isThenable(result)) then.done(result);
  else if (then.timeoutMs === undefined) Promise.resolve(result).then(then.done, then.failed);
  else awaitInTime(result, then.timeoutMs, then);
}

function awaitInTime<Value>(
  result: PromiseLike<Value>,
  timeoutMs: number,
  then: Continuation<Value>,
): void {
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    then.failed(new Error(`No answer within ${timeoutMs} ms`));
  }, timeoutMs);
  timer.unref();
  Promise.resolve(result).then(
    (value) => {
      clearTimeout(timer);
      if (timedOut) then.late?.(value);
      else then.done(value);
    },
    (cause) => {
      clearTimeout(timer);
      if (!timedOut) then.failed(cause);
    },
  );
}

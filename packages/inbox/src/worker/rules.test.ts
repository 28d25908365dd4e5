import { expect, test, vi } from "vitest";
import { resolveWorkerOptions } from "../options.ts";
import { isSpent, isTheAbort, suspectCrashes, verdictOn } from "./rules.ts";

const threw = (thrown, ...aborts) => ({ failure: { thrown }, aborts: new Set(aborts) });
const failed = (...aborts) => threw(new Error(), ...aborts);
const verdict = (result, attempt, options) =>
  verdictOn(result, { attempt, crashes: 0, faults: 0 }, resolveWorkerOptions(options));

function pauseMs(retryDelaySeconds, attempt, random = 0) {
  vi.spyOn(Math, "random").mockReturnValue(random);
  return verdict(failed(), attempt, { maxAttempts: Infinity, retryDelaySeconds }).delayMs;
}

/** The pauses of a turn whose attempts end as `resultOf` says, until it is kept as failed. */
function pauses(resultOf, options = {}) {
  const [rules, history, all] = [
    resolveWorkerOptions(options),
    { attempt: 1, crashes: 0, faults: 0 },
    [],
  ];
  for (; ; history.attempt++) {
    const { next, delayMs, faults } = verdictOn(resultOf(history.attempt), history, rules);
    if (next === "fail") return all;
    history.faults = faults;
    all.push(delayMs);
  }
}

const withFields = (fields) => Object.assign(new Error(), fields);

test.each([
  new Error("overloaded"),
  new TypeError("fetch failed", { cause: new Error() }),
  withFields({ status: 503 }),
  withFields({ statusCode: 429 }),
  withFields({ status: 401 }),
  undefined,
])("by default %o gets 20 attempts in about an hour, at most 5 minutes apart", (thrown) => {
  const all = pauses(() => threw(thrown));
  expect([all.length + 1, Math.max(...all)]).toEqual([20, 300_000]);
  expect(all.reduce((sum, ms) => sum + ms) / 60_000).toSatisfy(
    (minutes) => minutes > 58 && minutes < 61,
  );
});

test.each([
  ...[TypeError, ReferenceError, SyntaxError, RangeError].map((Bug) => threw(new Bug())),
  ...[400, 404, 413, 422].flatMap((n) =>
    [{ status: n }, { statusCode: n }].map((f) => threw(withFields(f))),
  ),
  failed("timeout"),
])("by default a turn's own fault gets 8: %o", (result) => {
  expect(pauses(() => result)).toHaveLength(7);
});

test("an outage's attempts do not count as the turn's own faults, and crashes do", () => {
  expect(pauses((attempt) => (attempt < 10 ? failed() : failed("timeout")))).toHaveLength(16);
  const spent = (crashes) => isSpent({ attempt: 12, crashes, faults: 3 }, resolveWorkerOptions({}));
  expect([4, 5].map(spent)).toEqual([false, true]);
});

test("either option makes every error count alike", () => {
  expect(pauses(() => failed(), { retryDelaySeconds: 1 })).toHaveLength(7);
  expect(pauses(() => threw(new TypeError()), { maxAttempts: 30 })).toHaveLength(29);
});

test("the pause doubles with each attempt", () => {
  expect([1, 2, 3, 4].map((attempt) => pauseMs(0.5, attempt))).toEqual([500, 1000, 2000, 4000]);
});

test("jitter adds up to a quarter", () => {
  expect([0, 0.5, 1].map((random) => pauseMs(8, 1, random))).toEqual([8000, 9000, 10_000]);
});

test("doubling stops at an hour, or at a first pause that is longer", () => {
  expect([pauseMs(1, 12), pauseMs(1, 13), pauseMs(1, 5000)]).toEqual([2_048_000, 3.6e6, 3.6e6]);
  expect([pauseMs(7200, 3), pauseMs(0, 5000)]).toEqual([7.2e6, 0]);
});

test("a function's pause is taken as it is", () => {
  expect(pauseMs((_error, attempt) => attempt * 5000, 3, 1)).toBe(15e6);
});

test.each([
  ["throws", () => JSON.parse("")],
  ["rejects", () => Promise.reject(new Error())],
  ["gives nothing", () => {}],
  ["gives a negative number", () => -1],
  ["gives Infinity", () => Infinity],
  ["gives text", () => "5"],
])("a function that %s gets the default pause", (_what, delay) => {
  expect(pauseMs(delay, 3)).toBe(4000);
});

test.each([
  [2, 1, "postpone"],
  [3, 1, "fail"],
  [1, false, "fail"],
  [1, () => false, "fail"],
])("attempt %i of 3, with a delay of %s, ends in %s", (attempt, retryDelaySeconds, next) => {
  expect(verdict(failed(), attempt, { maxAttempts: 3, retryDelaySeconds }).next).toBe(next);
});

test.each([
  [["message"], "dissolve"],
  [["stop", "message"], "dissolve"],
  [["stop"], "handBack"],
  [["lease"], "fail"],
  [["message", "timeout"], "fail"],
  [["stop", "timeout"], "fail"],
  [["timeout", "cancel"], "complete"],
])("a last attempt that throws after %j ends in %s", (aborts, next) => {
  expect(verdict(failed(...aborts), 3, { maxAttempts: 3 }).next).toBe(next);
});

test("an SDK's own error for an abort is told from a real failure", () => {
  class APIUserAbortError extends Error {}
  const reason = new Error();
  const aborts = [
    reason,
    new Error("", { cause: reason }),
    new APIUserAbortError(),
    withFields({ name: "CanceledError" }),
  ];
  expect(aborts.filter((error) => !isTheAbort(error, reason))).toEqual([]);
  expect([new Error("aborted"), undefined].filter((error) => isTheAbort(error, reason))).toEqual(
    [],
  );
});

test("a turn is a suspect while it still has an attempt to spend alone", () => {
  expect([2, 3, 8].map(suspectCrashes)).toEqual([1, 2, 2]);
});

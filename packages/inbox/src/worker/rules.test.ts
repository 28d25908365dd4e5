import { expect, test, vi } from "vitest";
import { suspectCrashes, verdictOn } from "./rules.ts";

const failed = (...aborts) => ({ failure: { thrown: new Error() }, aborts: new Set(aborts) });

function pauseMs(retryDelaySeconds, attempt, random = 0) {
  vi.spyOn(Math, "random").mockReturnValue(random);
  return verdictOn(failed(), attempt, { maxAttempts: 10_000, retryDelaySeconds }).delayMs;
}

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
])("attempt %i of 3, with a delay of %s, ends in %s", (attempts, retryDelaySeconds, next) => {
  const verdict = verdictOn(failed(), attempts, { maxAttempts: 3, retryDelaySeconds });
  expect(verdict).toMatchObject({ next, outcome: "failed", attempts });
});

test.each([
  [["message"], { next: "dissolve" }],
  [["stop", "message"], { next: "dissolve" }],
  [["stop"], { next: "postpone", outcome: "interrupted", attempts: 2, delayMs: 0 }],
  [["lease"], { next: "fail" }],
  [["message", "timeout"], { next: "fail" }],
  [["stop", "timeout"], { next: "fail" }],
])("a last attempt that throws after %j gets %j", (aborts, verdict) => {
  const rules = { maxAttempts: 3, retryDelaySeconds: 1 };
  expect(verdictOn(failed(...aborts), 3, rules)).toMatchObject(verdict);
});

test("a turn is a suspect while it still has an attempt to spend alone", () => {
  expect([2, 3, 8].map(suspectCrashes)).toEqual([1, 2, 2]);
});

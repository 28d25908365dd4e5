import { expect, test } from "vitest";
import { resolveInboxOptions, resolveWorkerOptions } from "./options.ts";

test("the defaults are the documented ones", () => {
  expect(resolveInboxOptions({})).toEqual({
    namespace: "default",
    quietMs: 1000,
    maxWaitMs: 5000,
    retentionMs: 604_800_000,
    stateMs: 100 * 365 * 86_400_000,
    heedsCancels: false,
  });
  expect(resolveWorkerOptions({})).toMatchObject({
    concurrency: 16,
    maxMessages: 20,
    maxAttempts: 20,
    maxFaults: 8,
    retryDelaySeconds: 1,
    timeoutMs: 900_000,
    leaseMs: 15_000,
    interrupt: false,
  });
});

test("with no quiet period, no message waits for a later one", () => {
  expect(resolveInboxOptions({ quietSeconds: 0, maxWaitSeconds: 9 }).maxWaitMs).toBe(0);
});

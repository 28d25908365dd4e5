import { memoryStore } from "unpoll-webhooks";
import { expect, test } from "vitest";
import { LONG, storeContract } from "./contract.ts";

const shared = memoryStore();
storeContract(() => shared);

test("forgets its oldest handled ids first, and never a live claim", () => {
  const store = memoryStore({ maxEntries: 3 });
  store.claim("live", "a", LONG);
  for (const key of "abcdefg") store.complete(key, LONG);
  expect([..."cefg", "live"].map((key) => store.claim(key, "b", LONG))).toEqual([
    "claimed",
    "duplicate",
    "duplicate",
    "duplicate",
    "in_progress",
  ]);
});

test("dates an id that was completed twice from the second time", () => {
  const store = memoryStore({ maxEntries: 3 });
  for (const key of "abac") store.complete(key, LONG);
  expect([..."abc"].map((key) => store.claim(key, "x", LONG))).toEqual(Array(3).fill("duplicate"));
});

test("remembers the last 100,000 ids by default, and at most twice that", () => {
  const store = memoryStore();
  for (let id = 0; id <= 200_000; id++) store.complete(`${id}`, LONG);
  expect([store.claim("99999", "a", LONG), store.claim("100000", "a", LONG)]).toEqual([
    "claimed",
    "duplicate",
  ]);
});

test.each([
  { maxEntries: 0 },
  { maxEntries: 1.5 },
  { maxEntries: 10_000_001 },
  { max: 1 },
  { now: 1 },
])("refuses %o", (options) => {
  expect(() => memoryStore(options)).toThrow(Object.keys(options)[0]);
});

test("takes memory in step with the ids that it holds", () => {
  const before = process.memoryUsage().arrayBuffers + process.memoryUsage().heapUsed;
  const stores = Array.from({ length: 500 }, () => memoryStore());
  const after = process.memoryUsage().arrayBuffers + process.memoryUsage().heapUsed;
  expect((after - before) / stores.length).toBeLessThan(20_000);
});

test("a claim that has outlasted many others can be renewed, released or completed", () => {
  const store = memoryStore({ maxEntries: 2 });
  const keys = ["renewed", "released", "completed"];
  for (const key of keys) store.claim(key, "a", LONG);
  for (const key of "abcdefg") store.complete(key, LONG);
  store.claim("released", "a", LONG);
  store.release("released", "a");
  store.complete("completed", LONG);
  expect(store.renew("renewed", "a", LONG)).toBe(true);
  expect(keys.map((key) => store.claim(key, "b", LONG))).toEqual([
    "in_progress",
    "claimed",
    "duplicate",
  ]);
});

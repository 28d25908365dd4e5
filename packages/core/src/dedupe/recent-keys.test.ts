import fc from "fast-check";
import { expect, test } from "vitest";
import { RecentKeys } from "./recent-keys.ts";

test("agrees with a plain list, at any capacity and with any text", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("", "a", "aa", "\ud83c"));
  const check = (capacity, keys, picks) => {
    const recent = new RecentKeys(capacity);
    const added = [];
    for (const pick of picks) {
      const key = keys[pick % keys.length];
      recent.add(key, added.push(key) - 1);
      const expected = keys.map((each) => {
        const last = added.lastIndexOf(each);
        return last >= Math.max(0, added.length - capacity) ? last : undefined;
      });
      expect(keys.map((each) => recent.expiryOf(each))).toEqual(expected);
    }
  };
  fc.assert(
    fc.property(
      fc.oneof(fc.integer({ min: 1, max: 200 }), fc.constantFrom(63, 64, 65, 128)),
      fc.array(text, { minLength: 1, maxLength: 100, size: "max" }),
      fc.array(fc.nat(), { maxLength: 400, size: "max" }),
      check,
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("never takes one key for another with the same hash", () => {
  // Among this many, dozens of pairs share all 31 bits.
  const keys = Array.from({ length: 500_000 }, () => crypto.randomUUID());
  const recent = new RecentKeys(keys.length);
  for (const [index, key] of keys.entries()) recent.add(key, index);
  expect(keys.filter((key, index) => recent.expiryOf(key) !== index)).toEqual([]);
});

import { expect, test } from "vitest";
import { isWellFormed } from "./signature.ts";

test("isWellFormed needs both headers", () => {
  const signature = `v1=${"a".repeat(64)}`;
  expect([
    isWellFormed(signature, "1"),
    isWellFormed(signature, "01"),
    isWellFormed("v1=a", "1"),
  ]).toEqual([true, false, false]);
});

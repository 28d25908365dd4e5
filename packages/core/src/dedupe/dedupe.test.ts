import { expect, test } from "vitest";
import { newOwner } from "./dedupe.ts";

test("gives no owner token twice", () => {
  expect(new Set(Array.from({ length: 2000 }, newOwner)).size).toBe(2000);
});

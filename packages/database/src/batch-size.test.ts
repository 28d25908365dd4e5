import { expect, test } from "vitest";
import { BatchSize } from "./batch-size.ts";

/** The size after a lone call and then a backlog, where a write takes `tripMs` and `rowMs` a row. */
function settledSize(tripMs, rowMs) {
  const size = new BatchSize(500, 300);
  size.learn(1, tripMs + rowMs, true);
  for (let write = 0; write < 30; write++)
    size.learn(size.current, tripMs + rowMs * size.current, true);
  return size.current;
}

test.each([
  ["fills a write to a quick database", 1, 0.01, 500],
  ["fills a write whose round trip alone is over the target", 350, 0.01, 500],
  ["fits slow rows to the target", 0, 20, 15],
  ["keeps very slow rows to a pair", 0, 400, 2],
])("%s", (_name, tripMs, rowMs, expected) => {
  expect(settledSize(tripMs, rowMs)).toBe(expected);
});

test("one stalled lone write does not let later ones run long", () => {
  const size = new BatchSize(500, 300);
  size.learn(1, 1900, true);
  for (let write = 0; write < 30; write++) size.learn(size.current, 20 * size.current, true);
  expect(20 * size.current).toBeLessThanOrEqual(600);
});

import { expect, test } from "vitest";
import { ByteCollector } from "./byte-collector.ts";

test("grows by doubling, so that tiny chunks cost linear time", () => {
  const collector = new ByteCollector();
  const capacities = new Set();
  for (let count = 0; count < 16; count++) {
    collector.add(Uint8Array.of(count));
    capacities.add(collector.capacity);
  }
  expect([...capacities, collector.capacity]).toEqual([1, 2, 4, 8, 16, 16]);
});

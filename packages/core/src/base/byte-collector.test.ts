import { expect, test } from "vitest";
import { ByteCollector } from "./byte-collector.ts";

test("holds a body that comes byte by byte in little more than its size", () => {
  const body = Buffer.from(Array.from({ length: 100_000 }, (_, index) => index));
  const collector = new ByteCollector();
  for (const byte of body) collector.add(Uint8Array.of(byte));
  expect(body.equals(collector.bytes())).toBe(true);
  expect(collector.heldBytes).toBeLessThan(3 * body.length);
});

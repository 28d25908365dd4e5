import { events } from "@unpoll-webhooks/testing";
import { expect, test, vi } from "vitest";
import { Claim } from "./claim.ts";
import { Dedupe } from "./dedupe.ts";
import { memoryStore } from "./memory-store.ts";

test("overdue work that succeeds stays handled when its release lands before its record", async () => {
  const memory = memoryStore();
  const release = vi.fn(memory.release).mockRejectedValueOnce(new Error("down"));
  const complete = vi.fn().mockRejectedValue(new Error("down"));
  const dedupe = new Dedupe({ store: { ...memory, release, complete } }, undefined);
  const event = events.text();
  const claim = new Claim(dedupe, event);
  await claim.take();
  await claim.settle(false);
  await claim.settle(true);
  await expect.poll(() => dedupe.retrying.count).toBe(1);

  expect(await new Claim(dedupe, event).take()).toBe(false);
  complete.mockResolvedValue(undefined);
  await dedupe.retrying.emptied(5000);
});

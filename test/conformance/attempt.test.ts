import { unpollHandler } from "unpoll-webhooks/fetch";
import { expect, test, vi } from "vitest";
import { SECRET, signed } from "../support/http.ts";

test("a copy of the attempt keeps its signal", async () => {
  const onEvent = vi.fn();
  const request = new Request("http://localhost/", { method: "POST", ...signed() });
  await unpollHandler({ secret: SECRET, onEvent })(request);
  const [[, attempt]] = onEvent.mock.calls;
  expect(attempt.signal).toBeInstanceOf(AbortSignal);
  expect({ ...attempt }.signal).toBe(attempt.signal);
});

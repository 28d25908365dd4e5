import { events } from "@unpoll-webhooks/testing";
import { expect, test, vi } from "vitest";
import { memoryStore } from "../dedupe/memory-store.ts";
import { answersSent, receiverWith } from "./fixtures.test-support.ts";

/** Takes one request through each mount in turn, and gives the ways to end each one's part. */
async function through(event, ...mounts) {
  const [shared, passages] = [{}, []];
  const pass = (_event, _body, runHandler) =>
    new Promise((resolve) => {
      const answered = (result) => answersSent(resolve(result));
      passages.push({ answered, runHandler: () => answered(runHandler()) });
    });
  for (const options of mounts) await receiverWith(options).deliver(event, { shared, pass });
  return passages;
}

const stateOf = (store, { agent_id, id }, namespace = "default") =>
  store.claim(`${namespace}:${agent_id}:${id}`, "onlooker", 1);

test.each([
  ["the default store", () => ({})],
  ["dedupe off", () => false],
  ["the same store", (store) => ({ store })],
])("a later guard with %s takes the claim over", async (_case, later) => {
  const [store, event] = [memoryStore(), events.text()];
  const [outer, inner] = await through(event, { dedupe: { store } }, { dedupe: later(store) });
  await outer.answered(504);
  expect(stateOf(store, event)).toBe("in_progress");
  await inner.answered(200);
  expect(stateOf(store, event)).toBe("duplicate");
});

test("a later guard leaves the claim with a handler", async () => {
  const [store, event] = [memoryStore(), events.text()];
  const [handler, guard] = await through(event, { dedupe: { store }, onEvent: vi.fn() }, {});
  await guard.answered(504);
  expect(stateOf(store, event)).toBe("in_progress");
  await handler.runHandler();
  expect(stateOf(store, event)).toBe("duplicate");
});

test.each([
  ["another namespace", (store) => ({ store, namespace: "audit" })],
  ["no claim", () => false],
])("a mount makes its own claim behind one with %s", async (_case, earlier) => {
  const [store, event] = [memoryStore(), events.text()];
  const [, later] = await through(event, { dedupe: earlier(store) }, { dedupe: { store } });
  await later.answered(200);
  expect(stateOf(store, event)).toBe("duplicate");
});

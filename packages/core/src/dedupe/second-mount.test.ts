import { events } from "@unpoll-webhooks/testing";
import { expect, test, vi } from "vitest";
import { receiverWith } from "../fixtures.test-support.ts";
import { memoryStore } from "./memory-store.ts";

/** Takes one request through each mount in turn, and gives the passage that each was handed. */
function through(event, ...mounts) {
  const [shared, passages] = [{}, []];
  const pass = (_event, _body, passage) => passages.push(passage);
  for (const options of mounts) receiverWith(options).deliver(event, { shared, pass });
  return passages;
}

const stateOf = (store, { agent_id, id }, namespace = "default") =>
  store.claim(`${namespace}:${agent_id}:${id}`, "onlooker", 1);

test.each([
  ["the default store", () => ({})],
  ["dedupe off", () => false],
  ["the same store", (store) => ({ store })],
])("a later guard with %s takes the claim over", (_case, later) => {
  const [store, event] = [memoryStore(), events.text()];
  const [outer, inner] = through(event, { dedupe: { store } }, { dedupe: later(store) });
  outer.answered(504);
  expect(stateOf(store, event)).toBe("in_progress");
  inner.answered(200);
  expect(stateOf(store, event)).toBe("duplicate");
});

test("a later guard leaves the claim with a handler", () => {
  const [store, event] = [memoryStore(), events.text()];
  const [handler, guard] = through(event, { dedupe: { store }, onEvent: vi.fn() }, {});
  guard.answered(504);
  expect(stateOf(store, event)).toBe("in_progress");
  handler.runHandler();
  expect(stateOf(store, event)).toBe("duplicate");
});

test.each([
  ["another namespace", (store) => ({ store, namespace: "audit" })],
  ["no claim", () => false],
])("a mount makes its own claim behind one with %s", (_case, earlier) => {
  const [store, event] = [memoryStore(), events.text()];
  through(event, { dedupe: earlier(store) }, { dedupe: { store } })[1].answered(200);
  expect(stateOf(store, event)).toBe("duplicate");
});

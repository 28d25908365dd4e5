import { expect, test, vi } from "vitest";
import { events, TEST_AGENT_ID } from "./events.ts";
import { buildTurn } from "./turn.ts";

test("its sender and agent agree with its messages, whichever is given", () => {
  expect(buildTurn()).toMatchObject({ agentId: TEST_AGENT_ID, attempt: 1, state: undefined });
  expect(buildTurn().id).not.toBe(buildTurn().id);
  const message = events.image({ agent_id: "agent", data: { from: "user:7" } });
  const address = { agentId: "agent", from: "user:7" };
  expect(buildTurn({ messages: [message] })).toMatchObject({ ...address, messages: [message] });
  expect(buildTurn(address).messages).toMatchObject([
    { agent_id: "agent", data: { from: "user:7" } },
  ]);
});

test("nextState is what was set, and not what was only changed in place", () => {
  const given = [new Date(0)];
  const turn = buildTurn({ state: given });
  turn.state.push("changed");
  expect([given, turn.nextState]).toEqual([[new Date(0)], [new Date(0)]]);
  turn.setState(["set"]);
  expect(turn.nextState).toEqual(["set"]);
  turn.setState(undefined);
  expect(turn.nextState).toBeUndefined();
});

test("the next attempt repeats only what failed, from the first state and messages", async () => {
  const [ask, book] = [vi.fn(() => "answer"), vi.fn()];
  const send = vi.fn().mockRejectedValueOnce(new Error("refused"));
  async function handler({ messages, state, setState, step, once }) {
    const answer = await step("ask", ask);
    setState([...state, messages.pop().data.text.body, answer]);
    await once("book", book);
    await once("send", send);
  }
  const first = buildTurn({ messages: [events.text("Hi")], state: [] });
  await expect(handler(first)).rejects.toThrow("refused");
  const second = first.nextAttempt();
  await handler(second);
  expect([ask, book, send].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 2]);
  expect(second).toMatchObject({ id: first.id, attempt: 2, nextState: ["Hi", "answer"] });
});

test("an attempt that is left inside a once saves nothing, and the next is unsure", async () => {
  const first = buildTurn();
  const finish = await new Promise((started) => {
    first.once("book", () => new Promise(started)).catch(() => {});
  });
  const second = first.nextAttempt();
  finish("late");
  await expect(second.once("book", () => "again")).rejects.toMatchObject({ code: "step_unsure" });
  await expect(second.step("later", () => 1)).rejects.toMatchObject({ code: "step_unsure" });
  expect(await second.nextAttempt().once("book", () => "retried")).toBe("retried");
});

test("ifUnsure runs in the place of such a once", async () => {
  const first = buildTurn();
  await new Promise((started) => first.once("book", () => new Promise(started)));
  const found = first.nextAttempt().once("book", () => "again", { ifUnsure: () => "found" });
  expect(await found).toBe("found");
});

test("a given signal stops a step, but not the next attempt", async () => {
  const controller = new AbortController();
  const turn = buildTurn({ signal: controller.signal });
  const cutShort = turn.step("ask", () => controller.abort(new Error("deploy")));
  await expect(cutShort).rejects.toThrow("deploy");
  expect(await turn.nextAttempt().step("ask", () => "whole")).toBe("whole");
});

test.each([
  ["is used twice", ({ step }) => step("a", () => 1).then(() => step("a", () => 2))],
  ["type Response", ({ once }) => once("send", () => new Response())],
  ["while a step was running", ({ step, setState }) => step("a", () => setState(1))],
  ["over 1 MiB", async ({ setState }) => setState("x".repeat(2 ** 20))],
])("refuses as the inbox does: %s", async (message, handler) => {
  await expect(handler(buildTurn())).rejects.toThrow(message);
});

test.each([
  ["one or more messages", { messages: [] }],
  ["one or more messages", { messages: events.text() }],
  ["one or more messages", { messages: [events.read()] }],
  ["state is not plain data", { state: { run() {} } }],
  ['unknown buildTurn override "message"', { message: events.text() }],
])("names its misuse: %s", (message, overrides) => {
  expect(() => buildTurn(overrides)).toThrow(message);
});

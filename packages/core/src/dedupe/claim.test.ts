import { events } from "@unpoll-webhooks/testing";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { answersSent, receiverWith } from "../fixtures.test-support.ts";
import { newOwner } from "./claim.ts";
import { memoryStore } from "./memory-store.ts";

beforeEach(() => void vi.useFakeTimers({ now: 1_800_000_000_000 }));
afterEach(() => void vi.useRealTimers());

const MINUTE = 60_000;
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms).then(answersSent);

/** A receiver whose runs end when the test says so. */
function replica(dedupe = {}) {
  const runs = [];
  const onEvent = (event) => new Promise((succeed, fail) => runs.push({ event, succeed, fail }));
  return { runs, ...receiverWith({ dedupe, onEvent }) };
}

test("a synchronous store and handler answer within a turn, with no timer for each event", async () => {
  const { deliver } = receiverWith({ onEvent() {} });
  const setTimeout = vi.spyOn(globalThis, "setTimeout");
  const results = Array.from({ length: 50 }, () => deliver());
  await answersSent();
  expect(results.map(({ status }) => status)).toEqual(Array(50).fill(200));
  expect(setTimeout).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(2);
  await pass(10_000);
  expect(vi.getTimerCount()).toBe(0);
});

test("no timer keeps the process alive, and a prompt store leaves none behind", async () => {
  const spies = [vi.spyOn(globalThis, "setTimeout"), vi.spyOn(globalThis, "setInterval")];
  const store = memoryStore();
  replica({ store: { ...store, claim: async (...args) => store.claim(...args) } }).deliver();
  await pass();
  expect(spies.flatMap((spy) => spy.mock.results.map(({ value }) => value.hasRef()))).toEqual([
    false,
    false,
    false,
  ]);
  expect(vi.getTimerCount()).toBe(2);
});

test("gives the store the documented key and the default times", () => {
  const store = memoryStore();
  const [claim, complete] = [vi.spyOn(store, "claim"), vi.spyOn(store, "complete")];
  const { id, agent_id } = events.text();
  receiverWith({ onEvent() {}, dedupe: { store } }).deliver(
    events.text("", { id: id.toUpperCase(), agent_id: agent_id.toUpperCase() }),
  );
  expect(claim).toHaveBeenCalledWith(`default:${agent_id}:${id}`, expect.any(String), 30_000);
  expect(complete).toHaveBeenCalledWith(`default:${agent_id}:${id}`, 7 * 24 * 60 * MINUTE);
});

test("holds a claim for 15 minutes, then frees it and stops draining; the stale owner can still complete", async () => {
  const { deliver, runs, codes, drain } = replica();
  const event = events.text();
  deliver(event);
  const drained = vi.fn();
  drain().then(drained);
  await pass(15 * MINUTE - 1);
  expect(deliver(event).error).toBe("event_in_progress");
  expect(drained).not.toHaveBeenCalled();
  await pass(1);
  expect(codes()).toEqual(["event_in_progress", "lease_lost"]);
  await pass(1000);
  expect(drained).toHaveBeenCalled();

  deliver(event);
  expect(runs).toHaveLength(2);
  runs[0].succeed();
  await pass();
  const late = deliver(event);
  await pass();
  expect(late.duplicate).toBe(true);
  expect(codes()).toHaveLength(2);
});

test("reports a lost lease once, whether a renewal or the end of the work finds it", async () => {
  const refused = replica({ store: { ...memoryStore(), renew: async () => false } });
  refused.deliver();
  await pass(10_000);
  expect(refused.codes()).toEqual(["lease_lost"]);
  await pass(MINUTE);
  refused.runs[0].succeed();

  const blocked = replica();
  const result = blocked.deliver();
  vi.setSystemTime(Date.now() + 30_000);
  blocked.runs[0].succeed();
  await pass();
  expect([refused.codes(), blocked.codes(), result.status]).toEqual([
    ["lease_lost"],
    ["lease_lost"],
    200,
  ]);
});

test("survives one failed renewal", async () => {
  const store = memoryStore();
  const cause = new Error();
  vi.spyOn(store, "renew").mockRejectedValueOnce(cause);
  const { deliver, runs, errors } = replica({ store });
  deliver();
  await pass(45_000);
  runs[0].succeed();
  await pass();
  expect(errors).toMatchObject([{ code: "store_unavailable", cause }]);
});

test.each([
  ["lands", (land) => land(), 1],
  ["finds a duplicate", () => "duplicate", 0],
  ["fails", () => Promise.reject(new Error()), 0],
])(
  "answers 503 after 2 seconds to a stalled claim that later %s",
  async (_end, finish, releases) => {
    const store = memoryStore();
    const { claim } = store;
    const release = vi.spyOn(store, "release");
    vi.spyOn(store, "claim").mockImplementationOnce((...args) =>
      new Promise((resolve) => setTimeout(resolve, 3000)).then(() => finish(() => claim(...args))),
    );
    const { deliver, runs } = replica({ store });
    const event = events.text();
    const result = deliver(event);
    await pass(1999);
    expect(result.answers).toBe(0);
    await pass(1001);
    expect(result).toMatchObject({ answers: 1, status: 503, error: "store_unavailable" });
    expect(release).toHaveBeenCalledTimes(releases);
    deliver(event);
    expect(runs).toHaveLength(1);
  },
);

test.each([
  ["complete", "succeed", 200],
  ["release", "fail", 500],
])("waits 2 seconds for a stalled %s, and keeps the answer", async (method, end, status) => {
  const { deliver, runs, codes } = replica({
    store: { ...memoryStore(), [method]: () => new Promise(() => {}) },
  });
  const result = deliver();
  runs[0][end]();
  await pass(1999);
  expect(result.answers).toBe(0);
  await pass(1);
  expect([result.status, codes().at(-1)]).toEqual([status, "store_unavailable"]);
});

test("runs nothing when a store's claim gives an unknown result", () => {
  const { deliver, runs } = replica({ store: { ...memoryStore(), claim: () => true } });
  expect([deliver().error, runs]).toEqual(["store_unavailable", []]);
});

test("the life cycle follows its model, across replicas that lose touch with their store", async () => {
  const [LEASE, RETENTION, TICK] = [30_000, 120_000, 10_000];
  const step = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({ does: fc.constant("deliver"), on: fc.nat(1), event: fc.nat(1) }),
    },
    {
      weight: 2,
      arbitrary: fc.record({ does: fc.constantFrom("succeed", "fail"), run: fc.nat() }),
    },
    {
      weight: 2,
      arbitrary: fc.record({ does: fc.constant("wait"), ticks: fc.integer({ min: 1, max: 6 }) }),
    },
    { weight: 1, arbitrary: fc.record({ does: fc.constant("toggle"), on: fc.nat(1) }) },
  );
  const seen = new Set();

  async function check(steps) {
    vi.clearAllTimers();
    const store = memoryStore();
    const cutOff = [false, false];
    const replicas = [0, 1].map((index) => {
      const reach = ([name, method]) => [
        name,
        async (...args) => (cutOff[index] ? Promise.reject(new Error()) : method(...args)),
      ];
      return replica({
        store: Object.fromEntries(Object.entries(store).map(reach)),
        retentionSeconds: RETENTION / 1000,
      });
    });
    const sent = [events.text(), events.text()];
    // The model: for each event, who holds it until when, and until when it counts as handled.
    const model = sent.map(() => ({ holder: undefined, heldUntil: 0, handledUntil: 0 }));
    const running = [];

    for (const { does, on, event, run, ticks } of steps) {
      if (does === "toggle") cutOff[on] = !cutOff[on];
      else if (does === "wait") {
        for (let tick = 0; tick < ticks; tick++) {
          await pass(TICK);
          for (const state of model)
            if (running.includes(state.holder) && !cutOff[state.holder.on])
              state.heldUntil = Date.now() + LEASE;
        }
      } else if (does === "deliver") {
        const state = model[event];
        const result = replicas[on].deliver(sent[event]);
        await pass();
        const started = replicas[on].runs.pop();
        let expected = "runs";
        if (state.holder && state.heldUntil > Date.now()) expected = "event_in_progress";
        if (state.handledUntil > Date.now()) expected = "duplicate";
        if (cutOff[on]) expected = "store_unavailable";
        expect(started ? "runs" : (result.error ?? (result.duplicate && "duplicate"))).toBe(
          expected,
        );
        seen.add(started && running.some((other) => other.state === state) ? "takeover" : expected);
        if (started) {
          Object.assign(state, {
            holder: { ...started, on, state, result },
            heldUntil: Date.now() + LEASE,
          });
          running.push(state.holder);
        }
      } else if (running.length > 0) {
        const [ending] = running.splice(run % running.length, 1);
        expect(ending.result.answers).toBe(0);
        ending[does]();
        await pass();
        expect(ending.result).toMatchObject({ answers: 1, status: does === "succeed" ? 200 : 500 });
        if (cutOff[ending.on]) continue;
        if (does === "succeed")
          Object.assign(ending.state, { holder: undefined, handledUntil: Date.now() + RETENTION });
        else if (ending.state.holder === ending) ending.state.holder = undefined;
      }
    }
  }
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), check), {
    seed: 1,
    numRuns: 300,
  });
  expect(seen).toEqual(
    new Set(["runs", "takeover", "duplicate", "event_in_progress", "store_unavailable"]),
  );
});

test("the default store keeps time by the now option", () => {
  let offset = 0;
  const onEvent = vi.fn();
  const { deliver } = receiverWith({
    onEvent,
    now: () => Date.now() + offset,
    dedupe: { retentionSeconds: 60 },
  });
  const event = events.text();
  for (offset of [0, 59_999, 60_000]) deliver(event);
  expect(onEvent).toHaveBeenCalledTimes(2);
});

test("gives a store no more than 100 years", () => {
  const complete = vi.fn();
  receiverWith({
    onEvent() {},
    dedupe: { store: { ...memoryStore(), complete }, retentionSeconds: 1e30 },
  }).deliver();
  expect(complete).toHaveBeenCalledWith(expect.any(String), 100 * 365 * 24 * 60 * MINUTE);
});

test("drain resolves at once when idle, and otherwise after the last run", async () => {
  const { deliver, runs, drain } = replica();
  await drain();
  deliver();
  deliver();
  const drained = vi.fn();
  drain().then(drained);
  const counts = [];
  for (const run of runs) {
    run.succeed();
    await pass();
    counts.push(drained.mock.calls.length);
  }
  expect(counts).toEqual([0, 1]);
});

test("drain waits for the answer of a run that has just ended", async () => {
  const { deliver, drain } = receiverWith({ onEvent() {} });
  const result = deliver();
  await drain();
  expect(result.status).toBe(200);
});

test("drain waits for answers that are waiting for their batch", async () => {
  const { deliver, drain } = receiverWith({ async onEvent() {} });
  const results = [deliver(), deliver()];
  await drain();
  expect(results.map(({ status }) => status)).toEqual([200, 200]);
});

test("gives no owner token twice", () => {
  expect(new Set(Array.from({ length: 2000 }, newOwner)).size).toBe(2000);
});

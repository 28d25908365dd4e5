import { events } from "@unpoll-webhooks/testing";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { memoryStore } from "../dedupe/memory-store.ts";
import { answersSent, receiverWith } from "./fixtures.test-support.ts";

beforeEach(() => void vi.useFakeTimers({ now: 1_800_000_000_000 }));
afterEach(() => void vi.useRealTimers());

const MINUTE = 60_000;
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms).then(answersSent);

/** A receiver whose runs end when the test says so. */
function replica(dedupe = {}) {
  const runs = [];
  const onEvent = (event, attempt) =>
    new Promise((succeed, fail) => runs.push({ event, attempt, succeed, fail }));
  return { runs, ...receiverWith({ dedupe, onEvent }) };
}

test("a delivery that has ended leaves no timer, and a running one keeps no process alive", async () => {
  const store = memoryStore();
  const spy = vi.spyOn(globalThis, "setTimeout");
  const claim = async (...args) => store.claim(...args);
  const { deliver, runs } = replica({ store: { ...store, claim } });
  await deliver();
  expect(new Set(spy.mock.results.map(({ value }) => value.hasRef()))).toEqual(new Set([false]));
  expect(vi.getTimerCount()).toBe(1);
  runs[0].succeed();
  await pass();
  expect(vi.getTimerCount()).toBe(0);
});

test("gives the store the documented key and the default times", async () => {
  const store = memoryStore();
  const [claim, complete] = [vi.spyOn(store, "claim"), vi.spyOn(store, "complete")];
  const { id, agent_id } = events.text();
  await receiverWith({ onEvent() {}, dedupe: { store } }).deliver(
    events.text("", { id: id.toUpperCase(), agent_id: agent_id.toUpperCase() }),
  );
  expect(claim).toHaveBeenCalledWith(`default:${agent_id}:${id}`, expect.any(String), 30_000);
  expect(complete).toHaveBeenCalledWith(`default:${agent_id}:${id}`, 7 * 24 * 60 * MINUTE);
});

test("holds a claim for 15 minutes, then frees it and stops draining; the stale owner can still complete", async () => {
  const { deliver, runs, codes, drain } = replica();
  const event = events.text();
  await deliver(event);
  const drained = vi.fn();
  drain().then(drained);
  await pass(15 * MINUTE - 1);
  expect((await deliver(event)).error).toBe("event_in_progress");
  expect(drained).not.toHaveBeenCalled();
  await pass(1);
  expect(codes()).toEqual(["event_in_progress", "lease_lost"]);
  await pass(1000);
  expect(drained).toHaveBeenCalled();

  await deliver(event);
  expect(runs).toHaveLength(2);
  runs[0].succeed();
  await pass();
  const late = await deliver(event);
  await pass();
  expect(late.duplicate).toBe(true);
  expect(codes()).toHaveLength(2);
});

test("reports a lost lease once, whether a renewal or the end of the work finds it", async () => {
  const refused = replica({ store: { ...memoryStore(), renew: async () => false } });
  await refused.deliver();
  await pass(10_000);
  expect(refused.codes()).toEqual(["lease_lost"]);
  await pass(MINUTE);
  refused.runs[0].succeed();

  const blocked = replica();
  const result = await blocked.deliver();
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 30_000);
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
  await deliver();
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
    const result = await deliver(event);
    await pass(1999);
    expect(result.answers).toBe(0);
    await pass(1001);
    expect(result).toMatchObject({ answers: 1, status: 503, error: "store_unavailable" });
    expect(release).toHaveBeenCalledTimes(releases);
    await deliver(event);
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
  const result = await deliver();
  runs[0][end]();
  await pass(1999);
  expect(result.answers).toBe(0);
  await pass(1);
  expect([result.status, codes().at(-1)]).toEqual([status, "store_unavailable"]);
});

test("runs nothing when a store's claim gives an unknown result", async () => {
  const { deliver, runs } = replica({ store: { ...memoryStore(), claim: () => true } });
  expect([(await deliver()).error, runs]).toEqual(["store_unavailable", []]);
});

test("across replicas that lose touch with their store, a copy runs only when it may", async () => {
  const [LEASE, TICK] = [30_000, 10_000];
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
      return replica({ store: Object.fromEntries(Object.entries(store).map(reach)) });
    });
    const sent = [events.text(), events.text()];
    // The model: for each event, who holds it in the store until when, and whether it is recorded.
    const model = sent.map(() => ({ holder: undefined, heldUntil: 0, recorded: false }));
    const running = [];
    let unrecorded = [];

    function record() {
      for (const run of unrecorded.filter(({ on }) => !cutOff[on])) {
        if (run.ended === "succeed") run.state.recorded = true;
        if (run.state.holder === run) run.state.holder = undefined;
      }
      unrecorded = unrecorded.filter(({ on }) => cutOff[on]);
    }

    function expectedAnswer(state, on) {
      const isHere = (run) => run.state === state && run.on === on;
      if (unrecorded.some((run) => isHere(run) && run.ended === "succeed")) return "duplicate";
      if (running.some(isHere)) return "event_in_progress";
      if (cutOff[on]) return "store_unavailable";
      if (state.recorded) return "duplicate";
      return state.holder && state.heldUntil > Date.now() ? "event_in_progress" : "runs";
    }

    for (const { does, on, event, run, ticks } of steps) {
      if (does === "toggle") cutOff[on] = !cutOff[on];
      // One tick is the longest pause between tries of a record.
      for (let tick = 0; tick < (does === "toggle" ? 1 : (ticks ?? 0)); tick++) {
        await pass(TICK);
        record();
        for (const state of model)
          if (running.includes(state.holder) && !cutOff[state.holder.on])
            state.heldUntil = Date.now() + LEASE;
      }
      if (does === "deliver") {
        const state = model[event];
        const expected = expectedAnswer(state, on);
        const result = await replicas[on].deliver(sent[event]);
        const started = replicas[on].runs.pop();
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
      } else if (run !== undefined && running.length > 0) {
        const [ending] = running.splice(run % running.length, 1);
        expect(ending.result.answers).toBe(0);
        ending[does]();
        await pass();
        expect(ending.result).toMatchObject({ answers: 1, status: does === "succeed" ? 200 : 500 });
        unrecorded.push(Object.assign(ending, { ended: does }));
        record();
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

test("the default store keeps time by the now option", async () => {
  let offset = 0;
  const onEvent = vi.fn();
  const { deliver } = receiverWith({
    onEvent,
    now: () => Date.now() + offset,
    dedupe: { retentionSeconds: 60 },
  });
  const event = events.text();
  for (offset of [0, 59_999, 60_000]) await deliver(event);
  expect(onEvent).toHaveBeenCalledTimes(2);
});

test("gives a store no more than 100 years", async () => {
  const complete = vi.fn();
  await receiverWith({
    onEvent() {},
    dedupe: { store: { ...memoryStore(), complete }, retentionSeconds: 1e30 },
  }).deliver();
  expect(complete).toHaveBeenCalledWith(expect.any(String), 100 * 365 * 24 * 60 * MINUTE);
});

test("drain resolves at once when idle, and otherwise after the last run", async () => {
  const { deliver, runs, drain } = replica();
  await drain();
  await deliver();
  await deliver();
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

test.each([
  ["a renewal is refused", { renew: () => false }, 10_000],
  ["no renewal lands for a whole lease", { renew: () => Promise.reject(new Error()) }, 30_000],
  ["the work limit passes", {}, 15 * MINUTE],
  ["the work limit passes with dedupe off", false, 15 * MINUTE],
])("the attempt's signal aborts when %s", async (_when, methods, afterMs) => {
  const { deliver, runs } = replica(methods && { store: { ...memoryStore(), ...methods } });
  await deliver();
  await pass(afterMs - 1);
  expect(runs[0].attempt.signal.aborted).toBe(false);
  await pass(1);
  expect(runs[0].attempt.signal.reason).toMatchObject({ code: "lease_lost" });
});

test.each([
  ["the default store", () => ({})],
  ["a store on the wall clock", () => ({ store: memoryStore({ now: () => Date.now() }) })],
])("with %s, a step of the wall clock lets no copy run", async (_store, dedupe) => {
  const { deliver, runs, codes } = replica(dedupe());
  const event = events.text();
  await deliver(event);
  vi.setSystemTime(Date.now() + 45_000);
  expect((await deliver(event)).status).toBe(503);
  runs[0].succeed();
  await pass();
  expect(codes()).toEqual(["event_in_progress"]);
});

test("lets a copy run once the host has silently ended the first request", async () => {
  const { deliver, runs } = replica({ store: { ...memoryStore() } });
  const event = events.text();
  await deliver(event);
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 30_000);
  await deliver(event);
  expect(runs).toHaveLength(2);
});

describe("when the store is down as the work ends", () => {
  async function outage(end, method) {
    const [store, event] = [{ ...memoryStore() }, events.text()];
    const here = replica({ store });
    const result = await here.deliver(event);
    const broken = vi.spyOn(store, method).mockRejectedValue(new Error());
    here.runs[0][end]();
    await pass();
    const drained = vi.fn();
    here.drain().then(drained);
    return { here, event, result, broken, drained, elsewhere: replica({ store }) };
  }

  test("a completion is tried until it lands, and copies here are duplicates meanwhile", async () => {
    const { here, event, result, broken, elsewhere } = await outage("succeed", "complete");
    expect(result.status).toBe(200);
    await pass(10 * MINUTE);
    expect((await here.deliver(event)).duplicate).toBe(true);
    expect(broken.mock.calls.length).toBeLessThan(150);
    broken.mockRestore();
    await pass(10_000);
    expect((await elsewhere.deliver(event)).duplicate).toBe(true);
    expect([here.codes(), vi.getTimerCount()]).toEqual([["store_unavailable"], 0]);
  });

  test("a release is tried again too, and drain waits for it", async () => {
    const { event, broken, drained, elsewhere } = await outage("fail", "release");
    await pass(3000);
    expect(drained).not.toHaveBeenCalled();
    broken.mockRestore();
    await pass(500);
    await elsewhere.deliver(event);
    expect([drained.mock.calls.length, elsewhere.runs.length]).toEqual([1, 1]);
  });

  test("drain gives up after 20 seconds", async () => {
    const { drained } = await outage("succeed", "complete");
    await pass(19_999);
    expect(drained).not.toHaveBeenCalled();
    await pass(1);
    expect(drained).toHaveBeenCalled();
  });

  test("new work is refused once 10,000 records wait", async () => {
    const complete = () => Promise.reject("down");
    const { deliver } = receiverWith({
      onEvent() {},
      dedupe: { store: { ...memoryStore(), complete } },
    });
    await Promise.all(Array.from({ length: 9999 }, () => deliver()));
    expect([(await deliver()).status, (await deliver()).status]).toEqual([200, 503]);
  });
});

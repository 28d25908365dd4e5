import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryStore } from "unpoll-webhooks";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { forged, gate, post, postAndHold, signed } from "../support/http.ts";
import { targets } from "../support/targets.ts";

function slowStore() {
  const slowed = Object.entries(memoryStore()).map(([name, method]) => [
    name,
    (...args) => sleep(5).then(() => method(...args)),
  ]);
  return Object.fromEntries(slowed);
}

describe.each(targets)("$title", ({ start, form }) => {
  test("runs 100 concurrent copies once, and acknowledges none while it runs", async () => {
    const work = gate();
    const app = await start({ work: () => work.passed });
    const delivery = signed();
    const copies = Array.from({ length: 100 }, () => post(app.url, delivery));
    await expect.poll(() => app.outcomes.length).toBe(99);
    work.open();
    const answers = await Promise.all(copies);

    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    const waiting = answers.filter(({ code }) => code === "event_in_progress");
    expect(waiting.map(({ status, headers }) => [status, headers["retry-after"]])).toEqual(
      Array(99).fill([503, "5"]),
    );
    expect(await post(app.url, delivery)).toMatchObject({ status: 200, json: { duplicate: true } });
    expect(app.calls).toHaveLength(1);
  });

  test("runs a failed event again", async () => {
    const app = await start({ work: vi.fn().mockRejectedValueOnce(new Error()) });
    const delivery = signed();
    const statuses = [];
    for (let copy = 0; copy < 3; copy++) statuses.push((await post(app.url, delivery)).status);
    expect(statuses).toEqual([500, 200, 200]);
    expect(app.calls).toHaveLength(2);
  });

  test.each([
    ["success does not run again", "open", "handled", 1],
    ["failure runs again", "fail", "failed", 2],
  ])("a hang-up followed by %s", async (_name, end, outcome, calls) => {
    const work = gate();
    const app = await start({ work: vi.fn().mockReturnValueOnce(work.passed) });
    const delivery = signed();
    const hangUp = await postAndHold(app.url, delivery);
    await expect.poll(() => app.calls.length).toBe(1);
    await hangUp();
    expect((await post(app.url, delivery)).code).toBe("event_in_progress");

    work[end](new Error());
    await expect.poll(() => app.outcomes[1]).toMatchObject({ outcome, hungUp: true });
    if (form === "handler") expect(app.extras[0].signal.aborted).toBe(false);
    expect((await post(app.url, delivery)).status).toBe(200);
    expect(app.calls).toHaveLength(calls);
  });

  test("settles work whose sender hung up while the claim was being made", async () => {
    const store = memoryStore();
    const claiming = gate();
    const claim = vi.fn((...args) => claiming.passed.then(() => store.claim(...args)));
    const app = await start({ dedupe: { store: { ...store, claim } } });
    const hangUp = await postAndHold(app.url, signed());
    await expect.poll(() => claim.mock.calls.length).toBe(1);
    await hangUp();
    claiming.open();
    await expect.poll(() => app.outcomes).toMatchObject([{ outcome: "handled" }]);
  });

  test("lets a forgery claim nothing", async () => {
    const app = await start();
    const event = events.text();
    expect((await post(app.url, forged(event))).status).toBe(401);
    expect((await post(app.url, signed(event))).status).toBe(200);
    expect(app.calls).toEqual([event]);
  });

  test("runs both receipts of one message, and one id for each agent", async () => {
    const app = await start();
    const delivered = events.delivered();
    const sent = [
      events.read({ data: { id: delivered.data.id } }),
      delivered,
      { ...delivered, agent_id: randomUUID() },
    ];
    for (const event of sent) await post(app.url, signed(event));
    expect(app.calls).toEqual(sent);
  });

  test("shares a store within a namespace only", async () => {
    const store = memoryStore();
    const delivery = signed();
    const counts = [];
    for (const namespace of ["bot", "bot", "audit"]) {
      const app = await start({ dedupe: { store, namespace } });
      await post(app.url, delivery);
      counts.push(app.calls.length);
    }
    expect(counts).toEqual([1, 0, 1]);
  });

  test("runs every copy with dedupe off", async () => {
    const app = await start({ dedupe: false });
    const delivery = signed();
    await post(app.url, delivery);
    await post(app.url, delivery);
    expect(app.calls).toHaveLength(2);
  });

  test("answers 503 when the store cannot claim, and 200 when it fails afterwards", async () => {
    const store = memoryStore();
    vi.spyOn(store, "claim").mockRejectedValueOnce(new Error());
    vi.spyOn(store, "complete").mockRejectedValueOnce(new Error());
    const app = await start({ dedupe: { store } });
    const delivery = signed();
    expect(await post(app.url, delivery)).toMatchObject({
      status: 503,
      code: "store_unavailable",
      headers: { "retry-after": "5" },
    });
    expect(app.calls).toEqual([]);
    expect((await post(app.url, delivery)).status).toBe(200);
    expect(app.errors.map(({ code }) => code)).toEqual(["store_unavailable", "store_unavailable"]);
  });

  test("drains only when abandoned work is done and recorded", async () => {
    const work = gate();
    const store = slowStore();
    const app = await start({ work: () => work.passed, dedupe: { store } });
    const event = events.text();
    const hangUp = await postAndHold(app.url, signed(event));
    await expect.poll(() => app.calls.length).toBe(1);
    await hangUp();

    const drained = app.drain().then(() => app.outcomes.length);
    expect(await Promise.race([drained, sleep(50, "waiting")])).toBe("waiting");
    work.open();
    expect(await drained).toBe(1);
    expect(await store.claim(`default:${event.agent_id}:${event.id}`, "other", 1)).toBe(
      "duplicate",
    );
  });
});

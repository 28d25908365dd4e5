import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { verifyWebhook } from "unpoll-webhooks";
import { unpollHandler } from "unpoll-webhooks/node";
import { createSender, events } from "unpoll-webhooks/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort, gate, SECRET, serve } from "./support/http.ts";

// Still sleeps, and records for how long.
vi.mock("node:timers/promises", async (original) => {
  const timers = await original();
  return { ...timers, setTimeout: vi.fn(timers.setTimeout) };
});

async function recorder(respond = (response) => response.end()) {
  const requests = [];
  const url = await serve(async (request, response) => {
    requests.push({ headers: request.headers, body: await text(request) });
    respond(response, requests.length);
  });
  return { url, requests };
}

test("retries and redelivers the same bytes and ids, with a fresh time and the current secret", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { url, requests } = await recorder((response, count) => {
    vi.setSystemTime(Date.now() + 10_000);
    response.writeHead(count === 1 ? 503 : 200).end(count === 1 ? '{"error":"busy"}' : "");
  });
  const sender = createSender({ url, secret: () => `secret-${requests.length}`, retryDelayMs: 0 });
  const event = events.text();
  const delivery = await sender.redeliver(await sender.send(event));

  const { timestamp } = delivery.attempts[0];
  expect(delivery).toMatchObject({
    delivered: true,
    attempts: [{ status: 503, code: "busy" }, { status: 200 }, { status: 200 }],
  });
  expect(sender.attempts).toEqual(delivery.attempts);
  requests.forEach(({ body, headers }, index) => {
    expect(verifyWebhook({ body, headers, secret: `secret-${index}` })).toEqual(event);
    expect(body).toBe(delivery.body);
    expect(headers).toMatchObject({
      "content-type": "application/json",
      "x-unpoll-event-id": event.id,
      "x-unpoll-delivery-id": delivery.deliveryId,
      "x-unpoll-timestamp": `${timestamp + 10 * index}`,
    });
  });
});

test("follows no redirect, and gives up after its attempts", async () => {
  const { url, requests } = await recorder((response) =>
    response.writeHead(307, { location: "/moved" }).end(),
  );
  const delivery = await createSender({ url, secret: SECRET, retryDelayMs: 0 }).send(events.text());
  expect([delivery.delivered, requests.length]).toEqual([false, 3]);
});

test("records a time-out and a refused connection", async () => {
  const failures = [];
  for (const url of [(await recorder(() => {})).url, `http://127.0.0.1:${await freePort()}`]) {
    const { attempts } = await createSender({
      url,
      secret: SECRET,
      timeoutMs: 300,
      maxAttempts: 1,
    }).send(events.text());
    failures.push(attempts[0].failure);
  }
  expect(failures).toEqual(["timeout", "ECONNREFUSED"]);
});

test("doubles and reorders only on request, and the same way for a seed", async () => {
  const { url } = await recorder();
  const sent = Array.from({ length: 12 }, () => events.text());
  async function order(options) {
    const sender = createSender({ url, secret: SECRET });
    await sender.sendAll(sent, options);
    return sender.attempts.map(({ eventId }) => sent.findIndex(({ id }) => id === eventId));
  }
  const disorder = { duplicates: 0.5, reorder: true, seed: 3 };
  const shuffled = await order(disorder);
  expect(await order()).toEqual([...sent.keys()]);
  expect(await order(disorder)).toEqual(shuffled);
  expect(await order({ ...disorder, seed: 4 })).not.toEqual(shuffled);
  expect(shuffled).not.toEqual(shuffled.toSorted((a, b) => a - b));
  expect([new Set(shuffled).size, shuffled.length > 12]).toEqual([12, true]);
});

test("sent concurrently, events expose a bot that answers out of order", async () => {
  async function answers(options, slowModel) {
    const answered = [];
    const secondAnswered = gate();
    async function onEvent({ data }) {
      if (data.text.body === "first") await slowModel(secondAnswered.passed);
      answered.push(data.text.body);
      if (data.text.body === "second") secondAnswered.open();
    }
    const url = await serve(unpollHandler({ secret: SECRET, onEvent }));
    const sent = [events.text("first"), events.text("second")];
    await createSender({ url, secret: SECRET }).sendAll(sent, options);
    return answered;
  }
  // However slow the model is, one at a time hides the bug.
  expect(await answers(undefined, () => sleep(200))).toEqual(["first", "second"]);
  expect(await answers({ concurrency: 2, maxGapMs: 20 }, (overtaken) => overtaken)).toEqual([
    "second",
    "first",
  ]);
});

test("keeps as many posts open as its concurrency, and no more", async () => {
  const open = [];
  let most = 0;
  const { url } = await recorder(async (response) => {
    most = Math.max(most, open.push(response));
    if (open.length !== 3) return;
    await sleep(30);
    for (const held of open.splice(0)) held.end();
  });
  const sent = Array.from({ length: 9 }, () => events.text());
  const deliveries = await createSender({ url, secret: SECRET }).sendAll(sent, { concurrency: 3 });
  expect(deliveries).toMatchObject(sent.map(({ id }) => ({ eventId: id, delivered: true })));
  expect(most).toBe(3);
});

test("draws its gaps from the seed, and leaves the seed's order alone", async () => {
  const { url } = await recorder();
  const sent = Array.from({ length: 6 }, () => events.text());
  async function play(options) {
    vi.mocked(sleep).mockClear();
    const sender = createSender({ url, secret: SECRET });
    await sender.sendAll(sent, { reorder: true, ...options });
    const order = sender.attempts.map(({ eventId }) => eventId);
    return { order, gaps: vi.mocked(sleep).mock.calls.map(([ms]) => ms) };
  }
  const { order, gaps } = await play({ maxGapMs: 20 });
  expect(new Set(gaps.filter((ms) => ms >= 0 && ms < 20)).size).toBe(5);
  expect(await play({ maxGapMs: 20 })).toEqual({ order, gaps });
  expect(await play({})).toEqual({ order, gaps: [] });
  expect((await play({ maxGapMs: 20, seed: 2 })).gaps).not.toEqual(gaps);
});

test("a secret function's error reaches the caller of a concurrent sendAll", async () => {
  const secret = () => Promise.reject(new Error("vault is sealed"));
  const sender = createSender({ url: (await recorder()).url, secret });
  const sending = sender.sendAll([events.text(), events.text()], { concurrency: Infinity });
  await expect(sending).rejects.toThrow("vault is sealed");
});

test.each([
  ["concurrency must be", [], { concurrency: 0 }],
  ["maxGapMs must be", [], { maxGapMs: -1 }],
  ["takes a list", events.text(), {}],
  ["Call the builder", [events.text], {}],
  ["await the promise", [Promise.resolve(events.text())], {}],
])("sendAll names its misuse: %s", async (message, payloads, options) => {
  const sender = createSender({ url: (await recorder()).url, secret: SECRET });
  await expect(sender.sendAll(payloads, options)).rejects.toThrow(message);
});

test.each([
  { url: "localhost:3000" },
  { retries: 1 },
  { maxAttempts: 0 },
  { secret: "" },
  { timeoutMs: 2 ** 31 },
])("refuses %o", (options) => {
  expect(() => createSender({ url: "http://127.0.0.1", secret: SECRET, ...options })).toThrow(
    new RegExp(Object.keys(options)[0], "i"),
  );
});

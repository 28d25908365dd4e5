import { text } from "node:stream/consumers";
import { verifyWebhook } from "unpoll-webhooks";
import { createSender, events } from "unpoll-webhooks/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort, SECRET, serve } from "./support/http.ts";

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

test.each([{ url: "localhost:3000" }, { retries: 1 }, { maxAttempts: 0 }, { secret: "" }])(
  "refuses %o",
  (options) => {
    expect(() => createSender({ url: "http://127.0.0.1", secret: SECRET, ...options })).toThrow(
      new RegExp(Object.keys(options)[0], "i"),
    );
  },
);

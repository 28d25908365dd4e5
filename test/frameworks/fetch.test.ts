import { getRequestListener } from "@hono/node-server";
import express from "express";
import { Hono } from "hono";
import { unpollHandler } from "unpoll-webhooks/fetch";
import { TEST_AGENT_ID } from "unpoll-webhooks/testing";
import { expect, test, vi } from "vitest";
import { forged, post, SECRET, serve, signed } from "../support/http.ts";

const requestOf = (delivery) =>
  new Request("http://localhost/webhook", { method: "POST", duplex: "half", ...delivery });
const handlerWith = (options) =>
  unpollHandler({ secret: SECRET, onEvent() {}, onError() {}, ...options });

test("verifies under Hono on Node", async () => {
  const onEvent = vi.fn();
  const handler = handlerWith({ onEvent });
  const app = new Hono().post("/webhook", (c) => handler(c.req.raw));
  const url = await serve(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const delivery = signed();
  expect((await post(url, delivery)).status).toBe(200);
  expect((await post(url, delivery)).json).toEqual({ duplicate: true });
  expect((await post(url, forged())).status).toBe(401);
  expect(onEvent).toHaveBeenCalledOnce();
});

test.each([
  ["used", (request) => request.json()],
  ["locked", (request) => request.body.getReader()],
])("names the fix for a body that is already %s", async (_state, spoil) => {
  const request = requestOf(signed());
  await spoil(request);
  const response = await handlerWith()(request);
  expect([response.status, (await response.json()).error]).toEqual([500, "raw_body_unavailable"]);
});

test("names the fix behind a Node parser, and behind a bridge that serialises again", async () => {
  const listener = getRequestListener(handlerWith(), { overrideGlobalObjects: false });
  const url = await serve(express().use(express.json(), listener));
  expect((await post(url, signed())).code).toBe("raw_body_unavailable");

  const { body, headers } = signed();
  const rebuilt = {
    body: JSON.stringify(JSON.parse(body)),
    headers: { ...headers, "content-length": body.length },
  };
  expect((await (await handlerWith()(requestOf(rebuilt))).json()).error).toBe(
    "raw_body_unavailable",
  );
});

test("stops reading an endless body at the limit", async () => {
  let pulled = 0;
  const body = new ReadableStream({
    pull(controller) {
      pulled += 100;
      controller.enqueue(new Uint8Array(100));
    },
  });
  const response = await handlerWith({ maxBodyBytes: 1000 })(
    requestOf({ headers: signed().headers, body }),
  );
  expect(response.status).toBe(413);
  expect(pulled).toBeLessThan(1500);
});

test("gives up on a body that stalls", async () => {
  vi.useFakeTimers();
  const answered = handlerWith()(
    requestOf({ headers: signed().headers, body: new ReadableStream() }),
  );
  await vi.advanceTimersByTimeAsync(11_000);
  vi.useRealTimers();
  expect((await (await answered).json()).error).toBe("request_aborted");
});

test("hands the host's second argument to resolveAgent and onEvent", async () => {
  const context = { params: { agent: "a" } };
  const [onEvent, resolveAgent] = [
    vi.fn(),
    vi.fn(() => ({ secret: SECRET, agentId: TEST_AGENT_ID })),
  ];
  const request = requestOf(signed());
  await unpollHandler({ onEvent, resolveAgent })(request, context);
  expect(resolveAgent).toHaveBeenCalledWith(request, context);
  expect(onEvent.mock.calls[0][1].context).toBe(context);
});

test("hands it to a secret function too", async () => {
  const handler = handlerWith({ secret: (_request, env) => env.SECRET });
  expect((await handler(requestOf(signed()), { SECRET })).status).toBe(200);
});

test("says what to pass when given a host's event in place of its request", async () => {
  await expect(handlerWith()({ request: requestOf(signed()) })).rejects.toThrow("event.request");
});

test.each([
  [{ status: 413 }, "body_too_large", "BODY_SIZE_LIMIT"],
  [{}, "request_aborted", "did not arrive"],
])("keeps the cause when the host breaks the body off with %o", async (fields, code, advice) => {
  const [cause, onError] = [Object.assign(new Error("from the host"), fields), vi.fn()];
  const body = new ReadableStream({ pull: (controller) => controller.error(cause) });
  await handlerWith({ onError })(requestOf({ headers: signed().headers, body }));
  expect(onError.mock.calls[0][0]).toMatchObject({
    code,
    cause,
    message: expect.stringContaining(advice),
  });
});

test("needs onEvent", () => {
  expect(() => unpollHandler({ secret: SECRET })).toThrow("onEvent");
});

// The three guards in apps with other routes. The type check compiles those apps.
import request from "supertest";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { expressApp } from "../apps/express.ts";
import { fastifyApp } from "../apps/fastify.ts";
import { koaApp } from "../apps/koa.ts";
import { forged, SECRET, serve, signed, TRICKY_TEXT } from "../support/http.ts";

async function bySupertest(listener) {
  const { origin } = new URL(await serve(listener));
  return (method, url, { headers = {}, body } = {}) =>
    request(origin)[method](url).set(headers).send(body);
}

const byInject = (app) => async (method, url, delivery) => {
  const { statusCode, body } = await app.inject({ method, url, ...delivery });
  return { status: statusCode, text: body };
};

describe.each([
  ["Express", (handle) => bySupertest(expressApp(SECRET, handle))],
  ["Fastify", (handle) => byInject(fastifyApp(handle))],
  ["Koa", (handle) => bySupertest(koaApp(SECRET, handle).callback())],
])("%s", (_name, build) => {
  async function start(handle) {
    vi.stubEnv("UNPOLL_WEBHOOK_SECRET", SECRET);
    vi.spyOn(console, "error").mockImplementation(() => {});
    return await build(handle);
  }

  test("leaves the app's other routes as they were", async () => {
    const send = await start(vi.fn());
    expect(await send("get", "/health")).toMatchObject({ status: 200, text: "ok" });
    const { text } = await send("post", "/orders/7", { body: { tea: 2 } });
    expect(JSON.parse(text)).toEqual({ id: "7", order: { tea: 2 } });
  });

  test("runs a long event until it succeeds, and no unsigned or forged one", async () => {
    const handle = vi.fn().mockRejectedValueOnce(new Error());
    const send = await start(handle);
    const event = events.text(TRICKY_TEXT.repeat(2000));
    const answers = [];
    for (const delivery of [{ body: {} }, forged(event), ...Array(3).fill(signed(event))]) {
      answers.push(await send("post", "/webhook", delivery));
    }
    expect(answers).toMatchObject([
      { status: 401 },
      { status: 401 },
      { status: 502 },
      { status: 200, text: `{"id":"${event.id}"}` },
      { status: 200, text: '{"duplicate":true}' },
    ]);
    expect(handle.mock.calls).toEqual([[event], [event]]);
  });
});

import { Agent } from "node:http";
import express from "express";
import Fastify from "fastify";
import Koa from "koa";
import * as forExpress from "unpoll-webhooks/express";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import * as forKoa from "unpoll-webhooks/koa";
import { unpollHandler } from "unpoll-webhooks/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { forged, gate, post, SECRET, serve, signed } from "../support/http.ts";

const base = { secret: SECRET, onError() {} };

const mounts = {
  "node:http": (onEvent) => {
    const webhook = unpollHandler({ ...base, onEvent });
    return [webhook, webhook];
  },
  "an Express handler": (onEvent) => {
    const webhook = forExpress.unpollWebhook({ ...base, onEvent });
    return [webhook, express().use(webhook)];
  },
  "an Express guard": (run) => {
    const webhook = forExpress.unpollWebhook(base);
    return [
      webhook,
      express().use(webhook, async (_request, response) => response.end(await run())),
    ];
  },
  "a Koa handler": (onEvent) => {
    const webhook = forKoa.unpollWebhook({ ...base, onEvent });
    return [webhook, new Koa().use(webhook).callback()];
  },
  "a Koa guard": (run) => {
    const webhook = forKoa.unpollWebhook(base);
    const app = new Koa().use(webhook).use(async (context) => {
      context.body = (await run()) ?? "";
    });
    return [webhook, app.callback()];
  },
};

/** Leaves a delivery running on a connection that was seen to stay open. */
async function holdDelivery(url, run) {
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const connectionAfter = async (delivery) =>
    (await post(url, delivery, { agent })).headers.connection;
  expect(await connectionAfter(signed())).toBe("keep-alive");
  const work = gate();
  run.mockReturnValueOnce(work.passed);
  const held = connectionAfter(signed());
  await expect.poll(() => run.mock.calls.length).toBe(2);
  return { held, finish: work.open, connectionAfter };
}

test.each(Object.entries(mounts))(
  "after drain, %s closes its connections",
  async (_name, mount) => {
    const run = vi.fn();
    const [webhook, listener] = mount(run);
    const { held, finish, connectionAfter } = await holdDelivery(await serve(listener), run);
    const drained = webhook.drain();
    finish();
    await drained;
    const seen = [await held, await connectionAfter(signed()), await connectionAfter(forged())];
    expect(seen).toEqual(["close", "close", "close"]);
  },
);

test.each(["handler", "guard"])("Fastify closes once its %s has answered", async (form) => {
  const run = vi.fn();
  const app = Fastify();
  if (form === "handler") app.register(unpollPlugin, { ...base, path: "/", onEvent: run });
  else app.register(unpollPlugin, base).post("/", async () => (await run()) ?? "");
  const { held, finish } = await holdDelivery(
    await app.listen({ port: 0, host: "127.0.0.1" }),
    run,
  );
  const closed = app.close();
  await expect.poll(() => app.server.listening).toBe(false);
  finish();
  expect(await held).toBe("close");
  await closed;
});

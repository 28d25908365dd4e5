import "reflect-metadata";
import { Controller, Module, Post, Req } from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import { FastifyAdapter } from "@nestjs/platform-fastify";
import { getUnpollEvent, unpollWebhook } from "unpoll-webhooks/express";
import { expect, onTestFinished, test, vi } from "vitest";
import { post, SECRET, signed } from "../support/http.ts";
import { expectReceiver } from "./expectations.ts";
import { recipe, serveRecipe } from "./recipes.ts";

test.each([
  ["a module's middleware, behind Nest's own parser", false],
  ["app.use, ahead of it", true],
])("NestJS with default settings: %s", async (_place, global) => {
  const run = vi.fn();
  const guard = unpollWebhook({ secret: SECRET, onError() {} });
  class Webhook {
    receive(request) {
      run(getUnpollEvent(request));
      // Nest's 201 becomes the answer; the shared expectations look for 200.
      request.res.status(200);
    }
  }
  class App {
    configure(consumer) {
      if (!global) consumer.apply(guard).forRoutes(Webhook);
    }
  }
  // Decorators as plain calls, which need no compiler setting.
  Req()(Webhook.prototype, "receive", 0);
  Post()(
    Webhook.prototype,
    "receive",
    Object.getOwnPropertyDescriptor(Webhook.prototype, "receive"),
  );
  Controller("webhook")(Webhook);
  Module({ controllers: [Webhook] })(App);

  const app = await NestFactory.create(App, { logger: false });
  if (global) app.use("/webhook", guard);
  await app.listen(0, "127.0.0.1");
  onTestFinished(() => app.close());
  const url = `${await app.getUrl()}/webhook`;
  const event = await expectReceiver((delivery) => post(url, delivery));
  expect(run.mock.calls).toEqual([[event]]);
});

test.each([
  ["Express", 0, 201],
  ["Fastify", 1, 200],
])("the docs' recipe for the %s platform", async (_platform, index, status) => {
  const handle = vi.fn();
  const url = await serveRecipe(recipe("hosts", "NestJS", index), { handle });
  const delivery = signed();
  expect((await post(url, delivery)).status).toBe(status);
  expect((await post(url, delivery)).json).toEqual({ duplicate: true });
  expect((await post(url, { ...delivery, body: "{}" })).code).toBe("signature_mismatch");
  expect(handle.mock.calls).toEqual([[JSON.parse(delivery.body)]]);
});

async function serveOnFastify(...middleware) {
  class App {}
  Module({})(App);
  const app = await NestFactory.create(App, new FastifyAdapter(), { logger: false });
  for (const each of middleware) app.use("/webhook", each);
  app.getHttpAdapter().post("/webhook", (_request, reply) => reply.send());
  await app.listen(0, "127.0.0.1");
  onTestFinished(() => app.close());
  return `${await app.getUrl()}/webhook`;
}

test("on the Fastify platform, the Express guard says what to use, and keeps no claim", async () => {
  const onError = vi.fn();
  const url = await serveOnFastify(unpollWebhook({ secret: SECRET, onError }));
  const delivery = signed();
  for (const options of [{}, { chunks: delivery.body.match(/.{1,100}/g) }]) {
    const { status, json } = await post(url, delivery, options);
    expect([status, json.message]).toEqual([500, expect.stringContaining("unpollPlugin")]);
  }
  expect(onError.mock.calls[0][0].message).toContain("unpoll-webhooks/fastify");
});

test.each([
  ["handler", { onEvent() {} }],
  ["guard with middleware that answers", {}],
])("on the Fastify platform, the Express %s still works", async (_form, options) => {
  const webhook = unpollWebhook({ secret: SECRET, onError() {}, ...options });
  const url = await serveOnFastify(webhook, (_request, response) => response.end());
  await expectReceiver((delivery) => post(url, delivery));
});

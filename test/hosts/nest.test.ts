import "reflect-metadata";
import { Controller, Module, Post, Req } from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import { getUnpollEvent, unpollWebhook } from "unpoll-webhooks/express";
import { expect, onTestFinished, test, vi } from "vitest";
import { post, SECRET } from "../support/http.ts";
import { expectReceiver } from "./expectations.ts";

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

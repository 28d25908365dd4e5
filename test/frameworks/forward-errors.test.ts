import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import express5 from "express";
import express4 from "express4";
import Fastify from "fastify";
import { Hono } from "hono";
import Koa from "koa";
import { memoryStore } from "unpoll-webhooks";
import * as forExpress from "unpoll-webhooks/express";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import * as forFetch from "unpoll-webhooks/fetch";
import * as forKoa from "unpoll-webhooks/koa";
import * as forNode from "unpoll-webhooks/node";
import { describe, expect, test, vi } from "vitest";
import { forged, post, SECRET, serve, signed } from "../support/http.ts";

// Each app's error handling calls `heard`, and answers 502.
const onExpress = (express) => (options, heard) =>
  express()
    .use(forExpress.unpollWebhook(options))
    .use((error, _request, response, _next) => response.sendStatus(heard(error)));

const hosts = {
  "Express 4": onExpress(express4),
  "Express 5": onExpress(express5),
  async Fastify(options, heard) {
    const app = Fastify().setErrorHandler((error, _request, reply) =>
      reply.code(heard(error)).send(),
    );
    await app.register(unpollPlugin, { ...options, path: "/webhook" }).ready();
    return app.server;
  },
  Koa: (options, heard) =>
    new Koa()
      .use((context, next) =>
        next().catch((error) => Object.assign(context, { status: heard(error) })),
      )
      .use(forKoa.unpollWebhook(options))
      .callback(),
  Hono(options, heard) {
    const webhook = forFetch.unpollHandler(options);
    const app = new Hono()
      .post("/webhook", (c) => webhook(c.req.raw))
      .onError((error, c) => c.body(null, heard(error)));
    return getRequestListener(app.fetch, { overrideGlobalObjects: false });
  },
};

describe.each(Object.entries(hosts))("%s", (_name, build) => {
  async function start(thrown, options) {
    const [store, order] = [memoryStore(), []];
    const release = (...args) =>
      sleep(10).then(() => order.push("released") && store.release(...args));
    const onEvent = vi.fn().mockRejectedValueOnce(thrown);
    const all = { secret: SECRET, onError() {}, onEvent, dedupe: { store: { ...store, release } } };
    const url = await serve(
      await build({ ...all, ...options }, (error) => order.push(error) && 502),
    );
    return { url, order };
  }

  test("gets onEvent's error after the claim is released, and no refusal", async () => {
    const error = new Error("model down");
    const { url, order } = await start(error, { forwardErrors: true });
    const delivery = signed();
    const statuses = [];
    for (const sent of [delivery, forged(), delivery])
      statuses.push((await post(url, sent)).status);
    expect(statuses).toEqual([502, 401, 200]);
    expect(order).toEqual(["released", error]);
  });

  test.each([undefined, "route"])("gets an error even if onEvent throws %s", async (thrown) => {
    const { url, order } = await start(thrown, { forwardErrors: true });
    expect((await post(url, signed())).status).toBe(502);
    expect(order[1]).toMatchObject({ code: "handler_failed" });
  });

  test("hears nothing by default", async () => {
    const { url, order } = await start(new Error());
    expect([(await post(url, signed())).status, order]).toEqual([500, ["released"]]);
  });
});

test("node:http refuses the option", () => {
  const options = { secret: SECRET, onEvent() {}, forwardErrors: true };
  expect(() => forNode.unpollHandler(options)).toThrow("Pass onError instead");
});

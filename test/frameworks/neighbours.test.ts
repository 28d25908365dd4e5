// The webhook among the plugins that real apps have.
import { AsyncLocalStorage } from "node:async_hooks";
import { gunzipSync } from "node:zlib";
import fastifyCompress from "@fastify/compress";
import fastifyRateLimit from "@fastify/rate-limit";
import { fastifyRequestContext, requestContext } from "@fastify/request-context";
import compression from "compression";
import express from "express";
import { rateLimit } from "express-rate-limit";
import Fastify from "fastify";
import fastifyRawBody from "fastify-raw-body";
import Fastify50 from "fastify50";
import Koa from "koa";
import { koaBody } from "koa-body";
import koaCompress from "koa-compress";
import koaRateLimit from "koa-ratelimit";
import * as forExpress from "unpoll-webhooks/express";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import * as forKoa from "unpoll-webhooks/koa";
import { describe, expect, test } from "vitest";
import { forged, post, SECRET, serve, signed } from "../support/http.ts";

const LIMIT = 4;

// Each lets LIMIT requests in, compresses every answer, and calls `run(rawBody, requestId)`.

function onExpress(options, run) {
  const storage = new AsyncLocalStorage();
  const verify = (request, _response, rawBody) => Object.assign(request, { rawBody });
  const work = (request) => run(request.rawBody, storage.getStore());
  return express()
    .use(rateLimit({ limit: LIMIT }), compression({ threshold: 0 }), express.json({ verify }))
    .use((request, _response, next) => storage.run(request.headers["x-request"], next))
    .use(forExpress.unpollWebhook(options(work)), (request, response) => {
      work(request);
      response.json({ ok: true });
    });
}

function onKoa(options, run) {
  const app = new Koa({ asyncLocalStorage: true });
  const work = (context) => run(context.request.rawBody, app.currentContext.get("x-request"));
  return app
    .use(koaRateLimit({ driver: "memory", db: new Map(), max: LIMIT }))
    .use(koaCompress({ threshold: 0 }))
    .use(koaBody({ includeUnparsed: true }))
    .use(forKoa.unpollWebhook(options(work)))
    .use((context) => {
      work(context);
      context.body = { ok: true };
    })
    .callback();
}

const onFastify = (create, rawBodyOptions) => async (options, run) => {
  const app = create();
  await app.register(fastifyRateLimit, { max: LIMIT });
  await app.register(fastifyCompress, { threshold: 0 });
  await app.register(fastifyRawBody, rawBodyOptions);
  await app.register(fastifyRequestContext, {
    defaultStoreValues: (request) => ({ id: request.headers["x-request"] }),
  });
  const work = (request) => run(request.rawBody, requestContext.get("id"));
  const given = options(work);
  if (given.onEvent) app.register(unpollPlugin, { ...given, path: "/webhook" });
  else
    app
      .register(unpollPlugin, given)
      .post("/webhook", async (request) => ({ ok: !!work(request) }));
  await app.ready();
  return app.server;
};

describe.each([
  ["Express", onExpress],
  ["Koa", onKoa],
  ["Fastify", onFastify(Fastify, {})],
  ["Fastify with a Buffer for rawBody", onFastify(Fastify, { encoding: false })],
  ["Fastify 5.0", onFastify(Fastify50, {})],
])("%s", (_name, build) => {
  test.each(["handler", "guard"])(
    "as a %s, beside a raw body, compression, a rate limit and a request context",
    async (form) => {
      const runs = [];
      const options = (work) => ({
        secret: SECRET,
        onError() {},
        ...(form === "handler" && { onEvent: (_event, { request }) => work(request) }),
      });
      const url = await serve(await build(options, (raw, id) => runs.push([`${raw}`, id])));
      const [first, second] = [signed(), signed()];
      const answers = [];
      for (const [id, { body, headers }] of [first, first, forged(), second, signed()].entries()) {
        const asked = { ...headers, "accept-encoding": "gzip", "x-request": `r${id}` };
        answers.push(await post(url, { body, headers: asked }));
      }

      expect(answers.map(({ status }) => status)).toEqual([200, 200, 401, 200, 429]);
      expect(`${gunzipSync(answers[1].bytes)}`).toBe('{"duplicate":true}');
      expect(runs).toEqual([
        [first.body, "r0"],
        [second.body, "r3"],
      ]);
    },
  );
});

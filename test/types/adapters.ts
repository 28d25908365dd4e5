import Router from "@koa/router";
import express, { type Request } from "express";
import Fastify, { type FastifyRequest } from "fastify";
import { Cluster, Redis } from "ioredis";
import type { Context } from "koa";
import Database from "libsql";
import { createCluster } from "redis";
import { routeEvents, type UnpollEvent } from "unpoll-webhooks";
import * as forExpress from "unpoll-webhooks/express";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import { unpollHandler } from "unpoll-webhooks/fetch";
import * as forKoa from "unpoll-webhooks/koa";
import { redisStore } from "unpoll-webhooks/redis";
import { sqliteStore } from "unpoll-webhooks/sqlite";
import { events, signDelivery } from "unpoll-webhooks/testing";
import { expectTypeOf } from "vitest";

express().post("/:agent", forExpress.unpollWebhook("secret"), (req) => {
  expectTypeOf(req.unpollEvent).toEqualTypeOf<UnpollEvent | undefined>();
  expectTypeOf(forExpress.getUnpollEvent(req)).toEqualTypeOf<UnpollEvent>();
  expectTypeOf(req.params.agent).toEqualTypeOf<string>();
});
express().use(forExpress.unpollWebhook("secret"));
forExpress.unpollWebhook({
  onEvent: routeEvents({
    text: (_event, { request }) => expectTypeOf(request).toEqualTypeOf<Request>(),
  }),
});
// @ts-expect-error no such option
forExpress.unpollWebhook({ tolerance: 5 });

Fastify()
  .register(unpollPlugin)
  .register(unpollPlugin, {
    path: "/webhook",
    prefix: "/hooks",
    onEvent: (_event, { request }) => expectTypeOf(request).toEqualTypeOf<FastifyRequest>(),
  })
  .post("/", { config: { unpoll: false } }, (request) => {
    expectTypeOf(request.unpollEvent).toEqualTypeOf<UnpollEvent | undefined>();
  })
  .inject({ method: "POST", url: "/", ...signDelivery(events.text()) });
Fastify()
  .register(unpollPlugin, {
    path: "/webhook/:name",
    resolveAgent: ({ params }) =>
      void expectTypeOf(params.name).toEqualTypeOf<string | undefined>(),
    onInvalidEvent: (body, { request }) => {
      expectTypeOf(body.data).toEqualTypeOf<unknown>();
      expectTypeOf(request).toEqualTypeOf<FastifyRequest>();
    },
  })
  .register(unpollPlugin, { secret: (request: FastifyRequest) => request.url });
Fastify({ http2: true }).register(unpollPlugin);

new Router().post("/", forKoa.unpollWebhook("secret"), (ctx) => {
  expectTypeOf(ctx.state.unpollEvent).toEqualTypeOf<UnpollEvent | undefined>();
});
forKoa.unpollWebhook({
  onEvent: (_event, { request }) => expectTypeOf(request).toEqualTypeOf<Context>(),
});

const handler = unpollHandler<{ params: { agent: string } }>({
  onEvent: (_event, { context }) => expectTypeOf(context.params.agent).toEqualTypeOf<string>(),
});
// @ts-expect-error this handler needs its context
handler(new Request("http://localhost"));
// @ts-expect-error onEvent is required
unpollHandler({ secret: "secret" });
fetch("http://localhost", { method: "POST", ...signDelivery(new Uint8Array()) });

for (const client of [new Redis(), new Cluster([]), createCluster({ rootNodes: [] })])
  redisStore(client);
sqliteStore(new Database(":memory:"));

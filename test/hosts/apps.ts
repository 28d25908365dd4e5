import { setTimeout as sleep } from "node:timers/promises";
import { bodyParser } from "@koa/bodyparser";
import express5 from "express";
import express4 from "express4";
import Fastify from "fastify";
import Koa from "koa";
import * as forExpress from "unpoll-webhooks/express";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import * as forKoa from "unpoll-webhooks/koa";
import { SECRET } from "../support/http.ts";

// Each builds an app as a plain (request, response) function, with `before` ahead of the webhook.

const onExpress = (express) => (before, options, route) => {
  const app = express().set("env", "test");
  if (before === "a parser") app.use(express.json());
  if (before === "a wait") app.use((_req, _res, next) => sleep(5).then(next));
  return app.use(forExpress.unpollWebhook(options), (req, res) => {
    route(req.unpollEvent);
    res.end();
  });
};

function onKoa(before, options, route) {
  const app = Object.assign(new Koa(), { silent: true });
  if (before === "a parser") app.use(bodyParser());
  if (before === "a wait") app.use((_ctx, next) => sleep(5).then(next));
  app.use(forKoa.unpollWebhook(options)).use((ctx) => {
    route(ctx.state.unpollEvent);
    ctx.status = 200;
  });
  return app.callback();
}

async function onFastify(before, options, route) {
  const app = Fastify();
  if (before === "a parser")
    app.addContentTypeParser("application/json", { parseAs: "string" }, async (_request, text) =>
      JSON.parse(text),
    );
  if (before === "a wait") app.addHook("onRequest", () => sleep(5));
  if (options.onEvent) app.register(unpollPlugin, { ...options, path: "/webhook" });
  else
    app
      .register(unpollPlugin, options)
      .post("/webhook", async (request) => void route(request.unpollEvent));
  await app.ready();
  return (request, response) => app.routing(request, response);
}

const builders = {
  "Express 4": onExpress(express4),
  "Express 5": onExpress(express5),
  Fastify: onFastify,
  Koa: onKoa,
};

export const apps = Object.entries(builders).flatMap(([framework, builder]) =>
  ["guard", "handler"].flatMap((form) =>
    ["nothing", "a parser", "a wait"].map((before) => ({
      framework,
      form,
      before,
      build(run, options = {}) {
        const onEvent = form === "handler" ? { onEvent: (event) => run(event) } : {};
        return builder(before, { secret: SECRET, onError() {}, ...onEvent, ...options }, run);
      },
    })),
  ),
);

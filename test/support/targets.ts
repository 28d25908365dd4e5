import { getRequestListener } from "@hono/node-server";
import express5 from "express";
import express4 from "express4";
import Fastify from "fastify";
import Fastify50 from "fastify50";
import Koa3 from "koa";
import Koa2 from "koa2";
import * as forExpress from "unpoll-webhooks/express";
import * as forFastify from "unpoll-webhooks/fastify";
import * as forFetch from "unpoll-webhooks/fetch";
import * as forKoa from "unpoll-webhooks/koa";
import * as forNode from "unpoll-webhooks/node";
import { SECRET, serve } from "./http.ts";

// Each mounts the webhook between `before` and `after`. `run` is the user's code: `onEvent` if
// that is among the options, else the guarded route.

const onExpress = (express) => (options, run, before, after) => {
  const webhook = forExpress.unpollWebhook(options);
  const app = express().use(...before, webhook, ...after);
  app.use((req, res, next) => {
    Promise.resolve(run(forExpress.getUnpollEvent(req), req.body)).then(() => res.end(), next);
  });
  app.use((_error, _req, res, _next) => res.sendStatus(500));
  return { server: app, drain: webhook.drain };
};

const onKoa = (Koa) => (options, run, before, after) => {
  const webhook = forKoa.unpollWebhook(options);
  const app = new Koa();
  app.silent = true;
  for (const middleware of [...before, webhook, ...after]) app.use(middleware);
  app.use(async (ctx) => {
    await run(forKoa.getUnpollEvent(ctx), ctx.request.body);
    ctx.status = 200;
  });
  return { server: app.callback(), drain: webhook.drain };
};

const onFastify = (create) => async (options, run, before, after) => {
  const app = create();
  for (const hook of before) app.addHook("onRequest", hook);
  app.register(
    forFastify.unpollPlugin,
    options.onEvent ? { ...options, path: "/webhook" } : options,
  );
  for (const hook of after) app.addHook("preHandler", hook);
  if (!options.onEvent) {
    app.all("/webhook", async (request) => {
      await run(forFastify.getUnpollEvent(request), request.body);
    });
  }
  await app.ready();
  return { server: app.server, drain: () => app.close() };
};

function onNode(options) {
  const handler = forNode.unpollHandler(options);
  return { server: handler, drain: handler.drain };
}

function onFetch(options) {
  const handler = forFetch.unpollHandler(options);
  return {
    server: getRequestListener(handler, { overrideGlobalObjects: false }),
    drain: handler.drain,
  };
}

// `step` turns a function of Node's request into that framework's async middleware.
const expressStep = (step) => (req, _res, next) =>
  Promise.resolve(step(req)).then(() => next(), next);
const koaStep = (step) => async (ctx, next) => {
  await step(ctx.req);
  await next();
};
const fastifyStep = (step) => async (request) => void (await step(request.raw));

const frameworks = [
  {
    name: "Express 4",
    family: "express",
    library: express4,
    mount: onExpress(express4),
    step: expressStep,
  },
  {
    name: "Express 5",
    family: "express",
    library: express5,
    mount: onExpress(express5),
    step: expressStep,
  },
  { name: "Fastify 5.0", family: "fastify", mount: onFastify(Fastify50), step: fastifyStep },
  { name: "Fastify 5", family: "fastify", mount: onFastify(Fastify), step: fastifyStep },
  { name: "Koa 2", family: "koa", library: Koa2, mount: onKoa(Koa2), step: koaStep },
  { name: "Koa 3", family: "koa", library: Koa3, mount: onKoa(Koa3), step: koaStep },
];

function target(framework, form) {
  /** Starts a receiver that records the user's code's calls, errors and outcomes. */
  async function start({ work = () => {}, before = [], after = [], ...given } = {}) {
    const seen = { calls: [], extras: [], errors: [], outcomes: [] };
    const run = (event, extra) => {
      seen.calls.push(event);
      seen.extras.push(extra);
      return work(event);
    };
    const options = {
      ...(given.resolveAgent ? {} : { secret: SECRET }),
      onError: (error, info) => seen.errors.push({ error, code: error.code, ...info }),
      onOutcome: (outcome) => seen.outcomes.push(outcome),
      ...(form === "handler" ? { onEvent: run } : {}),
      ...given,
    };
    const { server, drain } = await framework.mount(options, run, before, after);
    const listener = typeof server === "function" ? server : server.listeners("request")[0];
    return { ...seen, drain, listener, url: await serve(server) };
  }
  return { ...framework, form, start, title: `${framework.name} ${form}` };
}

export const frameworkTargets = frameworks.flatMap((f) => [
  target(f, "guard"),
  target(f, "handler"),
]);

export const targets = [
  ...frameworkTargets,
  target({ name: "node:http", family: "node", mount: onNode }, "handler"),
  target({ name: "fetch", family: "fetch", mount: onFetch }, "handler"),
];

export const targetsOf = (...families) => targets.filter(({ family }) => families.includes(family));

// The app's own time-out answers before the guard, or its route, has finished.
import { scheduler } from "node:timers/promises";
import express from "express";
import Fastify from "fastify";
import Fastify50 from "fastify50";
import Koa from "koa";
import Koa2 from "koa2";
import { memoryStore } from "unpoll-webhooks";
import * as forExpress from "unpoll-webhooks/express";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import * as forKoa from "unpoll-webhooks/koa";
import { describe, expect, test, vi } from "vitest";
import { gate, post, postAndHold, SECRET, serve, signed } from "../support/http.ts";

const onExpress = (options, timedOut, route) =>
  express()
    .use((_request, response, next) => {
      timedOut()?.then(() => response.sendStatus(503));
      next();
    })
    .use(forExpress.unpollWebhook(options), (_request, response) => {
      route();
      response.end();
    });

const onKoa = (options, timedOut, route) =>
  new Koa()
    .use((context, next) => {
      const late = timedOut()?.then(() => Object.assign(context, { status: 503 }));
      return late ? Promise.race([late, next()]) : next();
    })
    .use(forKoa.unpollWebhook(options))
    .use((context) => {
      route();
      context.status = 200;
    })
    .callback();

test.each([
  ["Express", onExpress],
  ["Koa", onKoa],
])("%s: a guard leaves an event that the app has refused to the retry", async (_name, build) => {
  const [asked, replied, ended, route, memory] = [gate(), gate(), gate(), vi.fn(), memoryStore()];
  async function claim(key, owner, leaseMs) {
    asked.open();
    await replied.passed;
    return memory.claim(key, owner, leaseMs);
  }
  const options = {
    secret: SECRET,
    dedupe: { store: { ...memory, claim } },
    onOutcome: ended.open,
  };
  const url = await serve(build(options, vi.fn().mockReturnValueOnce(asked.passed), route));
  const delivery = signed();

  expect((await post(url, delivery)).status).toBe(503);
  replied.open();
  expect(await ended.passed).toMatchObject({ outcome: "failed", status: 503 });
  expect((await post(url, delivery)).status).toBe(200);
  expect(route).toHaveBeenCalledOnce();
});

// Each host answers 503 when `timedOut()` resolves. `work` is the slow part of its route.

const koaHost = (Framework) => async (options, timedOut, route) =>
  Object.assign(new Framework(), { silent: true })
    .use((context, next) => {
      const late = timedOut()?.then(() => Object.assign(context, { status: 503, body: "slow" }));
      return late ? Promise.race([late, next()]) : next();
    })
    .use(forKoa.unpollWebhook(options))
    .use(route)
    .callback();

const fastifyHost = (create) => async (options, timedOut, route) => {
  const app = create().addHook("onRequest", async (_request, reply) => {
    timedOut()?.then(() => reply.code(503).send("slow"));
  });
  await app.register(unpollPlugin, options).post("/webhook", route).ready();
  return app.server;
};

/** A Koa route that does `before`, the work and `after`. */
const koaRoute = (after, before) => (work) => async (context) => {
  before?.(context);
  await work();
  after(context);
};
const sets = (fields) => (context) => void Object.assign(context, fields);

const koaRoutes = [
  ["sets a status", "handled", koaRoute(sets({ status: 204 }))],
  ["sets a body", "handled", koaRoute(sets({ body: { ok: true } }))],
  ["sets an error status", "failed", koaRoute(sets({ status: 503, body: "no" }))],
  ["had set an error status", "failed", koaRoute(sets({ body: "no" }), sets({ status: 503 }))],
  ["sets nothing", "failed", koaRoute(() => {})],
  ["throws", "failed", koaRoute((context) => context.throw(500), sets({ status: 200 }))],
];

const fastifyRoute = (after, before) => (work) => async (_request, reply) => {
  before?.(reply);
  await work();
  return after(reply);
};

const fastifyRoutes = [
  ["returns nothing", "handled", (work) => async (_request) => void (await work())],
  ["returns a body", "handled", fastifyRoute(() => ({ ok: true }))],
  ["sends a body", "handled", fastifyRoute((reply) => reply.send("ok"))],
  ["sets a status", "handled", fastifyRoute((reply) => void reply.code(204))],
  ["sends an error status", "failed", fastifyRoute((reply) => reply.code(503).send("no"))],
  [
    "had set an error status",
    "failed",
    fastifyRoute(
      () => "no",
      (reply) => reply.code(503),
    ),
  ],
  ["sends an error", "failed", fastifyRoute((reply) => reply.send(new Error()))],
  ["returns an error", "failed", (work) => (_request) => work().then(() => new Error())],
  ["returns a failed Response", "failed", fastifyRoute(() => new Response("", { status: 500 }))],
  ["throws", "failed", (work) => (_request) => work().then(() => Promise.reject(new Error()))],
];

async function start(host, makeRoute) {
  const [entered, timeout, finished, outcomes] = [gate(), gate(), gate(), []];
  const work = vi
    .fn(async () => {})
    .mockImplementationOnce(() => {
      entered.open();
      return finished.passed;
    });
  const options = { secret: SECRET, onError() {}, onOutcome: (told) => outcomes.push(told) };
  const url = await serve(
    await host(options, vi.fn().mockReturnValueOnce(timeout.passed), makeRoute(work)),
  );
  const delivery = signed();

  /** Retries twice while the route runs, and once after it. */
  async function expectOutcome(outcome) {
    for (let retry = 0; retry < 2; retry++) {
      expect((await post(url, delivery)).code).toBe("event_in_progress");
    }
    finished.open();
    await expect.poll(() => outcomes[2]?.outcome).toBe(outcome);
    const { json } = await post(url, delivery);
    expect([json?.duplicate, work.mock.calls.length]).toEqual(
      outcome === "handled" ? [true, 1] : [undefined, 2],
    );
  }
  // A turn of the event loop, as lies between the start of any route and its time-out.
  const running = entered.passed.then(() => scheduler.yield());
  return { url, delivery, running, timeout, expectOutcome };
}

describe.each([
  ["Koa 2", koaHost(Koa2), koaRoutes],
  ["Koa 3", koaHost(Koa), koaRoutes],
  ["Fastify 5.0", fastifyHost(Fastify50), fastifyRoutes],
  ["Fastify 5", fastifyHost(Fastify), fastifyRoutes],
])("%s", (_name, host, routes) => {
  test.each(routes)("a route that runs on and %s counts as %s", async (_what, outcome, route) => {
    const { url, delivery, running, timeout, expectOutcome } = await start(host, route);
    const first = post(url, delivery);
    await running;
    timeout.open();
    expect(await first).toMatchObject({ status: 503, text: "slow" });
    await expectOutcome(outcome);
  });

  test("so does one whose sender had hung up before the time-out", async () => {
    const { url, delivery, running, timeout, expectOutcome } = await start(host, routes[0][2]);
    const hangUp = await postAndHold(url, delivery);
    await running;
    await hangUp();
    timeout.open();
    await expectOutcome("handled");
  });
});

test("a Fastify route's own 503 is no time-out, though the route runs on", async () => {
  const route = (work) => async (_request, reply) => {
    await scheduler.yield();
    reply.code(503).send("busy");
    await work();
  };
  const { url, delivery, expectOutcome } = await start(fastifyHost(Fastify), route);
  expect((await post(url, delivery)).text).toBe("busy");
  await expectOutcome("failed");
});

test("nor is that of a Fastify route that forgets to return after it", async () => {
  const onOutcome = vi.fn();
  const app = Fastify().register(unpollPlugin, { secret: SECRET, onOutcome });
  app.post("/webhook", async (_request, reply) => {
    await scheduler.yield();
    reply.code(500).send();
    return { ok: true };
  });
  await app.inject({ method: "POST", url: "/webhook", ...signed() });
  await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome: "failed" }]]);
});

test("a route runs once behind Fastify's handlerTimeout", async () => {
  const [work, ended] = [gate(), gate()];
  const app = Fastify({ handlerTimeout: 200 });
  app.register(unpollPlugin, {
    secret: SECRET,
    onError() {},
    onOutcome: ({ code }) => code || ended.open(),
  });
  const route = vi.fn(() => work.passed);
  app.post("/webhook", async () => route());
  const delivery = signed();
  const send = async () =>
    (await app.inject({ method: "POST", url: "/webhook", ...delivery })).json();
  expect((await send()).code).toBe("FST_ERR_HANDLER_TIMEOUT");
  expect([(await send()).error, (await send()).error]).toEqual(Array(2).fill("event_in_progress"));
  await scheduler.yield();
  work.open("done");
  await ended.passed;
  expect([await send(), route.mock.calls.length]).toEqual([{ duplicate: true }, 1]);
});

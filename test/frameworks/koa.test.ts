import { setTimeout as sleep } from "node:timers/promises";
import Router from "@koa/router";
import Koa3 from "koa";
import { koaBody } from "koa-body";
import Koa2 from "koa2";
import { getUnpollEvent, unpollWebhook } from "unpoll-webhooks/koa";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { gate, post, postAndHold, SECRET, serve, signed } from "../support/http.ts";

describe.each([
  ["Koa 2", Koa2],
  ["Koa 3", Koa3],
])("%s", (_name, Koa) => {
  const start = (...stack) =>
    serve(
      stack
        .reduce(
          (app, middleware) => app.use(middleware),
          Object.assign(new Koa(), { silent: true }),
        )
        .callback(),
    );
  const succeed = (ctx) => {
    ctx.status = 200;
  };

  test("unpollWebhook(secret) on a route sets ctx.state.unpollEvent", async () => {
    const router = new Router().post("/webhook", unpollWebhook(SECRET), (ctx) => {
      ctx.body = ctx.state.unpollEvent;
    });
    const event = events.text();
    expect((await post(await start(router.routes()), signed(event))).json).toEqual(event);
  });

  test("ctx.is tells the route the truth, while koa-body mounted later skips the request", async () => {
    const url = await start(unpollWebhook(SECRET), koaBody({ jsonLimit: 10 }), (ctx) => {
      ctx.body = [
        ctx.is("json"),
        ctx.is("html", "application/*"),
        ctx.is("html", "json"),
        ctx.is("html"),
        ctx.is(),
      ];
    });
    expect((await post(url, signed())).json).toEqual([
      "json",
      "application/json",
      "json",
      false,
      "application/json",
    ]);
  });

  test.each(["json", "application/json", "*/*"])(
    "koa-body mounted later skips the request when its jsonTypes are [%s]",
    async (type) => {
      const url = await start(unpollWebhook(SECRET), koaBody({ jsonTypes: [type] }), succeed);
      expect((await post(url, signed())).status).toBe(200);
    },
  );

  test("runs again when outer middleware turns success into a 500", async () => {
    const route = vi.fn(succeed);
    const commit = vi.fn().mockRejectedValueOnce(new Error());
    const url = await start((_ctx, next) => next().then(commit), unpollWebhook(SECRET), route);
    const delivery = signed();
    expect([(await post(url, delivery)).status, (await post(url, delivery)).status]).toEqual([
      500, 200,
    ]);
    expect(route).toHaveBeenCalledTimes(2);
  });

  test.each([
    ["sets no status", () => {}, "failed", 404],
    [
      "answers by itself later",
      (ctx) => {
        ctx.respond = false;
        sleep(20).then(() => ctx.res.writeHead(201).end());
      },
      "handled",
      201,
    ],
  ])("after a hang-up, judges a route that %s", async (_case, finish, outcome, status) => {
    const [entered, work, onOutcome] = [gate(), gate(), vi.fn()];
    const url = await start(unpollWebhook({ secret: SECRET, onOutcome }), async (ctx) => {
      entered.open();
      await work.passed;
      finish(ctx);
    });
    const hangUp = await postAndHold(url, signed());
    await entered.passed;
    await hangUp();
    work.open();
    await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome, status }]]);
  });

  test("settles when the sender hangs up after the route, during outer middleware", async () => {
    const [routed, outer, onOutcome] = [gate(), gate(), vi.fn()];
    const url = await start(
      (_ctx, next) =>
        next()
          .then(routed.open)
          .then(() => outer.passed),
      unpollWebhook({ secret: SECRET, onOutcome }),
      succeed,
    );
    const hangUp = await postAndHold(url, signed());
    await routed.passed;
    await hangUp();
    outer.open();
    await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome: "handled" }]]);
  });

  test("a second mount reuses the request's claim", async () => {
    const guard = unpollWebhook(SECRET);
    const route = vi.fn(succeed);
    const url = await start(guard, guard, route);
    const delivery = signed();
    expect((await post(url, delivery)).status).toBe(200);
    expect((await post(url, delivery)).json).toEqual({ duplicate: true });
    expect(route).toHaveBeenCalledOnce();
  });
});

test("getUnpollEvent throws on an unguarded route", () => {
  expect(() => getUnpollEvent({ state: {} })).toThrow("Mount the guard");
});

// The app's own time-out answers while the guard still waits for its store.
import express from "express";
import Koa from "koa";
import { memoryStore } from "unpoll-webhooks";
import * as forExpress from "unpoll-webhooks/express";
import * as forKoa from "unpoll-webhooks/koa";
import { expect, test, vi } from "vitest";
import { gate, post, SECRET, serve, signed } from "../support/http.ts";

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

import express from "express";
import Fastify from "fastify";
import Koa from "koa";
import * as forExpress from "unpoll-webhooks/express";
import * as forFetch from "unpoll-webhooks/fetch";
import * as forKoa from "unpoll-webhooks/koa";
import * as forNode from "unpoll-webhooks/node";
import { expect, test, vi } from "vitest";
import { post, SECRET, serve, signed } from "../support/http.ts";

const options = { secret: SECRET, onEvent() {}, onError() {} };
const ADVICE = "does not fit the host";
const signedRequest = () => new Request("http://127.0.0.1/", { method: "POST", ...signed() });

test.each([
  ["/express", () => forExpress.unpollWebhook(options)],
  ["/node", () => forNode.unpollHandler(options)],
  ["/koa", () => forKoa.unpollWebhook(options)],
])(
  "%s names the entries when it is given a Request, or is a Fastify route",
  async (_entry, build) => {
    await expect(async () => build()(signedRequest(), {})).rejects.toThrow(ADVICE);
    const answer = await Fastify()
      .post("/", build())
      .inject({ method: "POST", url: "/", ...signed() });
    expect([answer.statusCode, answer.json().message]).toEqual([
      500,
      expect.stringContaining(ADVICE),
    ]);
  },
);

test("so does /express in Koa", async () => {
  const heard = vi.fn();
  const app = new Koa().use(forExpress.unpollWebhook(options)).on("error", heard);
  expect((await post(await serve(app.callback()), signed())).status).toBe(500);
  expect(heard.mock.calls[0][0].message).toContain(ADVICE);
});

test("so does /koa in Express", async () => {
  const app = express().set("env", "test").use(forKoa.unpollWebhook(options));
  const { status, text } = await post(await serve(app), signed());
  expect([status, text]).toEqual([500, expect.stringContaining(ADVICE)]);
});

test("an error that has nowhere to be forwarded gets the usual answer", async () => {
  const onEvent = () => Promise.reject(new Error("No model"));
  const url = await serve(forExpress.unpollWebhook({ ...options, onEvent, forwardErrors: true }));
  expect(await post(url, signed())).toMatchObject({ status: 500, code: "handler_failed" });
});

test("/fetch gives advice that fits a Request whose body was read", async () => {
  const request = signedRequest();
  await request.json();
  const response = await forFetch.unpollHandler(options)(request);
  expect((await response.json()).message).toContain("request.clone()");
});

import { setTimeout as sleep } from "node:timers/promises";
import serverlessExpress from "@codegenie/serverless-express";

import serverlessHttp from "serverless-http";
import { memoryStore } from "unpoll-webhooks";

import { describe, expect, test, vi } from "vitest";
import { signed } from "../support/http.ts";
import { apps } from "./apps.ts";
import { expectReceiver } from "./expectations.ts";
import { importRecipe, recipe } from "./recipes.ts";

const formats = {
  "REST API": (headers) => ({
    httpMethod: "POST",
    path: "/webhook",
    headers,
    multiValueHeaders: Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [name, [value]]),
    ),
    requestContext: { stage: "prod", identity: {} },
  }),
  "function URL": (headers) => ({
    version: "2.0",
    rawPath: "/webhook",
    rawQueryString: "",
    headers,
    requestContext: { http: { method: "POST", path: "/webhook" } },
  }),
};

const invoker =
  (handler, format = "function URL", encoding = "utf8") =>
  async ({ body, headers }) => {
    const event = {
      ...formats[format]({ ...headers }),
      body: Buffer.from(body).toString(encoding),
      isBase64Encoded: encoding === "base64",
    };
    const result = await handler(event, {});
    return { status: result.statusCode, text: result.body };
  };

describe.each([
  ["serverless-http", (app) => serverlessHttp(app)],
  ["serverless-express", (app) => serverlessExpress({ app })],
])("%s", (_host, wrap) => {
  describe.each(apps)("$framework $form after $before", ({ build, form }) => {
    test.each(
      Object.keys(formats).flatMap((format) => [
        [format, "utf8"],
        [format, "base64"],
      ]),
    )("%s, %s", async (format, encoding) => {
      const run = vi.fn();
      const event = await expectReceiver(invoker(wrap(await build(run)), format, encoding));
      expect(run.mock.calls).toEqual([[event]]);
    });

    test.runIf(form === "handler")("settles before the invocation returns", async () => {
      const completed = vi.fn();
      const store = { ...memoryStore(), complete: () => sleep(20).then(completed) };
      await invoker(wrap(await build(() => {}, { dedupe: { store } })))(signed());
      expect(completed).toHaveBeenCalledOnce();
    });
  });
});

describe.each([
  ["bare handler", 0],
  ["wrapped app", 1],
])("the docs' %s", (_name, index) => {
  test.each(
    Object.keys(formats).flatMap((format) => [
      [format, "utf8"],
      [format, "base64"],
    ]),
  )("%s, %s", async (format, encoding) => {
    const handle = vi.fn();
    const code = recipe("hosts", "AWS Lambda", index);
    const { handler } = await importRecipe(code, { handle, store: memoryStore() });
    const event = await expectReceiver(invoker(handler, format, encoding));
    expect(handle.mock.calls.map(([given]) => given)).toEqual([event]);
  });
});

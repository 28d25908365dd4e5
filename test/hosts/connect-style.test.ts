import connect from "connect";
import { createApp, eventHandler, fromNodeMiddleware, readBody, toNodeListener } from "h3";
import { unpollWebhook } from "unpoll-webhooks/express";
import { expect, test, vi } from "vitest";
import { post, SECRET, serve } from "../support/http.ts";
import { expectReceiver } from "./expectations.ts";
import { importRecipe, recipe } from "./recipes.ts";

const guard = () => unpollWebhook({ secret: SECRET, onError() {} });

const hosts = {
  async "the docs' recipe for h3"(run) {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const { app } = await importRecipe(recipe("hosts", "h3"), {
      handle: (event) => run(event),
    });
    return toNodeListener(app);
  },
  "the Express guard in h3": (run) =>
    toNodeListener(
      createApp()
        .use(fromNodeMiddleware(guard()))
        .use(eventHandler(async (event) => run(await readBody(event)) ?? "")),
    ),
  "the Express guard in Connect, beside a request logger": (run) =>
    connect()
      .use((request, _response, next) => next(void Object.assign(request, { log: console })))
      .use(guard())
      .use((request, response) => {
        request.on("data", () => {});
        run(request.unpollEvent);
        setImmediate(() => response.end());
      }),
};

test.each(Object.entries(hosts))("%s", async (_name, build) => {
  const run = vi.fn();
  const url = await serve(await build(run));
  const event = await expectReceiver((delivery) => post(url, delivery));
  expect(run.mock.calls).toEqual([[event]]);
});

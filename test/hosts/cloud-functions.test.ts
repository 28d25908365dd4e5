import { http } from "@google-cloud/functions-framework";
import { getTestServer } from "@google-cloud/functions-framework/testing";
import { describe, expect, test, vi } from "vitest";
import { post, serve, signed } from "../support/http.ts";
import { apps } from "./apps.ts";
import { expectReceiver } from "./expectations.ts";

function deploy(app, prepare = () => {}) {
  http("webhook", (request, response) => {
    // An app that is built on first use has no recording of that request, so rawBody must do.
    request[Symbol.for("unpoll-webhooks.recording")]?.stop();
    prepare(request);
    app(request, response);
  });
  return serve(getTestServer("webhook"));
}

describe.each(apps)("$framework $form after $before", ({ build, framework, before }) => {
  // The host has read the stream, and these parsers fail on that with or without the webhook.
  const parserFails = before === "a parser" && ["Express 4", "Koa"].includes(framework);

  test(parserFails ? "is never reached" : "verifies", async () => {
    const [run, onOutcome] = [vi.fn(), vi.fn()];
    const url = await deploy(await build(run, { onOutcome }));
    if (parserFails) {
      // @koa/bodyparser says 499 if the stream has closed by then, as it has on Node 26.
      expect([499, 500]).toContain((await post(url, signed())).status);
      expect(onOutcome).not.toHaveBeenCalled();
    } else {
      const event = await expectReceiver((delivery) => post(url, delivery));
      expect(run.mock.calls).toEqual([[event]]);
    }
  });

  test.runIf(before === "nothing")("names the fix at once if the bytes were not kept", async () => {
    const url = await deploy(await build(vi.fn()), (request) => delete request.rawBody);
    expect(await post(url, signed())).toMatchObject({
      status: 500,
      json: { error: "raw_body_unavailable", message: expect.stringContaining("in rawBody") },
    });
  });
});

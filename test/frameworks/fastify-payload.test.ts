// A later `preParsing` hook can put anything in place of the body.
import { PassThrough, Readable } from "node:stream";
import Fastify from "fastify";
import Fastify50 from "fastify50";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { gate, SECRET, signed } from "../support/http.ts";

const CHUNK = Buffer.alloc(2 ** 16, " ");

function endless() {
  const stream = new Readable({ read: () => void setImmediate(() => stream.push(CHUNK)) });
  onTestFinished(() => void stream.destroy());
  return stream;
}

const payloads = [
  ["null", () => null, 200],
  ["false", () => false, 200],
  ["an object", () => ({}), 500],
  ["a string", () => "{}", 500],
  ["an endless stream", endless, 413],
  [
    "a broken stream",
    () =>
      new Readable({
        read() {
          this.destroy(new Error());
        },
      }),
    400,
  ],
];

describe.each([
  ["5.0", Fastify50],
  ["5", Fastify],
])("Fastify %s", (_version, create) => {
  /** The hook replaces only the first request's payload. */
  function start(form, replace) {
    const payloadFor = vi.fn((payload) => payload).mockImplementationOnce(replace);
    const routeOptions = {
      preParsing: (_request, _reply, payload, done) => done(null, payloadFor(payload)),
    };
    const [app, run, delivery] = [create(), vi.fn(async () => {}), signed()];
    if (form === "handler") {
      app.register(unpollPlugin, { secret: SECRET, path: "/", routeOptions, onEvent: run });
    } else {
      if (form === "guard") app.register(unpollPlugin, { secret: SECRET });
      app.post("/", routeOptions, run);
    }
    const send = async () =>
      (await app.inject({ method: "POST", url: "/", ...delivery })).statusCode;
    return { send, run };
  }

  describe.each(["guard", "handler"])("with a %s", (form) => {
    test.each(payloads)("answers %s as it does alone", async (_what, replace, status) => {
      const { send, run } = start(form, replace);
      expect([await start("alone", replace).send(), await send()]).toEqual([status, status]);
      expect([await send(), run.mock.calls.length]).toEqual([200, 1]);
    });

    test("gives a stream that stalls 10 seconds, and then frees the claim", async () => {
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
      onTestFinished(() => void vi.useRealTimers());
      const read = gate();
      const { send, run } = start(form, () => new PassThrough().on("resume", read.open));
      const first = send();
      await read.passed;
      await vi.advanceTimersByTimeAsync(10_000);
      expect([await first, await send(), run.mock.calls.length]).toEqual([400, 200, 1]);
    });
  });

  test("reads strings from the stream of an earlier hook that has used the body up", async () => {
    const app = create().addHook("preParsing", async (_request, _reply, payload) => {
      const text = Buffer.concat(await payload.toArray()).toString();
      return Readable.from([text.slice(0, 9), text.slice(9)]);
    });
    app
      .register(unpollPlugin, { secret: SECRET })
      .post("/", async (request) => request.unpollEvent);
    const event = events.text("é🙂");
    const answer = await app.inject({ method: "POST", url: "/", ...signed(JSON.stringify(event)) });
    expect(answer.json()).toEqual(event);
  });
});

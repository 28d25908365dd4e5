import { once } from "node:events";
import http2 from "node:http2";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import Fastify from "fastify";
import Fastify50 from "fastify50";
import { memoryStore } from "unpoll-webhooks";
import { getUnpollEvent, unpollPlugin } from "unpoll-webhooks/fastify";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { forged, gate, postAndHold, SECRET, serve, signed } from "../support/http.ts";

/** Unlike `once`, it takes no notice of an error on the way. */
const closing = (stream) => new Promise((resolve) => stream.on("close", resolve));

const quiet = { secret: SECRET, onError() {} };
const inject = (app, delivery, url = "/webhook") =>
  app.inject({ method: "POST", url, ...delivery });
const statusOf = async (...args) => (await inject(...args)).statusCode;

describe("the guard", () => {
  test("fastify.register(unpollPlugin) sets request.unpollEvent", async () => {
    vi.stubEnv("UNPOLL_WEBHOOK_SECRET", SECRET);
    const app = Fastify();
    app.register(unpollPlugin);
    app.post("/webhook", async (request) => request.unpollEvent);
    const event = events.text();
    expect((await inject(app, signed(event))).json()).toEqual(event);
  });

  test.each([true, false])("covers its whole scope and no more (awaited: %s)", async (awaited) => {
    const route = vi.fn(async () => "ran");
    const app = Fastify().post("/outside", route);
    app.register(async (scope) => {
      scope.post("/before", route).register(async (child) => child.post("/child", route));
      const registered = scope.register(unpollPlugin, quiet);
      if (awaited) await registered;
      scope.post("/after", route).post("/exempt", { config: { unpoll: false } }, route);
    });
    const statuses = [];
    for (const url of ["/before", "/child", "/after", "/exempt", "/outside"])
      statuses.push(await statusOf(app, forged(), url));
    expect(statuses).toEqual([401, 401, 401, 200, 200]);
    expect(route).toHaveBeenCalledTimes(2);
  });

  test("leaves a 404 a 404, and an exempt route its parser", async () => {
    const app = Fastify().register(unpollPlugin, quiet);
    app.post("/exempt", { config: { unpoll: false } }, async (request) => request.body);
    expect(await statusOf(app, {}, "/nowhere")).toBe(404);
    expect((await inject(app, { body: { a: 1 } }, "/exempt")).json()).toEqual({ a: 1 });
  });

  test("shows the route the real headers, and any that the app set, even when mounted twice", async () => {
    const app = Fastify().addHook("onRequest", async (request) => {
      request.headers = { "x-tenant": "7" };
    });
    app.register(unpollPlugin, quiet).register(unpollPlugin, quiet);
    app.post("/webhook", async (request) => request.headers);
    const delivery = signed();
    expect((await inject(app, delivery)).json()).toMatchObject({
      ...delivery.headers,
      "x-tenant": "7",
    });
  });

  test.each([
    ["sends without returning the reply", async (_request, reply) => void reply.send("ok"), 1],
    ["hijacks the reply", (_request, reply) => void reply.hijack().raw.end(), 1],
    [
      "hijacks the reply and fails",
      (_request, reply) => void reply.hijack().raw.writeHead(500).end(),
      2,
    ],
  ])("settles a route that %s", async (_case, handler, calls) => {
    const store = memoryStore();
    const route = vi.fn(handler);
    const app = Fastify().register(unpollPlugin, {
      ...quiet,
      dedupe: { store: { ...store, complete: async (...args) => store.complete(...args) } },
    });
    app.post("/webhook", route);
    const delivery = signed();
    await inject(app, delivery);
    await inject(app, delivery);
    expect(route).toHaveBeenCalledTimes(calls);
  });

  test("runs again when a later onSend hook turns success into a 500", async () => {
    const route = vi.fn(async () => "ok");
    const fail = vi.fn().mockRejectedValueOnce(new Error());
    const app = Fastify().register(unpollPlugin, quiet);
    app.addHook("onSend", async () => fail()).post("/webhook", route);
    const delivery = signed();
    expect([await statusOf(app, delivery), await statusOf(app, delivery)]).toEqual([500, 200]);
    expect(route).toHaveBeenCalledTimes(2);
  });

  test.each([
    ["5.0", Fastify50],
    ["5", Fastify],
  ])(
    "on Fastify %s, waits through a hang-up for a route that returns its reply",
    async (_version, create) => {
      const [entered, onOutcome] = [gate(), vi.fn()];
      const app = create().register(unpollPlugin, { ...quiet, onOutcome });
      app.post("/webhook", async (_request, reply) => {
        entered.open({ reply });
        return reply;
      });
      await app.ready();
      const hangUp = await postAndHold(await serve(app.server), signed());
      const { reply } = await entered.passed;
      await hangUp();
      reply.code(500).send("failed");
      await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome: "failed" }]]);
    },
  );

  test("shows the route its real socket after a hang-up", async () => {
    const entered = gate();
    const app = Fastify().register(unpollPlugin, quiet);
    await app.post("/webhook", (request) => entered.open({ request })).ready();
    const hangUp = await postAndHold(await serve(app.server), signed());
    const { request } = await entered.passed;
    await hangUp();
    expect(request.socket.destroyed).toBe(true);
  });

  test("leaves nothing behind that fails later after refusing an injected request", async () => {
    const app = Fastify()
      .register(unpollPlugin, { ...quiet, maxBodyBytes: 100 })
      .post("/webhook", () => "");
    expect([await statusOf(app, { body: {} }), await statusOf(app, signed())]).toEqual([401, 413]);
    await sleep(2200);
  });

  test("getUnpollEvent throws on an unguarded route", () => {
    expect(() => getUnpollEvent({})).toThrow("Mount the guard");
  });
});

describe.each(["guard", "handler"])("as a %s", (form) => {
  function mount(app, { routeOptions = {}, ...options } = {}, run = vi.fn()) {
    if (form === "handler")
      app.register(unpollPlugin, {
        ...quiet,
        ...options,
        routeOptions,
        path: "/webhook",
        onEvent: (event) => run(event),
      });
    else
      app
        .register(unpollPlugin, { ...quiet, ...options })
        .post("/webhook", routeOptions, async (request) => run(request.unpollEvent));
    return run;
  }

  test("Fastify's own body limit and parsers never see the event", async () => {
    const parser = vi.fn();
    const app = Fastify({ bodyLimit: 100 });
    app.addContentTypeParser("application/json", { parseAs: "string" }, parser);
    const run = mount(app);
    expect(await statusOf(app, signed())).toBe(200);
    expect(run).toHaveBeenCalledOnce();
    expect(parser).not.toHaveBeenCalled();
  });

  test("a body schema does not strip the event", async () => {
    const app = Fastify();
    const body = {
      type: "object",
      properties: { id: { type: "string" } },
      additionalProperties: false,
    };
    const run = mount(app, { routeOptions: { schema: { body } } });
    const event = events.text();
    await inject(app, signed(event));
    expect(run.mock.calls).toEqual([[event]]);

    const deep = JSON.stringify(events.text()).replace(
      "{",
      `{"deep":${"[".repeat(50_000)}${"]".repeat(50_000)},`,
    );
    expect(await statusOf(app, signed(deep))).toBe(200);
  });

  test("a refusal stops the route even with an async onSend hook", async () => {
    const app = Fastify().addHook("onSend", () => sleep(10));
    const run = mount(app);
    expect(await statusOf(app, forged())).toBe(401);
    await sleep(20);
    expect(run).not.toHaveBeenCalled();
  });

  test("preParsing hooks on either side can read the body", async () => {
    const copies = [];
    const copy = async (_request, _reply, payload) => {
      copies.push(await buffer(payload));
      return Readable.from([copies.at(-1)], { objectMode: false });
    };
    const app = Fastify().addHook("preParsing", copy);
    const run = mount(app, { routeOptions: { preParsing: copy } });
    const delivery = signed();
    expect(await statusOf(app, delivery)).toBe(200);
    expect(copies.map(String)).toEqual([delivery.body, delivery.body]);
    expect(run).toHaveBeenCalledOnce();
  });

  test("a hook's refusal frees the claim", async () => {
    const app = Fastify();
    const check = vi.fn().mockRejectedValueOnce(new Error());
    const run = mount(app, { routeOptions: { preHandler: async () => check() } });
    const delivery = signed();
    expect([await statusOf(app, delivery), await statusOf(app, delivery)]).toEqual([500, 200]);
    expect(run).toHaveBeenCalledOnce();
  });

  test("logs through request.log", async () => {
    const lines = [];
    const app = Fastify({
      logger: { level: "error", stream: { write: (line) => lines.push(JSON.parse(line)) } },
    });
    mount(app, { onError: undefined });
    await inject(app, forged());
    expect(lines).toMatchObject([
      { reqId: "req-1", msg: expect.stringContaining("signature_mismatch") },
    ]);
  });

  test("close waits for work past the plugin timeout, and before any of the app's onClose hooks", async () => {
    const [work, order] = [gate(), []];
    const app = Fastify({ pluginTimeout: 200 });
    const run = mount(
      app,
      {},
      vi.fn(() => work.passed.then(() => order.push("work"))),
    );
    app.register(async (scope) =>
      scope.addHook("onClose", async () => order.push("database closed")),
    );
    await app.ready();
    const hangUp = await postAndHold(await serve(app.server), signed());
    await expect.poll(() => run.mock.calls.length).toBe(1);
    await hangUp();
    sleep(400).then(work.open);
    await app.close();
    expect(order).toEqual(["work", "database closed"]);
  });

  describe("over HTTP/2", () => {
    async function start(run) {
      const onOutcome = vi.fn();
      const app = Fastify({ http2: true });
      mount(app, { onOutcome }, run);
      await app.ready();
      const { origin } = new URL(await serve(app.server));
      function open(headers) {
        const session = http2.connect(origin);
        onTestFinished(() => session.destroy());
        return session
          .request({ ":method": "POST", ":path": "/webhook", ...headers })
          .on("error", () => {});
      }
      async function send({ body, headers }) {
        const stream = open(headers).end(body);
        const [answer] = await once(stream, "response");
        return `${answer[":status"]} ${await text(stream)}`;
      }
      const arrived = once(app.server, "stream").then(([stream]) => stream);
      return { open, send, onOutcome, arrived };
    }

    test.runIf(form === "guard")("sends the status that the route sets", async () => {
      const app = Fastify({ http2: true }).register(unpollPlugin, quiet);
      await app.post("/webhook", async (_request, reply) => reply.code(202).raw.end()).ready();
      const session = http2.connect(new URL(await serve(app.server)).origin);
      onTestFinished(() => session.destroy());
      const { body, headers } = signed();
      const stream = session.request({ ":method": "POST", ":path": "/webhook", ...headers });
      expect((await once(stream.end(body), "response"))[0][":status"]).toBe(202);
    });

    test("verifies and refuses", async () => {
      const run = vi.fn();
      const { send } = await start(run);
      expect(await send(signed())).toBe("200 ");
      expect(await send(signed(events.text("é".repeat(100_000))))).toBe("200 ");
      expect(await send(forged())).toMatch(/^401.*signature_mismatch/);
      expect(await send(signed("x".repeat(2 ** 21)))).toMatch(/^413/);
      expect(run).toHaveBeenCalledTimes(2);
    });

    describe.each([
      ["resets the stream", (stream) => stream.destroy(new Error())],
      ["drops the connection", (stream) => stream.session.destroy()],
    ])("when the sender %s", (_how, hangUp) => {
      test("reports an unfinished body", async () => {
        const { open, onOutcome, arrived } = await start(vi.fn());
        const stream = open({ ...signed().headers, "content-length": 500 });
        stream.write("{");
        await arrived;
        hangUp(stream);
        await expect
          .poll(() => onOutcome.mock.calls)
          .toMatchObject([[{ code: "request_aborted" }]]);
      });

      test.each([
        ["open", undefined, "handled", 1],
        ["open", { reply: "sent" }, "handled", 1],
        ["fail", new Error(), "failed", 2],
      ])("settles work that ends by %s with %o", async (end, result, outcome, calls) => {
        const work = gate();
        const run = vi.fn().mockReturnValueOnce(work.passed);
        const { open, send, onOutcome, arrived } = await start(run);
        const delivery = signed();
        const stream = open(delivery.headers).end(delivery.body);
        await expect.poll(() => run.mock.calls.length).toBe(1);
        await Promise.all([closing(await arrived), hangUp(stream)]);
        work[end](result);
        await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome }]]);
        expect(await send(delivery)).toMatch(/^200/);
        expect(run).toHaveBeenCalledTimes(calls);
      });
    });
  });
});

test("a hook that answers 200 in place of onEvent does not mark the event as handled", async () => {
  const [onEvent, preHandler] = [vi.fn(), vi.fn(async () => {})];
  preHandler.mockImplementationOnce(async (_request, reply) => reply.send("down for repairs"));
  const app = Fastify();
  app.register(unpollPlugin, { ...quiet, onEvent, path: "/webhook", routeOptions: { preHandler } });
  const delivery = signed();
  expect([await statusOf(app, delivery), await statusOf(app, delivery)]).toEqual([200, 200]);
  expect(onEvent).toHaveBeenCalledOnce();
});

test("reports an answer that Fastify refuses to send, and carries on", async () => {
  const reported = gate();
  const onError = vi.fn(reported.open);
  const replies = [];

  const app = Fastify().addHook("onError", () => reported.passed);
  app.addHook("onRequest", async (_request, reply) => void replies.push(reply));
  // As an app's own time-out does: its error is still in the hook when the work ends.
  const onEvent = () => void replies[0].send(new Error("too slow"));
  app.register(unpollPlugin, { ...quiet, onError, onEvent, path: "/webhook" });
  await inject(app, signed());
  await app.close();
  expect(onError.mock.calls).toMatchObject([
    [{ code: "handler_failed", cause: { code: "FST_ERR_SEND_INSIDE_ONERR" } }, {}],
  ]);
});

test("with onEvent, adds one route that honours prefix, logLevel and routeOptions", async () => {
  const seen = [];
  const app = Fastify({ logger: { stream: { write() {} } } });
  app.register(unpollPlugin, {
    ...quiet,
    path: "/webhook",
    prefix: "/hooks",
    logLevel: "warn",
    routeOptions: {
      config: { team: "bots" },
      preHandler: async (request) => void seen.push(request.body.type),
    },
    onEvent: (_event, { request }) =>
      seen.push(request.routeOptions.config.team, request.log.level),
  });
  app.post("/other", async (request) => request.body);
  expect([await statusOf(app, signed(), "/hooks/webhook"), await statusOf(app, signed())]).toEqual([
    200, 404,
  ]);
  expect(seen).toEqual(["message.received", "bots", "warn"]);
  expect((await inject(app, { body: { a: 1 } }, "/other")).json()).toEqual({ a: 1 });
});

describe.each(["before", "after"])("a guard registered %s a handler", (order) => {
  function build(onEvent, settings) {
    const mounts = [quiet, { ...quiet, path: "/webhook", onEvent }];
    return (order === "before" ? mounts : mounts.reverse()).reduce(
      (app, options) => app.register(unpollPlugin, options),
      Fastify(settings),
    );
  }

  test("lets onEvent run until it succeeds, and no more", async () => {
    const onEvent = vi.fn().mockRejectedValueOnce(new Error());
    const [app, delivery] = [build(onEvent), signed()];
    const statuses = [];
    for (let copy = 0; copy < 3; copy++) statuses.push(await statusOf(app, delivery));
    expect([statuses, onEvent.mock.calls.length]).toEqual([[500, 200, 200], 2]);
  });

  test("lets the app close after an HTTP/2 hang-up", async () => {
    const [entered, work] = [gate(), gate()];
    const app = build(
      () => {
        entered.open();
        return work.passed;
      },
      { http2: true },
    );
    await app.ready();
    const arrived = once(app.server, "stream");
    const session = http2.connect(new URL(await serve(app.server)).origin);
    const { body, headers } = signed();
    session
      .request({ ":method": "POST", ":path": "/webhook", ...headers })
      .on("error", () => {})
      .end(body);
    await entered.passed;
    const [stream] = await arrived;
    await Promise.all([closing(stream), session.destroy()]);
    work.fail(new Error());
    await expect(app.close()).resolves.toBeUndefined();
  });
});

test("onEvent cannot be exempted from verification", async () => {
  const app = Fastify().register(unpollPlugin, {
    ...quiet,
    path: "/webhook",
    onEvent() {},
    routeOptions: { config: { unpoll: false } },
  });
  expect(await statusOf(app, forged())).toBe(401);
});

test.each([
  [{ prefix: "/hooks" }, /prefix needs onEvent.*your own plugin/],
  [{ path: "/webhook" }, /no POST route has the guard's path, "\/webhook"/],
  [{ path: "webhook" }, /path must be a route's URL/],
  [{ onEvent() {} }, /needs a path/],
  [{ tolerance: 5 }, /unknown option "tolerance"/],
])("refuses to start with %o", async (options, message) => {
  await expect(
    Fastify()
      .register(unpollPlugin, { ...quiet, ...options })
      .ready(),
  ).rejects.toThrow(message);
});

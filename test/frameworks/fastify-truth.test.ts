// What the app's own hooks see around the plugin.
import { setTimeout as sleep } from "node:timers/promises";
import Fastify from "fastify";
import Fastify50 from "fastify50";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import { describe, expect, test, vi } from "vitest";
import { gate, post, postAndHold, SECRET, serve, signed } from "../support/http.ts";

const quiet = { secret: SECRET, onError() {} };
const inject = (app, delivery, url = "/webhook") =>
  app.inject({ method: "POST", url, ...delivery });
const withHandler = (app, onEvent, options) =>
  app.register(unpollPlugin, { ...quiet, path: "/webhook", onEvent, ...options });
const withGuard = (app, route) => app.register(unpollPlugin, quiet).post("/webhook", route);

describe.each([
  ["5.0", Fastify50],
  ["5", Fastify],
])("Fastify %s", (_version, create) => {
  test.each([
    ["handler", withHandler],
    ["guard", withGuard],
  ])("an earlier preValidation hook sees the real headers of a %s", async (_form, mount) => {
    const seen = [];
    const app = create().addHook("preValidation", async ({ headers }) => void seen.push(headers));
    const delivery = signed();
    const answer = await inject(
      mount(app, async () => {}),
      delivery,
    );
    expect(answer.statusCode).toBe(200);
    expect(seen).toMatchObject([
      { ...delivery.headers, "content-length": `${delivery.body.length}` },
    ]);
  });

  test("a guard keeps the parsers off a child scope that was made before it", async () => {
    const app = create({ bodyLimit: 100 });
    app.register(async (child) => child.post("/webhook", async ({ headers }) => headers));
    const delivery = signed();
    const answer = await inject(app.register(unpollPlugin, quiet), delivery);
    expect(answer.json()).toMatchObject(delivery.headers);
  });

  test("the guard's own content type gets a stranger past no parser", async () => {
    const app = create().register(unpollPlugin, quiet);
    app.post("/open", { config: { unpoll: false } }, async () => "ran");
    const headers = { "content-type": "application/json; unpoll=verified" };
    expect((await inject(app, { headers, body: "{}" }, "/open")).statusCode).toBe(415);
  });

  test("a handler's request and reply are untouched, and show a hang-up", async () => {
    const [entered, work] = [gate(), gate()];
    const app = create().addHook("preHandler", async (request, reply) =>
      entered.open({ request, reply }),
    );
    await withHandler(app, () => work.passed).ready();
    const hangUp = await postAndHold(await serve(app.server), signed());
    const { request, reply } = await entered.passed;
    await hangUp();
    expect(request.socket.destroyed).toBe(true);
    expect([Object.hasOwn(reply.raw, "end"), Object.hasOwn(reply, "then")]).toEqual([false, false]);
    work.open();
  });

  test.each([
    ["hijacks the reply", (reply) => void reply.hijack().raw.end(), false],
    ["answers after a hang-up", (reply) => reply.code(403).send(), true],
    ["hijacks the reply after a hang-up", (reply) => void reply.hijack().raw.end(), true],
    ["ends the raw response after a hang-up", (reply) => void reply.raw.end(), true],
  ])("a hook that %s frees the handler's claim", async (_what, act, hangsUp) => {
    const [entered, go, onEvent, onOutcome] = [gate(), gate(), vi.fn(), vi.fn()];
    const preHandler = vi.fn((_request, _reply, done) => done());
    preHandler.mockImplementationOnce((_request, reply) => {
      entered.open();
      go.passed.then(() => act(reply));
    });
    const app = withHandler(create(), onEvent, { onOutcome, routeOptions: { preHandler } });
    await app.ready();
    const [url, delivery] = [await serve(app.server), signed()];
    const hangUp = await postAndHold(url, delivery);
    await entered.passed;
    if (hangsUp) await hangUp();
    go.open();
    await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome: "failed" }]]);
    expect([(await post(url, delivery)).status, onEvent.mock.calls.length]).toEqual([200, 1]);
  });

  test("a hang-up and a hook's error free a guard's claim, though Fastify sends nothing", async () => {
    const [entered, go, ended] = [gate(), gate(), gate()];
    const app = create().setErrorHandler(async () => {});
    app.register(unpollPlugin, { ...quiet, onOutcome: ended.open });
    const preHandler = () => entered.open() ?? go.passed;
    await app.post("/webhook", { preHandler }, async () => {}).ready();
    const hangUp = await postAndHold(await serve(app.server), signed());
    await entered.passed;
    await hangUp();
    go.fail(new Error("The look-up failed"));
    expect(await ended.passed).toMatchObject({ outcome: "failed" });
  });

  test.each([
    ["only sets a status", async (_error, _request, reply) => void reply.code(500)],
    ["ends the raw response", (_error, _request, reply) => void reply.raw.end()],
  ])("an error handler that %s after a hang-up frees the claim", async (_what, errorHandler) => {
    const [entered, go, onEvent, onOutcome] = [gate(), gate(), vi.fn(), vi.fn()];
    const preHandler = vi.fn(async () => {});
    preHandler.mockImplementationOnce(() => {
      entered.open();
      return go.passed;
    });
    const app = create().setErrorHandler(errorHandler);
    await withHandler(app, onEvent, { onOutcome, routeOptions: { preHandler } }).ready();
    const [url, delivery] = [await serve(app.server), signed()];
    const hangUp = await postAndHold(url, delivery);
    await entered.passed;
    await hangUp();
    go.fail(new Error("The look-up failed"));
    await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome: "failed" }]]);
    expect([(await post(url, delivery)).status, onEvent.mock.calls.length]).toEqual([200, 1]);
  });

  test("a hang-up during the error handler frees the claim", async () => {
    const [entered, go, onEvent, onOutcome] = [gate(), gate(), vi.fn(), vi.fn()];
    const preHandler = vi.fn(async () => {}).mockRejectedValueOnce(new Error("The look-up failed"));
    const app = create().setErrorHandler(async (_error, _request, reply) => {
      entered.open();
      await go.passed;
      reply.code(500);
    });
    await withHandler(app, onEvent, { onOutcome, routeOptions: { preHandler } }).ready();
    const [url, delivery] = [await serve(app.server), signed()];
    const hangUp = await postAndHold(url, delivery);
    await entered.passed;
    await hangUp();
    go.open();
    await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome: "failed" }]]);
    expect([(await post(url, delivery)).status, onEvent.mock.calls.length]).toEqual([200, 1]);
  });
});

test.each([
  ["handler", withHandler],
  ["guard", withGuard],
])("a %s gets its event after a hook has read mediaType", async (_form, mount) => {
  const [seen, work] = [[], vi.fn(async () => {})];
  const app = Fastify({ bodyLimit: 100 });
  app.addHook("onRequest", async ({ mediaType }) => void seen.push(mediaType));
  app.addHook("preHandler", async ({ headers }) => void seen.push(headers["content-type"]));
  const answer = await inject(mount(app, work), signed());
  expect([answer.statusCode, seen, work.mock.calls.length]).toEqual([
    200,
    ["application/json", "application/json"],
    1,
  ]);
});

test.each([
  ["handlerTimeout", { handlerTimeout: 1000 }, () => {}, "FST_ERR_HANDLER_TIMEOUT"],
  [
    "the app's own time-out",
    {},
    (reply, working) => working.then(() => reply.code(503).send("slow")),
    "slow",
  ],
])(
  "work that ends while %s is being sent leaves that answer whole",
  async (_what, settings, arm, text) => {
    const [working, sending] = [gate(), gate()];
    const app = Fastify(settings).addHook(
      "onRequest",
      async (_request, reply) => void arm(reply, working.passed),
    );
    app.addHook("onSend", async () => {
      sending.open();
      await sleep(30);
    });
    const onEvent = vi.fn(() => working.open() ?? sending.passed);
    const delivery = signed();
    const answer = await inject(withHandler(app, onEvent), delivery);
    expect([answer.statusCode, answer.body]).toEqual([503, expect.stringContaining(text)]);
    expect(onEvent).toHaveBeenCalledOnce();
  },
);

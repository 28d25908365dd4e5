import { once } from "node:events";
import { readFileSync } from "node:fs";
import compression from "compression";
import express5 from "express";
import express4 from "express4";
import request from "supertest";
import { memoryStore } from "unpoll-webhooks";
import { getUnpollEvent, unpollWebhook } from "unpoll-webhooks/express";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { gate, post, postAndHold, SECRET, serve, signed } from "../support/http.ts";

const quiet = { secret: SECRET, onError() {} };

describe.each([
  ["Express 4", express4],
  ["Express 5", express5],
])("%s", (_name, express) => {
  test("app.use(unpollWebhook(secret)) sets req.unpollEvent", async () => {
    const app = express().use(unpollWebhook(SECRET));
    app.post("/webhook", (req, res) => res.json(req.unpollEvent));
    const event = events.text("a/b 🙂");
    const { body, headers } = signed(event);
    const { origin } = new URL(await serve(app));
    expect((await request(origin).post("/webhook").set(headers).send(body)).body).toEqual(event);
  });

  test("adds only body to a request, and its event follows it into another app", async () => {
    const seen = [];
    const look = (req, _res, next) => next(void seen.push(Object.keys(req)));
    const app = express().use(express().use(look, unpollWebhook(SECRET), look));
    // Either version's parser must skip the request.
    app.use(express4.json(), express5.json(), (req, res) => res.json([req.unpollEvent, req.body]));
    const url = await serve(app);
    for (const event of [events.text(), events.text()]) {
      expect((await post(url, signed(event))).json).toEqual([event, event]);
    }
    const [before, after] = seen.slice(-2);
    expect(after.filter((name) => !before.includes(name))).toEqual(["body"]);
  });

  test("lets a test assign req.unpollEvent, which a guard then replaces", async () => {
    const stub = (req, _res, next) =>
      next(void Object.assign(req, { unpollEvent: { id: "stub" } }));
    const answer = (req, res) => res.json(getUnpollEvent(req).id);
    const app = express().use(stub).post("/webhook", unpollWebhook(SECRET)).use(answer);
    const [url, event] = [await serve(app), events.text()];
    expect((await post(url, signed(event))).json).toBe(event.id);
    expect((await post(new URL("/other", url), {})).json).toBe("stub");
  });

  test("hears a compressed answer that comes after a hang-up", async () => {
    const [entered, ended] = [gate(), gate()];
    const guard = unpollWebhook({ secret: SECRET, onOutcome: ended.open });
    const app = express().use(compression({ threshold: 0 }), guard, (_req, res) =>
      entered.open(res),
    );
    const { body, headers } = signed();
    const hangUp = await postAndHold(await serve(app), {
      body,
      headers: { ...headers, "accept-encoding": "gzip" },
    });
    const res = await entered.passed;
    await Promise.all([once(res, "close"), hangUp()]);
    res.json({ ok: true });
    expect(await ended.passed).toMatchObject({ outcome: "handled", hungUp: true });
  });

  test("takes 200 KB behind the parser that the manual asks for", async () => {
    const page = readFileSync(new URL("../../docs/frameworks.md", import.meta.url), "utf8");
    const [, limit] = /express\.json\(\{ limit: "(\w+)" \}\)/.exec(page) ?? [];
    const app = express()
      .set("env", "test")
      .use(express.json({ limit }), unpollWebhook(SECRET), (_req, res) => res.end());
    expect((await post(await serve(app), signed(events.text("x".repeat(200_000))))).status).toBe(
      200,
    );
  });

  test("leaves other routes and their parser alone", async () => {
    const app = express().use(express.json()).use("/webhook", unpollWebhook(SECRET));
    app.post("/other", (req, res) => res.json({ body: req.body, event: req.unpollEvent }));
    const event = events.text();
    const answer = await post(new URL("/other", await serve(app)), signed(event));
    expect(answer.json).toEqual({ body: event });
  });

  test.each([204, 302, 404, 500])(
    "takes a route's %i as success only if it is 2xx",
    async (status) => {
      const route = vi.fn((_req, res) => res.sendStatus(status));
      const url = await serve(express().use(unpollWebhook(SECRET), route));
      const delivery = signed();
      await post(url, delivery);
      await post(url, delivery);
      expect(route).toHaveBeenCalledTimes(status === 204 ? 1 : 2);
    },
  );

  test("does not let a replay as OPTIONS mark an event as handled", async () => {
    const route = vi.fn((_req, res) => res.end());
    const url = await serve(express().use(unpollWebhook(SECRET)).post("/webhook", route));
    const { body, headers } = signed();
    const delivery = { body, headers: { ...headers, "content-length": body.length } };
    expect((await post(url, delivery, { method: "OPTIONS" })).status).toBe(200);
    await post(url, delivery);
    expect(route).toHaveBeenCalledOnce();
  });

  test("does not count an answer that res.end refused", async () => {
    const app = express()
      .set("env", "test")
      .use(unpollWebhook(SECRET), (_req, res) => res.end({}));
    const url = await serve(app);
    const delivery = signed();
    expect([(await post(url, delivery)).status, (await post(url, delivery)).status]).toEqual([
      500, 500,
    ]);
  });

  test("answers 500 and frees the claim when req.body cannot be set", async () => {
    const freeze = vi.fn((_req, _res, next) => next());
    freeze.mockImplementationOnce((req, _res, next) => {
      Object.defineProperty(req, "body", { get() {} });
      next();
    });
    const url = await serve(express().use(freeze, unpollWebhook(quiet), (_req, res) => res.end()));
    const delivery = signed();
    expect(await post(url, delivery)).toMatchObject({ status: 500, code: "receiver_failed" });
    expect(await post(url, delivery)).toMatchObject({ status: 200, text: "" });
  });

  test("lets onEvent answer for itself", async () => {
    const url = await serve(
      express().use(
        unpollWebhook({ ...quiet, onEvent: (_event, { request }) => request.res.sendStatus(202) }),
      ),
    );
    const delivery = signed();
    expect((await post(url, delivery)).status).toBe(202);
    expect((await post(url, delivery)).json).toEqual({ duplicate: true });
  });

  test.each([
    ["alone", []],
    ["behind a guard", [unpollWebhook(quiet)]],
  ])("onEvent %s keeps its claim when timeout middleware answers", async (_place, guards) => {
    const [entered, work] = [gate(), gate()];
    const onEvent = vi.fn(() => entered.open() ?? work.passed);
    const timeout = (_req, res, next) => {
      onEvent.mock.calls.length === 0 && entered.passed.then(() => res.sendStatus(504));
      next();
    };
    const url = await serve(
      express().use(timeout, ...guards, unpollWebhook({ ...quiet, onEvent })),
    );
    const delivery = signed();
    expect((await post(url, delivery)).status).toBe(504);
    expect((await post(url, delivery)).code).toBe("event_in_progress");
    work.open();
    expect((await post(url, delivery)).json).toEqual({ duplicate: true });
    expect(onEvent).toHaveBeenCalledOnce();
  });

  describe("a second mount", () => {
    test("reuses the request's claim", async () => {
      const store = memoryStore();
      const claim = vi.spyOn(store, "claim");
      const guard = unpollWebhook({ ...quiet, dedupe: { store } });
      const onEvent = vi.fn().mockRejectedValueOnce(new Error());
      const url = await serve(express().use(guard, guard, unpollWebhook({ ...quiet, onEvent })));
      const delivery = signed();
      const statuses = [];
      for (let copy = 0; copy < 3; copy++) statuses.push((await post(url, delivery)).status);
      expect(statuses).toEqual([500, 200, 200]);
      expect(onEvent).toHaveBeenCalledTimes(2);
      expect(claim).toHaveBeenCalledTimes(3);
    });

    test("verifies again, and its refusal frees the claim", async () => {
      const onEvent = vi.fn();
      const url = await serve(
        express().use(unpollWebhook(quiet), unpollWebhook({ ...quiet, secret: "other", onEvent })),
      );
      const delivery = signed();
      for (let copy = 0; copy < 2; copy++)
        expect((await post(url, delivery)).code).toBe("signature_mismatch");
      expect(onEvent).not.toHaveBeenCalled();
    });

    test.each([
      ["the default store", () => ({})],
      ["another object for the same store", (store) => ({ store: { ...store } })],
    ])("still uses its own store behind a guard with %s", async (_case, outer) => {
      const store = memoryStore();
      const onEvent = vi.fn();
      const delivery = signed();
      for (let replica = 0; replica < 2; replica++) {
        const app = express().use(unpollWebhook({ ...quiet, dedupe: outer(store) }));
        app.use(unpollWebhook({ ...quiet, dedupe: { store }, onEvent }));
        expect((await post(await serve(app), delivery)).status).toBe(200);
      }
      expect(onEvent).toHaveBeenCalledOnce();
    });
  });
});

test("getUnpollEvent throws on an unguarded route", () => {
  expect(() => getUnpollEvent({ body: events.text() })).toThrow("Mount the guard");
});

test("takes the secret from the environment, unless it was passed unset", async () => {
  vi.stubEnv("UNPOLL_WEBHOOK_SECRET", `${SECRET}\n`);
  const url = await serve(express5().use(unpollWebhook(), (_req, res) => res.end()));
  expect((await post(url, signed())).status).toBe(200);
  expect(() => unpollWebhook(undefined)).toThrow("secret must be");
});

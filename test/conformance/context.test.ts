import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryStore } from "unpoll-webhooks";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, test } from "vitest";
import { gate, post, signed } from "../support/http.ts";
import { frameworkTargets } from "../support/targets.ts";

describe.each(frameworkTargets)("$title", ({ start, family, step }) => {
  const storage = new AsyncLocalStorage();
  const within = (request, next) => storage.run(request.headers["x-unpoll-event-id"], next);
  const enter = family === "koa" ? within : (request, _response, next) => within(request, next);

  test("renews and reports in each request's own async context", async () => {
    const [seen, work] = [new Set(), gate()];
    const note = (what, id) => seen.add(`${what} ${id} in ${storage.getStore()}`);
    function renew(key) {
      note("renew", key.split(":")[2]);
      throw new Error();
    }
    const app = await start({
      before: [enter],
      dedupe: { store: { ...memoryStore(), renew }, leaseSeconds: 0.1 },
      onError: (_error, { eventId }) => note("onError", eventId),
      work: ({ id }) => note("work", id) && work.passed,
    });
    const sent = [events.text(), events.text(), events.text()];
    const answers = Promise.all(sent.map((event) => post(app.url, signed(event))));
    await expect.poll(() => seen.size).toBeGreaterThanOrEqual(9);
    work.open();
    await answers;
    expect(seen).toEqual(
      new Set(
        sent.flatMap(({ id }) => ["work", "renew", "onError"].map((w) => `${w} ${id} in ${id}`)),
      ),
    );
  });

  test.skipIf(family === "fastify")(
    "keeps it after middleware has half read the body",
    async () => {
      const contexts = [];
      const app = await start({
        before: [step(async (req) => (await once(req, "readable")) && req.read(5)), enter],
        work: () => contexts.push(storage.getStore()),
      });
      const event = events.text();
      const delivery = signed(event);
      await post(app.url, delivery, { chunks: delivery.body.match(/.{1,40}/g) });
      expect(contexts).toEqual([event.id]);
    },
  );

  test.runIf(family === "fastify")(
    "runs the work in a context that a later hook entered",
    async () => {
      const contexts = [];
      const app = await start({
        after: [() => sleep(1), enter],
        work: () => contexts.push(storage.getStore()),
      });
      const event = events.text();
      await post(app.url, signed(event));
      expect(contexts).toEqual([event.id]);
    },
  );
});

import { randomUUID } from "node:crypto";
import { inspect } from "node:util";
import { events, TEST_AGENT_ID } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { forged, post, SECRET, signed } from "../support/http.ts";
import { targets } from "../support/targets.ts";

describe.each(targets)("$title", ({ start, form, family }) => {
  test("accepts either secret during a rotation, and no other", async () => {
    const app = await start({ secret: [undefined, "new", new TextEncoder().encode("old")] });
    const statuses = [];
    for (const secret of ["new", "old", "other"]) {
      statuses.push((await post(app.url, signed(events.text(), { secret }))).status);
    }
    expect(statuses).toEqual([200, 200, 401]);
    expect(app.calls).toHaveLength(2);
  });

  test("asks a secret function for each request, and fails closed", async () => {
    const secret = vi
      .fn()
      .mockResolvedValueOnce(SECRET)
      .mockReturnValueOnce("")
      .mockRejectedValueOnce(new Error());
    const app = await start({ secret });
    expect((await post(app.url, signed())).status).toBe(200);
    expect(await post(app.url, signed())).toMatchObject({
      status: 500,
      code: "secret_unavailable",
    });
    expect(await post(app.url, signed())).toMatchObject({
      status: 500,
      code: "secret_unavailable",
    });
    expect(app.calls).toHaveLength(1);
    expect(secret.mock.calls[1][0]).toBe(app.errors[0].request);
  });

  test("drops a null caption, so that the types are true", async () => {
    const app = await start();
    await post(app.url, signed(events.image({ data: { image: { caption: null }, extra: null } })));
    expect(app.calls[0].data.image).not.toHaveProperty("caption");
    expect(app.calls[0].data.extra).toBeNull();
  });

  test("refuses another agent's event", async () => {
    const app = await start({ agentId: TEST_AGENT_ID.toUpperCase() });
    const foreign = events.text("hi", { agent_id: randomUUID() });
    expect(await post(app.url, signed(foreign))).toMatchObject({
      status: 401,
      code: "agent_mismatch",
    });
    expect((await post(app.url, signed())).status).toBe(200);
    expect(app.calls).toHaveLength(1);
  });

  test("picks the agent by URL", async () => {
    const agents = {
      a: { secret: SECRET, agentId: TEST_AGENT_ID },
      b: { secret: SECRET, agentId: randomUUID() },
      c: { secret: SECRET },
    };
    const app = await start({ resolveAgent: async ({ url }) => agents[url.at(-1)] });
    const codes = [];
    for (const name of "abcd") codes.push((await post(`${app.url}?agent=${name}`, signed())).code);
    expect(codes).toEqual([undefined, "agent_mismatch", "secret_unavailable", "unknown_endpoint"]);
    expect(app.calls).toHaveLength(1);
  });

  test.each(["text/plain", "application/x-www-form-urlencoded", "not a type", undefined])(
    "verifies a request of content type %s",
    async (type) => {
      const app = await start();
      const retyped = ({ body, headers: { "content-type": _, ...rest } }) => ({
        body,
        headers: type ? { ...rest, "content-type": type } : rest,
      });
      expect((await post(app.url, retyped(signed()))).status).toBe(200);
      expect((await post(app.url, retyped(forged()))).status).toBe(401);
      expect(app.calls).toHaveLength(1);
    },
  );

  test.each(["GET", "HEAD", "PUT", "OPTIONS", "DELETE"])(
    "lets no unsigned %s through",
    async (method) => {
      const app = await start();
      const onlyPost = family === "fastify" && form === "handler";
      expect((await post(app.url, {}, { method })).status).toBe(onlyPost ? 404 : 401);
      expect(app.calls).toEqual([]);
    },
  );

  test.each([
    ["x-unpoll-signature", "malformed_signature"],
    ["x-unpoll-timestamp", "malformed_timestamp"],
  ])("refuses a repeated %s", async (name, code) => {
    const app = await start();
    const { body, headers } = signed();
    const answer = await post(app.url, {
      body,
      headers: { ...headers, [name]: [headers[name], headers[name]] },
    });
    expect(answer).toMatchObject({ status: 401, code });
  });

  test("hands over a __proto__ field as plain data", async () => {
    const app = await start();
    const body = JSON.stringify(events.text()).replace(
      '"data":{',
      '"data":{"__proto__":{"admin":true},',
    );
    expect((await post(app.url, signed(body))).status).toBe(200);
    expect(JSON.stringify(app.calls[0])).toBe(body);
    expect(app.calls[0].data.admin).toBeUndefined();
  });

  test("answers the same when onError and onOutcome fail", async () => {
    const app = await start({
      onError: () => Promise.reject(new Error("logger down")),
      onOutcome() {
        throw new Error("metrics down");
      },
    });
    expect((await post(app.url, forged())).status).toBe(401);
    expect((await post(app.url, signed())).status).toBe(200);
  });

  test("reports each outcome once, with ids only once they are verified", async () => {
    const app = await start({
      work: ({ data }) => data.type === "image" && Promise.reject(new Error()),
    });
    const [good, bad] = [events.text(), events.image()];
    for (const delivery of [signed(good), signed(good), forged(), signed(bad)])
      await post(app.url, delivery);

    const common = { durationMs: expect.any(Number), hungUp: false, request: expect.any(Object) };
    const ids = (event) => ({
      eventId: event.id,
      agentId: event.agent_id,
      kind: event.data.type,
      ...common,
    });
    expect(app.outcomes).toEqual([
      { outcome: "handled", status: 200, ...ids(good) },
      { outcome: "duplicate", status: 200, ...ids(good) },
      { outcome: "refused", status: 401, code: "signature_mismatch", ...common },
      {
        outcome: "failed",
        status: 500,
        code: form === "handler" ? "handler_failed" : undefined,
        ...ids(bad),
      },
    ]);
  });

  test("puts neither the secret nor content in any answer, error or log line", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const [logging, reporting] = [await start({ onError: undefined }), await start()];
    const marked = events.text("MARKER", { data: { id: "wamid.MARKER", from: "MARKER" } });
    const withHeader = (name) => ({
      ...signed(marked),
      headers: { ...signed(marked).headers, [name]: "MARKER" },
    });
    const deliveries = [
      forged(marked),
      signed("{MARKER"),
      signed({ ...marked, version: "MARKER" }),
      signed({ ...marked, data: { ...marked.data, text: "MARKER" } }),
      ...["x-unpoll-signature", "x-unpoll-timestamp", "x-unpoll-event-id"].map(withHeader),
    ];
    const answers = [];
    for (const delivery of deliveries)
      answers.push(await post(logging.url, delivery), await post(reporting.url, delivery));

    expect(log).toHaveBeenCalledTimes(deliveries.length);
    const said = inspect([answers, log.mock.calls, reporting.errors.map(({ error }) => error)], {
      depth: 9,
      showHidden: true,
    });
    expect(said).not.toMatch(new RegExp(`MARKER|${SECRET}|[0-9a-f]{64}`));
  });

  test.runIf(form === "handler")(
    "describes the attempt, and never sends a handler's error",
    async () => {
      const cause = new Error("private detail");
      const app = await start({ work: () => Promise.reject(cause) });
      const timestamp = Math.floor(Date.now() / 1000) - 7;
      const deliveryId = randomUUID();
      const answer = await post(app.url, signed(events.text(), { timestamp, deliveryId }));
      await post(app.url, signed(events.text(), { deliveryId: "<script>" }));

      expect(answer).toMatchObject({ status: 500, code: "handler_failed" });
      expect(answer.text).not.toContain("private");
      expect(app.errors[0].error.cause).toBe(cause);
      expect(app.extras).toMatchObject([
        { signedAt: new Date(timestamp * 1000), unverifiedDeliveryId: deliveryId },
        { unverifiedDeliveryId: undefined },
      ]);
      expect(app.extras[0].request).toBe(app.errors[0].request);
    },
  );

  test.runIf(form === "guard")("makes the event the parsed body too", async () => {
    const app = await start();
    await post(app.url, signed());
    expect(app.extras[0]).toBe(app.calls[0]);
  });
});

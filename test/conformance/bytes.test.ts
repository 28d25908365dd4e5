import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { bodyParser } from "@koa/bodyparser";
import { koaBody } from "koa-body";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, test } from "vitest";
import { forged, openRequest, post, signed, TRICKY_TEXT } from "../support/http.ts";
import { frameworkTargets, targets, targetsOf } from "../support/targets.ts";

/** Escaped, then raw and split inside a character, then large, then forged. */
async function expectExactBytes(app) {
  const sent = [
    events.text(TRICKY_TEXT),
    events.text(TRICKY_TEXT),
    events.text("é".repeat(15_000)),
  ];
  const raw = Buffer.from(JSON.stringify(sent[1], null, 1));
  const middle = raw.indexOf("🧑") + 2;
  const answers = [
    await post(app.url, signed(sent[0])),
    await post(app.url, signed(raw), {
      chunks: [raw.subarray(0, 9), raw.subarray(9, middle), raw.subarray(middle)],
    }),
    await post(app.url, signed(sent[2])),
    await post(app.url, forged()),
  ];
  expect(answers.map(({ status, code }) => code ?? status)).toEqual([
    200,
    200,
    200,
    "signature_mismatch",
  ]);
  expect(app.calls).toEqual(sent);
}

/** Writes until the server closes, or up to 256 MiB. */
async function flood(url, headers) {
  const chunked = { ...headers, "transfer-encoding": "chunked" };
  const { socket, closed, received } = await openRequest(url, chunked, { allowHalfOpen: true });
  const chunk = Buffer.from(`10000\r\n${"x".repeat(0x10000)}\r\n`);
  let written = 0;
  while (!socket.destroyed && written < 256 * 2 ** 20) {
    written += chunk.length;
    if (!socket.write(chunk)) await Promise.race([closed, once(socket, "drain").catch(() => {})]);
  }
  return { written, received: received() };
}

/** Hangs up after `length` bytes of the body, once the server has taken the request. */
async function cutShort(url, { body, headers }, length) {
  const head = { ...headers, "content-length": body.length, expect: "100-continue" };
  const { socket, received } = await openRequest(url, head);
  socket.write(body.slice(0, length));
  await expect.poll(received).toContain("100 Continue");
  socket.destroy();
}

const sized = (bytes) => {
  const event = events.text("");
  event.data.text.body = "x".repeat(bytes - JSON.stringify(event).length);
  return JSON.stringify(event);
};

describe.each(targets)("$title", ({ start, family }) => {
  test("gets the exact bytes", async () => expectExactBytes(await start()));

  test("accepts a body of exactly the default limit, and not a byte more", async () => {
    const app = await start();
    const [fits, over] = [sized(2 ** 20), sized(2 ** 20 + 1)];
    expect((await post(app.url, signed(fits))).status).toBe(200);
    expect((await post(app.url, signed(fits), { chunks: [fits] })).json).toEqual({
      duplicate: true,
    });
    expect(await post(app.url, signed(over))).toMatchObject({
      status: 413,
      code: "body_too_large",
    });
    expect(await post(app.url, signed(over), { chunks: [over] })).toMatchObject({ status: 413 });
    expect(app.calls).toHaveLength(1);
  });

  test("refuses a declared length without waiting for the body", async () => {
    const app = await start();
    const { received } = await openRequest(app.url, {
      ...signed().headers,
      "content-length": 1e10,
    });
    await expect.poll(received).toMatch(/^HTTP\/1.1 413/);
  });

  test("inflates nothing", async () => {
    const app = await start();
    const { body, headers } = signed();
    const answer = await post(app.url, {
      body: gzipSync(body),
      headers: { ...headers, "content-encoding": "gzip" },
    });
    expect(answer.code).toBe("signature_mismatch");
  });

  test("reports an upload that was cut short, and claims nothing", async () => {
    const app = await start();
    const delivery = signed();
    await cutShort(app.url, delivery, 50);
    await expect.poll(() => app.outcomes).toMatchObject([{ status: 400, code: "request_aborted" }]);
    expect((await post(app.url, delivery)).status).toBe(200);
    expect(app.calls).toHaveLength(1);
  });

  // Under fetch, the connection is the host's.
  describe.skipIf(family === "fetch")("the connection", () => {
    test("carries the 413 to a sender that is still writing", async () => {
      const app = await start();
      expect((await post(app.url, signed("x".repeat(10 * 2 ** 20)))).status).toBe(413);
    });

    test("closes on an endless body after answering, having read a bounded amount", async () => {
      const app = await start();
      const [oversized, unsigned] = await Promise.all([
        flood(app.url, signed().headers),
        flood(app.url, {}),
      ]);
      expect(oversized.received).toContain("HTTP/1.1 413");
      expect(unsigned.received).toContain("HTTP/1.1 401");
      expect(Math.max(oversized.written, unsigned.written)).toBeLessThan(64 * 2 ** 20);
    });

    test("stays usable after a small refusal", async () => {
      const app = await start();
      const { socket, received } = await openRequest(app.url, { "content-length": 2 });
      socket.write("{}POST /webhook HTTP/1.1\r\nhost: localhost\r\n\r\n");
      await expect.poll(() => received().match(/HTTP\/1.1 401/g)).toHaveLength(2);
    });
  });
});

describe.each(frameworkTargets)("$title", ({ start, step }) => {
  test.each([
    ["waits", () => sleep(15)],
    ["pauses the stream", (req) => req.pause()],
    ["sets an empty body without reading", (req) => Object.assign(req, { body: {} })],
    ["leaves a readable listener", (req) => req.on("readable", () => {})],
  ])("gets the exact bytes after a step that %s", async (_name, act) => {
    await expectExactBytes(await start({ before: [step(act)] }));
  });

  test("does not hang on a request that was aborted before it", async () => {
    const app = await start({
      before: [step((req) => new Promise((resolve) => req.on("close", resolve)))],
    });
    await cutShort(app.url, signed(), 0);
    await expect.poll(() => app.outcomes).toMatchObject([{ code: "request_aborted" }]);
  });
});

describe.each(targetsOf("express", "koa"))("$title", ({ start, step, family, library, form }) => {
  const type = "*/*";
  const parsers =
    family === "express"
      ? {
          json: () => library.json(),
          raw: () => library.raw({ type }),
          text: () => library.text({ type }),
        }
      : {
          "@koa/bodyparser": () => bodyParser(),
          "koa-body": () => koaBody(),
          text: () =>
            bodyParser({ enableTypes: ["text"], extendTypes: { text: ["application/json"] } }),
        };

  describe.each(Object.entries(parsers))("with the %s parser", (_name, parser) => {
    test("first", async () => expectExactBytes(await start({ before: [parser()] })));

    test("first, and a wait after it", async () => {
      await expectExactBytes(await start({ before: [parser(), step(() => sleep(15))] }));
    });

    test("first, holds the size limit", async () => {
      const app = await start({ before: [parser()], maxBodyBytes: 1000 });
      const body = sized(1001);
      expect((await post(app.url, signed(body), { chunks: [body] })).code).toBe("body_too_large");
    });

    test.runIf(form === "guard")("later", async () => {
      const app = await start({ after: [parser()] });
      await expectExactBytes(app);
      expect(app.extras).toEqual(app.calls);
    });
  });

  test.each([
    ["swallows the body", (req) => buffer(req)],
    ["sets an encoding", (req) => req.setEncoding("latin1")],
    ["reads a little and stops", async (req) => (await once(req, "readable")) && req.read(5)],
    [
      "peeks and unshifts",
      async (req) => (await once(req, "readable")) && req.unshift(req.read(5)),
    ],
    ["watches the data flow by", (req) => req.on("data", () => {}) && sleep(3)],
  ])("gets the exact bytes after a step that %s", async (_name, act) => {
    await expectExactBytes(await start({ before: [step(act)] }));
  });

  test("refuses an oversized body that a step began to read", async () => {
    const app = await start({
      before: [step((req) => req.setEncoding("utf8"))],
      maxBodyBytes: 1000,
    });
    const { socket, received } = await openRequest(app.url, {
      ...signed().headers,
      "transfer-encoding": "chunked",
    });
    socket.write(`800\r\n${"x".repeat(0x800)}\r\n`);
    await expect.poll(received).toMatch(/^HTTP\/1.1 413/);
  });
});

describe.each(targetsOf("fastify"))("$title", ({ start, step }) => {
  test.each([
    ["swallowed the body", (req) => buffer(req)],
    ["set an encoding", (req) => req.setEncoding("utf8")],
  ])("never hangs or answers 401 after a hook that %s", async (_name, act) => {
    // Express or Koa middleware in this process would supply the bytes; without any, they are gone.
    const hide = (req) => req[Symbol.for("unpoll-webhooks.recording")]?.stop();
    const app = await start({ before: [step(hide), step(act)] });
    const answer = await post(app.url, signed());
    expect(answer).toMatchObject({ status: 500, code: "raw_body_unavailable" });
    expect(answer.json.message).toContain("before any body parser");
    expect(app.calls).toEqual([]);
  });
});

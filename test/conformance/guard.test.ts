// What a guard does to its host.
import { once } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { gate, openRequest, post, signed } from "../support/http.ts";
import { frameworkTargets } from "../support/targets.ts";

const ADVICE = {
  express: "app.post('/webhook', unpollWebhook(",
  koa: "router.post('/webhook', unpollWebhook(",
  fastify: "fastify.register(unpollPlugin, { path: '/webhook' })",
};

describe.each(frameworkTargets)("$title", ({ start, family, form, step }) => {
  test.skipIf(family === "fastify" && form === "handler")(
    "logs how to narrow it when an unsigned request arrives",
    async () => {
      const log = vi.spyOn(console, "error").mockImplementation(() => {});
      const app = await start({ onError: undefined });
      expect((await post(app.url, {}, { method: "GET" })).status).toBe(401);
      expect(log.mock.calls).toEqual([[expect.stringContaining(`${form} covers this route`)]]);
      expect(log.mock.lastCall[0]).toContain(ADVICE[family]);
    },
  );

  test("patches no method of the response", async () => {
    let [response, patched] = [];
    const keep = (first, second, next) => {
      response = first.res ?? second.raw;
      return family === "koa" ? second() : next();
    };
    const work = () => {
      patched = Object.keys(response).filter(
        (name) => typeof Object.getPrototypeOf(response)[name] === "function",
      );
    };
    const app = await start({ before: [keep], work });
    expect([(await post(app.url, signed())).status, patched]).toEqual([200, []]);
  });

  test("settles a pipelined request whose sender hangs up before its turn to be answered", async () => {
    const [work, sockets] = [gate(), []];
    const before = [step((request) => sockets.push(request.socket))];
    const app = await start({ before, work: () => work.passed });
    const [first, second] = [signed(), signed()];
    const withLength = ({ headers, body }) => ({ ...headers, "content-length": body.length });
    const { socket } = await openRequest(app.url, withLength(first));
    const head = Object.entries(withLength(second)).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(
      `${first.body}POST /webhook HTTP/1.1\r\nhost: localhost\r\n${head.join("")}\r\n${second.body}`,
    );
    await expect.poll(() => app.calls.length).toBe(2);
    socket.destroy();
    await once(sockets[0], "close");
    work.open();
    await expect.poll(() => app.outcomes).toMatchObject(Array(2).fill({ outcome: "handled" }));
  });
});

import Fastify from "fastify";
import Fastify50 from "fastify50";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import { describe, expect, test } from "vitest";
import { SECRET, signed } from "../support/http.ts";

const at = (path) => ({ secret: SECRET, onError() {}, path });
const route = async (request) => ({ verified: request.unpollEvent !== undefined });

async function expectGuarded(app, url) {
  const unsigned = await app.inject({ method: "POST", url, body: {} });
  // The guard is as narrow as it can be, so there is no advice about that.
  expect([unsigned.statusCode, unsigned.body.includes("narrow")]).toEqual([401, false]);
  expect((await app.inject({ method: "POST", url, ...signed() })).json()).toEqual({
    verified: true,
  });
}

describe.each([
  ["5.0", Fastify50],
  ["5", Fastify],
])("a guard with a path, on Fastify %s", (_version, create) => {
  test.each([true, false])("covers that route and no other (awaited: %s)", async (awaited) => {
    const app = create();
    app.register(unpollPlugin, at("/webhook"));
    if (awaited) await app.after();
    app.post("/webhook", route).post("/webhook/other", route).get("/health", route);
    await expectGuarded(app, "/webhook?from=unpoll");
    await expectGuarded(app, "/%77ebhook");
    for (const [method, url] of [
      ["GET", "/health"],
      ["POST", "/webhook/other"],
    ]) {
      expect((await app.inject({ method, url })).json()).toEqual({ verified: false });
    }
  });

  test.each(["/unpoll", "/hooks/unpoll"])("takes %s under a prefix", async (path) => {
    const app = create().post("/unpoll", route);
    app.register(async (scope) => scope.register(unpollPlugin, at(path)).post("/unpoll", route), {
      prefix: "/hooks",
    });
    await expectGuarded(app, "/hooks/unpoll");
    expect((await app.inject({ method: "POST", url: "/unpoll" })).statusCode).toBe(200);
  });

  test("covers the route from a plugin that does not hold it", async () => {
    const app = create();
    app.register(async (routes) => routes.post("/earlier", route));
    app.register(async (plugins) =>
      plugins.register(unpollPlugin, at("/earlier")).register(unpollPlugin, at("/later")),
    );
    app.register(async (routes) => routes.post("/later", route));
    await expectGuarded(app, "/earlier");
    await expectGuarded(app, "/later");
  });

  test.each([
    ["/hook/:name", "/hook/:name", "/hook/a", {}],
    ["/hook/:id", "/hook/:name", "/hook/a", {}],
    ["/hook", "/hook/:name?", "/hook/a", {}],
    ["/hook", "/hook/", "/hook", { ignoreTrailingSlash: true }],
    ["/hook", "/Hook", "/HOOK", { caseSensitive: false }],
  ])(
    "%s covers the route %s, which the router takes for the same",
    async (path, declared, url, router) => {
      const app = create(create === Fastify ? { routerOptions: router } : router);
      await expectGuarded(app.register(unpollPlugin, at(path)).post(declared, route), url);
    },
  );

  test.each(["/webhooks", "/health", "/hook/a"])(
    "fails at start on %s, which no POST route has",
    async (path) => {
      const app = create().register(unpollPlugin, at(path));
      app.post("/webhook", route).post("/hook/:name", route).get("/health", route);
      await expect(app.ready()).rejects.toThrow(`no POST route has the guard's path, "${path}"`);
    },
  );
});

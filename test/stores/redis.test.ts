import { once } from "node:events";
import { Redis as Upstash } from "@upstash/redis";
import { Cluster, Redis } from "ioredis";
import { createClient, createCluster } from "redis";
import redis3 from "redis3";
import redis4 from "redis4";
import { redisStore } from "unpoll-webhooks/redis";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasRedis, startRedis } from "../support/databases.ts";
import { freePort } from "../support/http.ts";
import { startRelay } from "../support/relay.ts";
import { LONG, storeContract } from "./contract.ts";
import { keys, tally } from "./traffic.ts";

/** Three servers that split the slots between them. */
async function startCluster() {
  const nodes = [];
  for (const [first, last] of [
    [0, 5000],
    [5001, 11_000],
    [11_001, 16_383],
  ]) {
    const busPort = await freePort();
    const node = await startRedis(["--cluster-enabled", "yes", "--cluster-port", `${busPort}`]);
    const admin = new Redis(node.url);
    await admin.call("CLUSTER", "ADDSLOTSRANGE", first, last);
    for (const other of nodes)
      await admin.call("CLUSTER", "MEET", "127.0.0.1", other.port, other.busPort);
    nodes.push({ ...node, busPort, admin });
  }
  for (const { admin } of nodes) {
    await vi.waitUntil(
      async () => (await admin.call("CLUSTER", "INFO")).includes("cluster_state:ok"),
      30_000,
    );
    admin.disconnect();
  }
  return nodes;
}

describe.runIf(hasRedis())("redisStore", () => {
  const clients = {};
  let single: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => {
    single = await startRedis();
    const nodes = await startCluster();
    clients["node-redis 4"] = await redis4.createClient({ url: single.url }).connect();
    // With no redirections, a command that goes to the wrong node fails.
    clients["node-redis 4 cluster"] = redis4.createCluster({
      rootNodes: [{ url: nodes[0].url }],
      maxCommandRedirections: 0,
    });
    await clients["node-redis 4 cluster"].connect();
    clients["ioredis with stringNumbers"] = new Redis(single.url, { stringNumbers: true });
    clients["node-redis"] = await createClient({ url: single.url }).connect();
    clients.ioredis = new Redis(single.url);
    clients["node-redis cluster"] = createCluster({ rootNodes: [{ url: nodes[0].url }] });
    await clients["node-redis cluster"].connect();
    clients["ioredis cluster"] = new Cluster([{ host: "127.0.0.1", port: nodes[0].port }]);
    return async () => {
      for (const client of Object.values(clients))
        await (client.destroy ? client.destroy() : client.disconnect());
      await Promise.all([single, ...nodes].map((server) => server.stop()));
    };
  });

  describe.each([
    "node-redis",
    "node-redis cluster",
    "node-redis 4",
    "node-redis 4 cluster",
    "ioredis",
    "ioredis cluster",
    "ioredis with stringNumbers",
  ])("on %s", (name) => {
    storeContract(() => redisStore(clients[name]));
  });

  describe("on @upstash/redis, with its HTTP service mocked", () => {
    const run = async ([name, ...values]) => ({
      result: await clients.ioredis.call(name, ...values),
    });
    storeContract(() => {
      vi.spyOn(globalThis, "fetch").mockImplementation(async (_url, { body }) =>
        Response.json(await Promise.all(JSON.parse(body).map(run))),
      );
      return redisStore(
        new Upstash({ url: "http://127.0.0.1", token: "test", enableTelemetry: false }),
      );
    });
  });

  test("refuses the clients that take callbacks, and the fixes that it names work", async () => {
    const third = redis3.createClient({ url: single.url });
    await once(third, "ready");
    const legacy = await redis4.createClient({ url: single.url, legacyMode: true }).connect();
    onTestFinished(() => {
      third.end(true);
      return legacy.disconnect();
    });
    expect(() => redisStore(third)).toThrow(/node-redis 3.*Upgrade/);
    expect(() => redisStore(clients["node-redis"].legacy())).toThrow("Pass the client itself");
    expect(() => redisStore(legacy)).toThrow("Pass client.v4");
    expect(await redisStore(legacy.v4).claim("legacy", "a", LONG)).toBe("claimed");
  });

  test("bounds what waits in a stalled client, keeps room for completions, and recovers", async () => {
    const relay = await startRelay(single.url);
    const client = new Redis(relay.url);
    onTestFinished(() => {
      client.disconnect();
      relay.stop();
    });
    const store = redisStore(client);
    await store.claim("before", "a", LONG);
    relay.stall();
    const claims = keys(12_000).map((key) => store.claim(key, "a", LONG).catch(() => "refused"));
    const completion = store.complete("before", LONG);
    expect(client.commandQueue.length).toBeLessThan(10_010);
    relay.resume();
    await completion;
    expect(tally(await Promise.all(claims)).refused).toBeGreaterThan(1990);
    expect(await store.claim("after", "a", LONG)).toBe("claimed");
  });

  test("recovers from a silent connection, given ioredis's socketTimeout", async () => {
    const relay = await startRelay(single.url);
    const client = new Redis(relay.url, { socketTimeout: 500 }).on("error", () => {});
    onTestFinished(() => {
      client.disconnect();
      relay.stop();
    });
    const store = redisStore(client);
    await store.claim("before silence", "a", LONG);
    relay.silence();
    expect(await store.claim("after silence", "a", LONG)).toBe("claimed");
  });

  test("stops feeding a client that has gone quiet, and recovers if it lost its commands", async () => {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    const sent = vi.spyOn(clients.ioredis, "eval").mockReturnValue(new Promise(() => {}));
    const store = redisStore(clients.ioredis);
    for (; now < 20_000; now += 2) store.claim("lost", "a", LONG).catch(() => {});
    expect(sent.mock.calls.length).toBeLessThan(1100);
    sent.mockRestore();
    now += 1000;
    expect(await store.claim("probe", "a", LONG)).toBe("claimed");
    now += 5000;
    const claims = keys(500, "recovered").map((key) => store.claim(key, "a", LONG));
    expect(tally(await Promise.all(claims))).toEqual({ claimed: 500 });
  });

  test("stores the documented format, in one round trip for each operation", async () => {
    const { ioredis } = clients;
    const store = redisStore(ioredis);
    await store.claim("ns:agent:event", "token", LONG);
    expect(await ioredis.get("unpoll:ns:agent:event")).toBe("token");

    const sent = vi.spyOn(ioredis, "sendCommand");
    await store.claim("k", "a", LONG);
    await store.renew("k", "a", LONG);
    await store.release("k", "a");
    await store.complete("ns:agent:event", LONG);
    expect(sent).toHaveBeenCalledTimes(4);
    expect(await ioredis.get("unpoll:ns:agent:event")).toBe("done");
  });
});

test("refuses a client that was not awaited", () => {
  expect(() => redisStore(Promise.resolve())).toThrow("await it");
});

test.each([[true], [false], [null], [undefined], [""], [[]], [[1]], ["OK"], [3]])(
  "takes a reply of %j for no verdict",
  async (reply) => {
    const store = redisStore({ eval: async () => reply, evalsha() {} });
    for (const method of ["claim", "renew", "complete", "release"])
      await expect(store[method]("key", "a", LONG)).rejects.toThrow("the script's reply");
  },
);

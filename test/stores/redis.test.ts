import { Cluster, Redis } from "ioredis";
import { createClient, createCluster } from "redis";
import { redisStore } from "unpoll-webhooks/redis";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { hasRedis, startRedis } from "../support/databases.ts";
import { freePort } from "../support/http.ts";
import { LONG, storeContract } from "./contract.ts";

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
  beforeAll(async () => {
    const [single, nodes] = [await startRedis(), await startCluster()];
    clients["node-redis"] = await createClient({ url: single.url }).connect();
    clients.ioredis = new Redis(single.url);
    clients["node-redis cluster"] = createCluster({ rootNodes: [{ url: nodes[0].url }] });
    await clients["node-redis cluster"].connect();
    clients["ioredis cluster"] = new Cluster([{ host: "127.0.0.1", port: nodes[0].port }]);
    return async () => {
      for (const [name, client] of Object.entries(clients))
        await (name.startsWith("io") ? client.disconnect() : client.destroy());
      await Promise.all([single, ...nodes].map((server) => server.stop()));
    };
  });

  describe.each(["node-redis", "ioredis", "node-redis cluster", "ioredis cluster"])(
    "on %s",
    (name) => {
      storeContract(() => redisStore(clients[name]));
    },
  );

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

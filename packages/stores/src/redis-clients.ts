import { misuse } from "@unpoll-webhooks/core";

/** A client or cluster from the `redis` package. */
export interface NodeRedisClient {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
  evalSha: unknown;
}

/** A client or cluster from the `ioredis` package. */
export interface IoRedisClient {
  eval(script: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>;
  evalsha: unknown;
}

/** A client from the `@upstash/redis` package. */
export interface UpstashRedisClient {
  eval(script: string, keys: string[], values: string[]): Promise<unknown>;
  createScript: unknown;
}

export type RedisClient = NodeRedisClient | IoRedisClient | UpstashRedisClient;

interface NodeRedis4Cluster {
  sendCommand(key: string, isReadOnly: boolean, command: string[]): Promise<unknown>;
}

type Evaluate = (script: string, key: string, values: string[]) => Promise<unknown>;

/** Every client has an `eval`, and each wants its arguments in another way. */
export function evaluatorFor(client: RedisClient): Evaluate {
  if (typeof client?.eval !== "function") {
    throw misuse(
      "redisStore needs a node-redis, ioredis or @upstash/redis client. If you have a promise, await it.",
    );
  }
  refuseCallbackClients(client);
  const has = (name: string): boolean => Reflect.get(client, name) !== undefined;
  if (has("getSlotMaster") && has("commandsExecutor")) {
    // Its own eval overlooks the key, and picks a node at random.
    const cluster = client as unknown as NodeRedis4Cluster;
    return (script, key, values) =>
      cluster.sendCommand(key, false, ["EVAL", script, "1", key, ...values]);
  }
  if ("evalSha" in client) {
    return (script, key, values) => client.eval(script, { keys: [key], arguments: values });
  }
  if ("createScript" in client) return (script, key, values) => client.eval(script, [key], values);
  return (script, key, values) => client.eval(script, 1, key, ...values);
}

function refuseCallbackClients(client: object): void {
  const { options } = client as { options?: { legacyMode?: boolean } };
  if (options?.legacyMode) {
    throw misuse("redisStore cannot use node-redis 4 in legacyMode. Pass client.v4 instead.");
  }
  if (client.constructor?.name === "RedisLegacyClient") {
    throw misuse("redisStore cannot use node-redis's legacy() client. Pass the client itself.");
  }
  if ("EVAL" in client && "send_command" in client) {
    throw misuse(
      "redisStore cannot use node-redis 3 or older, which takes callbacks. Upgrade to redis 4 or later, or use ioredis.",
    );
  }
}

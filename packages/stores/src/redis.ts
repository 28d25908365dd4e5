import { type ClaimResult, type DedupeStore, misuse } from "@unpoll-webhooks/core";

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

// A key holds its owner's token while claimed and "done" once handled. Each script touches one
// key, so a cluster can route it. EVAL, unlike EVALSHA, is one round trip even after a restart.
const CLAIM = `local held = redis.call("GET", KEYS[1])
if held == "done" then return 1 end
if held and held ~= ARGV[1] then return 2 end
redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
return 0`;
const CLAIM_RESULTS: ClaimResult[] = ["claimed", "duplicate", "in_progress"];
const IF_OWNER = `if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end`;
const RENEW = `${IF_OWNER} return redis.call("PEXPIRE", KEYS[1], ARGV[2])`;
const RELEASE = `${IF_OWNER} return redis.call("DEL", KEYS[1])`;
const COMPLETE = `redis.call("SET", KEYS[1], "done", "PX", ARGV[1]) return 0`;

/** A dedupe store in Redis, on your own node-redis or ioredis client. */
export function redisStore(client: NodeRedisClient | IoRedisClient): DedupeStore {
  if (typeof client?.eval !== "function") {
    throw misuse(
      "redisStore needs a node-redis or ioredis client. If you have a promise, await it.",
    );
  }
  async function run(script: string, key: string, ...values: (string | number)[]): Promise<number> {
    const name = `unpoll:${key}`;
    const args = values.map(String);
    const reply =
      "evalSha" in client
        ? client.eval(script, { keys: [name], arguments: args })
        : client.eval(script, 1, name, ...args);
    return Number(await reply);
  }
  return {
    claim: async (key, owner, leaseMs) =>
      CLAIM_RESULTS[await run(CLAIM, key, owner, leaseMs)] as ClaimResult,
    renew: async (key, owner, leaseMs) => (await run(RENEW, key, owner, leaseMs)) === 1,
    complete: async (key, retentionMs) => void (await run(COMPLETE, key, retentionMs)),
    release: async (key, owner) => void (await run(RELEASE, key, owner)),
  };
}

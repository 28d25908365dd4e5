import type { ClaimResult, DedupeStore } from "@unpoll-webhooks/core";
import { Backlog } from "./backlog.ts";
import { evaluatorFor, type RedisClient } from "./redis-clients.ts";

export type { IoRedisClient, NodeRedisClient, UpstashRedisClient } from "./redis-clients.ts";

// A key holds its owner's token while claimed and "done" once handled. Each script touches one
// key, so a cluster can route it. EVAL, unlike EVALSHA, is one round trip even after a restart.
const CLAIM = `local held = redis.call("GET", KEYS[1])
if held == "done" then return 1 end
if held and held ~= ARGV[1] then return 2 end
redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
return 0`;
const IF_OWNER = `if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end`;
const RENEW = `${IF_OWNER} return redis.call("PEXPIRE", KEYS[1], ARGV[2])`;
const RELEASE = `${IF_OWNER} return redis.call("DEL", KEYS[1])`;
const COMPLETE = `redis.call("SET", KEYS[1], "done", "PX", ARGV[1]) return 0`;

/** Each script replies with a place in its list. */
const CLAIM_RESULTS: ClaimResult[] = ["claimed", "duplicate", "in_progress"];
const RENEW_RESULTS = [false, true];
const RELEASE_RESULTS = [undefined, undefined];
const COMPLETE_RESULTS = [undefined];

/**
 * A dedupe store in Redis, on your own node-redis, ioredis or Upstash client.
 *
 * @example
 * unpollWebhook({ dedupe: { store: redisStore(await createClient().connect()) }, onEvent });
 */
export function redisStore(client: RedisClient): DedupeStore {
  const evaluate = evaluatorFor(client);
  const backlog = new Backlog("Redis");

  async function run<Result>(
    script: string,
    results: Result[],
    key: string,
    ...values: (string | number)[]
  ): Promise<Result> {
    const send = (): Promise<unknown> => evaluate(script, `unpoll:${key}`, values.map(String));
    const reply = await backlog.admit(send, script !== CLAIM);
    // A client can be set to give integers as text.
    const place = results.findIndex((_result, index) => reply === index || reply === `${index}`);
    if (place >= 0) return results[place] as Result;
    throw new TypeError(
      "The Redis client's eval did not give the script's reply. Use node-redis 4 or later, ioredis or @upstash/redis.",
    );
  }

  return {
    claim: (key, owner, leaseMs) => run(CLAIM, CLAIM_RESULTS, key, owner, leaseMs),
    renew: (key, owner, leaseMs) => run(RENEW, RENEW_RESULTS, key, owner, leaseMs),
    complete: (key, retentionMs) => run(COMPLETE, COMPLETE_RESULTS, key, retentionMs),
    release: (key, owner) => run(RELEASE, RELEASE_RESULTS, key, owner),
  };
}

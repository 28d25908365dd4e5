import { Redis } from "ioredis";

export const QUEUE = "unpoll-messages";

/** This Redis holds acknowledged messages: run it with `appendonly yes` and no eviction. */
export function connect(): Redis {
  const url = process.env.REDIS_URL ?? "redis://127.0.0.1:6379";
  // BullMQ's workers need commands to wait out an outage.
  const redis = new Redis(url, { maxRetriesPerRequest: null });
  return redis.on("error", (error) => console.error(`redis: ${error.message}`));
}

// Run any number of these and of worker.ts, on the Redis at REDIS_URL (6.2 or later). That Redis holds
// acknowledged messages, so it needs `appendonly yes` and `maxmemory-policy noeviction`, and
// `appendfsync always` to survive a power cut.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { Queue } from "bullmq";
import express from "express";
import { type MessageReceivedEvent, routeEvents } from "unpoll-webhooks";
import { unpollWebhook } from "unpoll-webhooks/express";
import { redisStore } from "unpoll-webhooks/redis";
import { connect, QUEUE } from "./redis.ts";

/** Receipts arrive in any order, so a message's stored progress may only rise. */
const PROGRESS = { delivered: 1, read: 2 };

const redis = connect();
const queue = new Queue<MessageReceivedEvent>(QUEUE, {
  connection: redis,
  defaultJobOptions: {
    attempts: 8,
    backoff: { type: "exponential", delay: 1000 },
    removeOnComplete: { age: 24 * 60 * 60 },
  },
});

const webhook = unpollWebhook({
  secret: process.env.UNPOLL_WEBHOOK_SECRET,
  dedupe: { store: redisStore(redis) },
  onEvent: routeEvents({
    // The job id covers a crash between queueing an event and recording it as handled.
    message: (event) => queue.add("message", event, { jobId: event.id }),
    // GT only ever raises the score.
    status: ({ data }) => redis.zadd("receipts", "GT", PROGRESS[data.status], data.id),
  }),
});

const server = express()
  .post("/webhook", webhook)
  .listen(Number(process.env.PORT ?? 3000), "127.0.0.1");
await once(server, "listening");

async function shutDown(): Promise<void> {
  server.close();
  await webhook.drain();
  server.closeAllConnections();
  await queue.close();
  await redis.quit();
}
process.once("SIGTERM", shutDown).once("SIGINT", shutDown);
console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}/webhook`);

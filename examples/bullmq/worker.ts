import { Worker } from "bullmq";
import { describeError, type MessageReceivedEvent } from "unpoll-webhooks";
import { send } from "../send.ts";
import { askModel } from "../slow-agent.ts";
import { connect, QUEUE } from "./redis.ts";

const redis = connect();

async function reply(message: MessageReceivedEvent): Promise<void> {
  await send(message.data.from, await askModel([message]));
}

// Run as many as you like. One sender's messages may then run at once, and in any order.
const worker = new Worker<MessageReceivedEvent>(QUEUE, (job) => reply(job.data), {
  connection: redis,
  concurrency: 8,
  // A killed worker's jobs go back on the queue within about 15 seconds.
  lockDuration: 10_000,
  stalledInterval: 2500,
  maxStalledCount: 5,
});
worker.on("failed", (job, error) =>
  console.error(`failed on ${job?.id}`, describeError(error, ...(job ? [job.data] : [])).stack),
);
worker.on("error", (error) => console.error(`worker: ${error.message}`));

async function shutDown(): Promise<void> {
  // Waits for the running jobs.
  await worker.close();
  await redis.quit();
}
process.once("SIGTERM", shutDown).once("SIGINT", shutDown);

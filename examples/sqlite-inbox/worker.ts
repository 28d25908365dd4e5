import { describeError, type MessageReceivedEvent } from "unpoll-webhooks";
import type { Inbox, Job } from "./inbox.ts";

const CONCURRENCY = 8;
const MAX_FAILURES = 8;

/**
 * Works through the inbox, one message per sender at a time. A message stays `waiting` while it
 * runs, so a restart picks it up again. Run one worker per inbox. Gives a function that stops it.
 */
export function startWorker(
  inbox: Inbox,
  reply: (event: MessageReceivedEvent) => Promise<void>,
): () => Promise<void> {
  const running = new Map<string, Promise<void>>();

  async function run(job: Job): Promise<void> {
    try {
      await reply(job.event);
    } catch (error) {
      console.error(`failed on ${job.event.id}`, describeError(error, job.event).stack);
      if (job.failures + 1 >= MAX_FAILURES) return persist(() => inbox.giveUp(job));
      return persist(() => inbox.retry(job, 1000 * 2 ** job.failures));
    }
    return persist(() => inbox.finish(job));
  }

  const poll = setInterval(() => {
    for (const job of inbox.due(2 * CONCURRENCY)) {
      if (running.has(job.sender) || running.size >= CONCURRENCY) continue;
      running.set(
        job.sender,
        run(job).finally(() => running.delete(job.sender)),
      );
    }
  }, 100);

  return async () => {
    clearInterval(poll);
    await Promise.all(running.values());
  };
}

/** Tries a write until it succeeds. Running the job again instead would send a second reply. */
async function persist(write: () => void): Promise<void> {
  while (true) {
    try {
      return write();
    } catch (error) {
      console.error("cannot write to the inbox", error);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

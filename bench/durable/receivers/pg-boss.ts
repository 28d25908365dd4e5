import { PgBoss } from "pg-boss";
import type { UnpollEvent } from "unpoll-webhooks";
import { batched } from "./batched.ts";
import { type StartReceiver, senderOf, until } from "./receiver.ts";

const QUEUE = "messages";
const UNFINISHED = "SELECT 1 FROM pgboss.job WHERE state < 'completed' LIMIT 1";

export const start: StartReceiver = async ({ address, concurrency, batchesInserts }, handle) => {
  // Without notices, a worker finds new jobs only by polling, twice a second at best.
  const boss = new PgBoss({ connectionString: address, useListenNotify: true });
  await boss.start();
  // The one policy that keeps each key's jobs in order.
  await boss.createQueue(QUEUE, { policy: "key_strict_fifo", notify: true });

  const workerId = await boss.work<UnpollEvent>(
    QUEUE,
    // A batch shares one fetch and one completion, and has at most one job of each sender.
    // Batches of 16 and 100 were slower. Burst mode skips the pause after a full one.
    { batchSize: 500, burstWhenBatchFull: true },
    async (jobs) => {
      const remaining = jobs.values();
      const lane = async (): Promise<void> => {
        for (const { data } of remaining) await handle(data);
      };
      await Promise.all(Array.from({ length: concurrency }, lane));
      // No notice announces the jobs that waited behind these, so they would wait for a poll.
      boss.notifyWorker(workerId);
    },
  );

  // The event's id as the job's makes it drop copies, as the inbox does.
  const keys = (event: UnpollEvent) => ({ id: event.id, singletonKey: senderOf(event) });
  const insert = (events: UnpollEvent[]) =>
    boss.insert(
      QUEUE,
      events.map((data) => ({ data, ...keys(data) })),
    );
  return {
    options: {
      onEvent: batchesInserts ? batched(insert) : (event) => boss.send(QUEUE, event, keys(event)),
    },
    recorded: () =>
      until(async () => (await boss.getDb().executeSql(UNFINISHED)).rows.length === 0),
  };
};

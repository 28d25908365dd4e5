import { Logger, makeWorkerUtils, run } from "graphile-worker";
import type { UnpollEvent } from "unpoll-webhooks";
import { batched } from "./batched.ts";
import { type StartReceiver, senderOf, until } from "./receiver.ts";

const TASK = "message";
const UNFINISHED = "SELECT 1 FROM graphile_worker._private_jobs LIMIT 1";

export const start: StartReceiver = async ({ address, concurrency, batchesInserts }, handle) => {
  // By default it prints a line for each job.
  const logger = new Logger(() => (level, message) => {
    if (level === "error") console.error(message);
  });
  await run({
    logger,
    taskList: { [TASK]: (payload) => handle(payload as UnpollEvent) },
    preset: {
      worker: {
        connectionString: address,
        concurrentJobs: concurrency,
        // The size that the option's own documentation advises.
        maxPoolSize: Math.max(10, concurrency + 2),
        // The batching of https://worker.graphile.org/docs/performance.
        localQueue: { size: 500 },
        completeJobBatchDelay: 0,
        failJobBatchDelay: 0,
        // No notice announces a job that waited behind another, and the default poll is 2 s.
        pollInterval: 25,
      },
    },
  });

  // A pool of its own, so that adding never waits for the workers' connections.
  const utils = await makeWorkerUtils({ connectionString: address, logger });
  // A named queue runs one job at a time. A job key would drop some copies, but slows adding.
  const addOne = (event: UnpollEvent) => utils.addJob(TASK, event, { queueName: senderOf(event) });
  const addMany = (events: UnpollEvent[]) =>
    utils.addJobs(
      events.map((payload) => ({ identifier: TASK, payload, queueName: senderOf(payload) })),
    );
  return {
    options: { onEvent: batchesInserts ? batched(addMany) : addOne },
    recorded: () =>
      until(async () => (await utils.withPgClient((pg) => pg.query(UNFINISHED))).rowCount === 0),
  };
};

import { DBOS } from "@dbos-inc/dbos-sdk";
import type { MessageReceivedEvent } from "unpoll-webhooks";
import { openPool } from "../durable/clients.ts";
import { until } from "../durable/receivers/receiver.ts";
import { answer, remembering, type StartContender, stateTable } from "./work.ts";

const UNFINISHED =
  "SELECT 1 FROM dbos.workflow_status WHERE status IN ('ENQUEUED', 'PENDING') LIMIT 1";

export const start: StartContender = async (address, onHandled) => {
  const pool = openPool(address);
  const states = await stateTable(pool);
  const turn = DBOS.registerWorkflow(
    async ({ id, data: { from } }: MessageReceivedEvent) => {
      const line = await DBOS.runStep(answer, { name: "answer" });
      const reply = async (): Promise<void> => {
        await states.write(from, remembering(await states.read(from), line));
        onHandled(id);
      };
      await DBOS.runStep(reply, { name: "reply" });
    },
    { name: "turn" },
  );
  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl: address,
    logLevel: "error",
    enableOTLP: false,
    runAdminServer: false,
  });
  await DBOS.launch();
  // One at a time for each sender, and no limit besides. By default it polls once a
  // second. Polling every 5 or 20 ms, a larger pool and a worker limit were no faster.
  await DBOS.registerQueue("turns", {
    partitionConcurrency: 1,
    minPollingIntervalMs: 100,
  });
  return {
    add: (event) =>
      DBOS.startWorkflow(turn, {
        workflowID: event.id,
        queueName: "turns",
        enqueueOptions: { queuePartitionKey: event.data.from },
      })(event),
    recorded: () => until(async () => (await pool.query(UNFINISHED)).rows.length === 0),
  };
};

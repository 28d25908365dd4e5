// OpenWorkflow has no keys, so it does less than the others: it keeps no order.
import { OpenWorkflow } from "openworkflow";
import { BackendPostgres } from "openworkflow/postgres";
import type { MessageReceivedEvent } from "unpoll-webhooks";
import { openPool } from "../durable/clients.ts";
import { until } from "../durable/receivers/receiver.ts";
import { answer, remembering, type StartContender, stateTable } from "./work.ts";

const UNFINISHED =
  "SELECT 1 FROM openworkflow.workflow_runs WHERE status IN ('pending', 'running') LIMIT 1";

export const start: StartContender = async (address, onHandled) => {
  const pool = openPool(address);
  const states = await stateTable(pool);
  const client = new OpenWorkflow({ backend: await BackendPostgres.connect(address) });
  const turn = client.defineWorkflow<MessageReceivedEvent, void>(
    { name: "turn" },
    async ({ input, step }) => {
      const { from } = input.data;
      const line = await step.run({ name: "answer" }, answer);
      await step.run({ name: "reply" }, async () => {
        await states.write(from, remembering(await states.read(from), line));
        onHandled(input.id);
      });
    },
  );
  // A worker whose slots are full sleeps for up to 0.1 seconds, so it needs many. 30 and 300 were slower.
  await client.newWorker({ concurrency: 100 }).start();
  return {
    add: (event) => turn.run(event),
    recorded: () => until(async () => (await pool.query(UNFINISHED)).rows.length === 0),
  };
};

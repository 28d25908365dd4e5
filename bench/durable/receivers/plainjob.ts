// plainjob has no keys, so it does less than the others: it keeps no order and drops no copy.
import { better, defineQueue, defineWorker, JobStatus } from "plainjob";
import { openSqlite } from "../clients.ts";
import { batched } from "./batched.ts";
import { type StartReceiver, until } from "./receiver.ts";

const TYPE = "message";

export const start: StartReceiver = ({ address, concurrency, batchesInserts }, handle) => {
  // By default it prints several lines for each job.
  const logger = { ...console, debug() {}, info() {} };
  const database = openSqlite(address);
  const queue = defineQueue({ connection: better(database), logger });
  // It has just lowered this to NORMAL, under which a power cut loses acknowledged jobs.
  database.exec("PRAGMA synchronous = FULL");

  // A worker runs one job at a time. It finds them only by polling, by default once a second.
  for (let count = 0; count < concurrency; count++) {
    const options = { queue, logger, pollIntervall: 25 };
    void defineWorker(TYPE, ({ data }) => handle(JSON.parse(data)), options).start();
  }

  const unfinished = [JobStatus.Pending, JobStatus.Processing];
  return {
    options: {
      onEvent: batchesInserts
        ? batched((events) => queue.addMany(TYPE, events))
        : (event) => queue.add(TYPE, event),
    },
    recorded: () => until(() => unfinished.every((status) => queue.countJobs({ status }) === 0)),
  };
};

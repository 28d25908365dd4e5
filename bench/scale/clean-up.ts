import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { events } from "unpoll-webhooks/testing";
import { now, timed } from "../clock.ts";
import { openInbox } from "../durable/clients.ts";
import { NEARBY, onEachDatabase } from "../durable/databases.ts";
import { scoped } from "../scope.ts";
import { median } from "../statistics.ts";
import { table } from "../table.ts";
import { expiredCounter, fillExpired } from "./fill.ts";

/** Long enough to show the rate and the stalls. The rest would be more of the same. */
const MAX_MS = 10_000;
const ADD_PAUSE_MS = 10;

/** The first `add` sets off the clean-up, and the others show what it costs a request. */
async function watchCleanUp(address: string, size: number): Promise<(string | number)[]> {
  const inbox = openInbox(address);
  await inbox.stats();
  await fillExpired(address, size);
  const countLeft = expiredCounter(address, size);

  const stalls = monitorEventLoopDelay({ resolution: 1 });
  const addTimes: number[] = [];
  const startedAt = now();
  let left = size;
  stalls.enable();
  while (left > 0 && now() - startedAt < MAX_MS) {
    addTimes.push(await timed(() => inbox.add(events.text())));
    await sleep(ADD_PAUSE_MS);
    left = await countLeft();
  }
  stalls.disable();
  const [removed, seconds] = [size - left, (now() - startedAt) / 1000];
  return [removed, removed / seconds, median(addTimes), Math.max(...addTimes), stalls.max / 1e6];
}

export function cleanUp(): Promise<void> {
  const row = table(`The inbox's clean-up, for its first ${MAX_MS / 1000} s at most`, [
    "Database",
    "Expired rows",
    "Removed",
    "Rows a second",
    "Median add, ms",
    "Worst add, ms",
    "Worst event-loop stall, ms",
  ]);
  return onEachDatabase(NEARBY, async (database) => {
    for (const size of [10_000, 1_000_000]) {
      await scoped(async () =>
        row(database.label, size, ...(await watchCleanUp(await database.create(), size))),
      );
    }
  });
}

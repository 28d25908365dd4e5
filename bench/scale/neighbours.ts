// What one agent's trouble costs the others.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { events } from "unpoll-webhooks/testing";
import { timed } from "../clock.ts";
import { openInbox } from "../durable/clients.ts";
import { type Database, NEARBY, onEachDatabase } from "../durable/databases.ts";
import { startRig } from "../durable/rig.ts";
import { round } from "../durable/round.ts";
import { agentId, messagesOf } from "../durable/traffic.ts";
import { scoped } from "../scope.ts";
import { median } from "../statistics.ts";
import { table } from "../table.ts";
import { fillWaiting } from "./fill.ts";

const TURN_MS = 2000;
const OTHERS = 40;

/** Gives the other agents' waits, while one has 5,000 conversations waiting. */
async function waitsInFlood(address: string, workers: number): Promise<number[]> {
  const [inbox, waits] = [openInbox(address), [] as number[]];
  await Promise.all(messagesOf({ count: 5000, senders: 5000 }).map(inbox.add));
  for (let count = 0; count < workers; count++) {
    openInbox(address).work(({ signal }) => sleep(TURN_MS, undefined, { signal }), {
      onOutcome: ({ agentId: id, waitedMs }) => id === agentId(0) || waits.push(waitedMs),
    });
  }
  for (let agent = 1; agent <= OTHERS; agent++) {
    await inbox.add(events.text("Hello", { agent_id: agentId(agent) }));
    await sleep(250);
  }
  for (let waited = 0; waits.length < OTHERS; waited += 100) {
    assert(waited < 60_000, "The other agents were starved");
    await sleep(100);
  }
  return waits;
}

export function flood(): Promise<void> {
  const row = table(
    "Seconds that others wait while one agent has 5,000 conversations, with 2 s turns",
    ["Database", "Workers", "Median", "Longest"],
  );
  return onEachDatabase(NEARBY, async (database) => {
    for (const workers of [1, 3]) {
      await scoped(async () => {
        const waits = await waitsInFlood(await database.create(), workers);
        row(database.label, `${workers}`, median(waits) / 1000, Math.max(...waits) / 1000);
      });
    }
  });
}

/** Gives the erasure's seconds, and the times of another process's adds meanwhile. A refusal throws. */
async function eraseBesideAdds(database: Database, size: number): Promise<[number, number[]]> {
  const address = await database.create();
  const inbox = openInbox(address);
  await inbox.ready();
  await inbox.pause(agentId(0));
  await fillWaiting(address, size);
  const rig = await startRig({ ...database, create: async () => address }, { receiver: "inbox" });
  let ms = 0;
  const erased = timed(() => inbox.erase({ agentId: agentId(0) })).then((took) => {
    ms = took;
  });
  const times: number[] = [];
  do {
    const { journeys } = await round(rig, { count: 20, connections: 2, pauseMs: 5, firstAgent: 1 });
    times.push(...journeys.map(({ sentAt, answeredAt }) => answeredAt - sentAt));
  } while (ms === 0);
  await erased;
  assert.equal((await inbox.stats({ agentId: agentId(0) })).waiting, 0);
  return [ms / 1000, times];
}

export function erasure(): Promise<void> {
  const row = table("Erasing an agent, beside another's deliveries", [
    "Database",
    "Messages",
    "Seconds",
    "Median delivery, ms",
    "Worst delivery, ms",
  ]);
  return onEachDatabase(NEARBY, async (database) => {
    for (const size of [1000, 100_000]) {
      await scoped(async () => {
        const [seconds, times] = await eraseBesideAdds(database, size);
        row(database.label, size, seconds, median(times), Math.max(...times));
      });
    }
  });
}

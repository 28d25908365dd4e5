import assert from "node:assert/strict";
import type { Inbox } from "unpoll-webhooks";
import { timed } from "../clock.ts";
import { openInbox } from "../durable/clients.ts";
import { NEARBY, onEachDatabase } from "../durable/databases.ts";
import { CONCURRENCY } from "../durable/rig.ts";
import { messagesOf } from "../durable/traffic.ts";
import { chosenCases, isChosen } from "../options.ts";
import { median } from "../statistics.ts";
import { ratio, table } from "../table.ts";
import { takeTurns } from "../turns.ts";
import { fillFailed, fillWaiting } from "./fill.ts";

interface Backlog {
  address: string;
  inbox: Inbox;
  size: number;
}

const TURNS = 500;

/** Gives the milliseconds for each turn, and then adds as many messages as it took. */
async function turnCost({ inbox }: Backlog): Promise<number> {
  const handled: string[] = [];
  const ms = await timed(
    () =>
      new Promise((stopped) => {
        const worker = inbox.work(
          async ({ messages }) => {
            if (handled.push(messages[0].id) === TURNS) stopped(worker.stop());
          },
          { concurrency: CONCURRENCY, maxMessages: 1 },
        );
      }),
  );
  assert.equal(new Set(handled).size, handled.length, "A message was handled twice");
  await Promise.all(messagesOf({ count: handled.length, senders: 100 }).map(inbox.add));
  return ms / handled.length;
}

const statsCost =
  (counted: "waiting" | "failed") =>
  ({ inbox, size }: Backlog) =>
    timed(async () => assert.equal((await inbox.stats())[counted], size));

const failedCost = ({ inbox }: Backlog): Promise<number> =>
  timed(async () => assert.equal((await inbox.failed()).length, 100));

export function backlog(): Promise<void> {
  const row = table("Milliseconds behind a backlog", [
    "Database",
    "Call",
    "A thousand",
    "A million",
    "Ratio",
  ]);
  return onEachDatabase(NEARBY, async (database) => {
    const backlogs: Backlog[] = [];
    for (const size of [1000, 1_000_000]) {
      const address = await database.create();
      const inbox = openInbox(address);
      await inbox.stats();
      await fillWaiting(address, size);
      backlogs.push({ address, inbox, size });
    }

    async function compare(name: string, cost: (of: Backlog) => Promise<number>): Promise<void> {
      if (!isChosen("case", name)) return;
      const samples = await takeTurns(backlogs, { rounds: 7 }, cost);
      const [small, large] = samples.map(median) as [number, number];
      row(database.label, name, small.toFixed(3), large.toFixed(3), ratio(large, small));
    }

    await compare("stats(), of waiting messages", statsCost("waiting"));
    const ofFailures = {
      "stats(), of as many failures too": statsCost("failed"),
      "failed(), the oldest 100 failures": failedCost,
    };
    if (chosenCases(ofFailures).length > 0) {
      for (const { address, size } of backlogs) await fillFailed(address, size);
      for (const [name, cost] of Object.entries(ofFailures)) await compare(name, cost);
    }
    // Last, because it erases messages that the failed turns borrow.
    await compare("a turn", turnCost);
    // No message was lost if the backlog is as long as it was.
    for (const { inbox, size } of backlogs) assert.equal((await inbox.stats()).waiting, size);
  });
}

import assert from "node:assert/strict";
import type { Inbox, MessageReceivedEvent } from "unpoll-webhooks";
import { events } from "unpoll-webhooks/testing";
import { timed } from "../clock.ts";
import { openInbox } from "../durable/clients.ts";
import { type Database, NEARBY, onEachDatabase } from "../durable/databases.ts";
import { CONCURRENCY } from "../durable/rig.ts";
import { agentId } from "../durable/traffic.ts";
import { isChosen } from "../options.ts";
import { scoped } from "../scope.ts";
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
const [FLOODED, OTHER] = [agentId(0), agentId(1)];

const fromNewSender = (agent_id: string): MessageReceivedEvent =>
  events.text("Hello", { agent_id, data: { from: `user:${Math.random()}` } });

/** Gives the milliseconds for each turn, and then adds as many conversations as it took. */
async function turnCost({ inbox }: Backlog): Promise<number> {
  const handled: MessageReceivedEvent[] = [];
  const ms = await timed(
    () =>
      new Promise((stopped) => {
        const worker = inbox.work(
          async ({ messages }) => {
            if (handled.push(messages[0]) === TURNS) stopped(worker.stop());
          },
          { concurrency: CONCURRENCY, maxMessages: 1 },
        );
      }),
  );
  assert.equal(
    new Set(handled.map(({ id }) => id)).size,
    handled.length,
    "A message was handled twice",
  );
  await Promise.all(handled.map(({ agent_id }) => inbox.add(fromNewSender(agent_id))));
  return ms / handled.length;
}

const person = { agentId: FLOODED, from: "user:1" };

const CALLS: Record<string, (backlog: Backlog) => Promise<unknown>> = {
  "stats()": async ({ inbox, size }) => assert.equal((await inbox.stats()).failed, size),
  "stats(), of another agent": ({ inbox }) => inbox.stats({ agentId: OTHER }),
  "failed(), 100 turns": async ({ inbox }) => assert.equal((await inbox.failed()).length, 100),
  "failed(), of another agent": ({ inbox }) => inbox.failed({ agentId: OTHER }),
  "inspect()": ({ inbox }) => inbox.inspect(person),
  "erase(), of a person": ({ inbox }) => inbox.erase(person),
  "pause() and resume()": ({ inbox }) => inbox.pause(FLOODED).then(() => inbox.resume(FLOODED)),
  "ready()": ({ inbox }) => inbox.ready(),
};

async function openBacklogs(database: Database, agents: number): Promise<Backlog[]> {
  const backlogs: Backlog[] = [];
  for (const size of [1000, 1_000_000]) {
    const address = await database.create();
    const inbox = openInbox(address);
    await inbox.ready();
    await fillWaiting(address, size, agents);
    backlogs.push({ address, inbox, size });
  }
  return backlogs;
}

export function backlog(): Promise<void> {
  const row = table("Milliseconds behind a backlog of conversations", [
    "Database",
    "Call",
    "A thousand",
    "A million",
    "Ratio",
  ]);
  return onEachDatabase(NEARBY, async (database) => {
    async function compare(
      name: string,
      backlogs: Backlog[],
      cost: (of: Backlog) => Promise<number>,
    ): Promise<void> {
      if (!isChosen("case", name)) return;
      const samples = await takeTurns(backlogs, { rounds: 9, warmUps: 2 }, cost);
      const [small, large] = samples.map(median) as [number, number];
      row(database.label, name, small.toFixed(3), large.toFixed(3), ratio(large, small));
    }

    await scoped(async () => {
      const backlogs = await openBacklogs(database, 10_000);
      await compare("a turn, on up to 10,000 agents", backlogs, turnCost);
      // No message was lost if the backlog is as long as it was.
      for (const { inbox, size } of backlogs) assert.equal((await inbox.stats()).waiting, size);
    });

    const backlogs = await openBacklogs(database, 1);
    await compare("a turn, on one agent", backlogs, turnCost);
    for (const { inbox } of backlogs) {
      await inbox.pause(FLOODED);
      await Promise.all(Array.from({ length: 2 * TURNS }, () => inbox.add(fromNewSender(OTHER))));
    }
    await compare("a turn, while that agent is paused", backlogs, turnCost);

    for (const { address, size } of backlogs) await fillFailed(address, size);
    for (const [name, call] of Object.entries(CALLS)) {
      await compare(`${name}, with as many failed turns`, backlogs, (of) => timed(() => call(of)));
    }
  });
}

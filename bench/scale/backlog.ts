import assert from "node:assert/strict";
import type { Inbox, InboxWorker, MessageReceivedEvent, Turn } from "unpoll-webhooks";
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

/** Gives the milliseconds from a worker's start until its slots are full. */
async function claimCost({ inbox }: Backlog): Promise<number> {
  const agents: string[] = [];
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  let worker: InboxWorker | undefined;
  const ms = await timed(
    () =>
      new Promise((full) => {
        const hold = ({ agentId }: Turn): Promise<void> => {
          if (agents.push(agentId) === CONCURRENCY) full(undefined);
          return released;
        };
        worker = inbox.work(hold, { concurrency: CONCURRENCY, maxMessages: 1 });
      }),
  );
  await Promise.all([worker?.stop(), release()]);
  await Promise.all(agents.map((agent) => inbox.add(fromNewSender(agent))));
  return ms;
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
      const samples = await takeTurns(
        backlogs,
        { rounds: cost === claimCost ? 41 : 9, warmUps: 2 },
        cost,
      );
      const [small, large] = samples.map(median) as [number, number];
      row(database.label, name, small.toFixed(3), large.toFixed(3), ratio(large, small));
    }

    async function compareWork(where: string, backlogs: Backlog[]): Promise<void> {
      await compare(`a claim of ${CONCURRENCY} turns, ${where}`, backlogs, claimCost);
      await compare(`a whole turn, ${where}`, backlogs, turnCost);
    }

    await scoped(async () => {
      const backlogs = await openBacklogs(database, 10_000);
      await compareWork("on up to 10,000 agents", backlogs);
      // No message was lost if the backlog is as long as it was.
      for (const { inbox, size } of backlogs) assert.equal((await inbox.stats()).waiting, size);
    });

    const backlogs = await openBacklogs(database, 1);
    await compareWork("on one agent", backlogs);
    for (const { inbox } of backlogs) {
      await inbox.pause(FLOODED);
      await Promise.all(Array.from({ length: 2 * TURNS }, () => inbox.add(fromNewSender(OTHER))));
    }
    await compareWork("while that agent is paused", backlogs);

    for (const { address, size } of backlogs) await fillFailed(address, size);
    for (const [name, call] of Object.entries(CALLS)) {
      await compare(`${name}, with as many failed turns`, backlogs, (of) => timed(() => call(of)));
    }
  });
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { createSender, events } from "unpoll-webhooks/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { hasPostgres, hasRedis, startPostgres, startRedis } from "../support/databases.ts";
import { SECRET } from "../support/http.ts";
import { scratchFolder, startScript } from "../support/processes.ts";

const LANES = 16;

async function restartable(starting) {
  const server = await starting;
  onTestFinished(server.stop);
  return { url: server.url, disturb: server.crashAndRestart };
}

function lockedSqlite() {
  const url = join(scratchFolder(), "dedupe.db");
  const database = new Database(url);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA busy_timeout = 10000");
  async function disturb() {
    database.exec("BEGIN EXCLUSIVE");
    await sleep(2500);
    database.exec("COMMIT");
  }
  return { url, disturb };
}

const stores = [
  { name: "Redis", present: hasRedis(), open: () => restartable(startRedis()) },
  { name: "PostgreSQL", present: hasPostgres(), open: () => restartable(startPostgres()) },
  { name: "SQLite", present: true, open: lockedSqlite },
];

test.for(stores)(
  "on $name, a killed replica and a store fault lose nothing",
  { timeout: 180_000 },
  async ({ present, open }, { skip }) => {
    skip(!present);
    const store = await open();
    const journal = join(scratchFolder(), "journal");
    const replicas = [0, 1].map(() =>
      startScript("test/load/fixtures/replica.ts", { STORE_URL: store.url, JOURNAL: journal }),
    );
    const senders = [];
    for (const replica of replicas)
      senders.push(createSender({ url: await replica.url(), secret: SECRET, maxAttempts: 1 }));
    const entries = () =>
      readFileSync(journal, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));

    // Two copies race each other, and the third comes long after.
    const sent = Array.from({ length: 1000 }, () => events.text());
    const copies = [...sent.flatMap((event) => [event, event]), ...sent];
    let next = 0;
    async function lane() {
      while (next < copies.length) {
        let turn = next;
        const event = copies[next++];
        while (!(await senders[turn++ % 2].send(event)).delivered) await sleep(10);
      }
    }
    const outage = {};
    async function faults() {
      await vi.waitUntil(() => next > 700, { timeout: 90_000, interval: 1 });
      await replicas[0].stop("SIGKILL");
      await vi.waitUntil(() => next > 1400, { timeout: 90_000, interval: 1 });
      outage.from = Date.now();
      await store.disturb();
      outage.to = Date.now();
    }
    await Promise.all([faults(), ...Array.from({ length: LANES }, lane)]);

    const journalled = entries();
    const steps = (step) => journalled.filter((entry) => entry.step === step);
    expect(new Set(steps("finish").map(({ id }) => id))).toEqual(new Set(sent.map(({ id }) => id)));
    expect(new Set(steps("finish").map(({ pid }) => pid)).size).toBe(2);

    const starts = steps("start");
    const repeated = starts.filter((run) => starts.findLast(({ id }) => id === run.id) !== run);
    const unexcused = repeated.filter((run) => {
      const settled = steps("settled").find(({ id, pid }) => id === run.id && pid === run.pid);
      return settled
        ? settled.at < outage.from || run.at > outage.to
        : run.pid !== replicas[0].child.pid;
    });
    expect(unexcused).toEqual([]);
    expect(repeated.length).toBeLessThanOrEqual(2 * LANES);
  },
);

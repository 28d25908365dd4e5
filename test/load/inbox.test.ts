import { writeFileSync } from "node:fs";
import { Agent } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { post, signed } from "../support/http.ts";
import { openInbox } from "../support/open-inbox.mjs";
import { fromRoot, scratchFolder, start } from "../support/processes.ts";
import { builtRelease, hasRelease } from "../support/releases.ts";
import { outOfOrder, readJournal, turnsIn, wronglyRepeated } from "./inbox-journal.ts";

const [SENDERS, BURST] = [200, 5];
const LEASE_SECONDS = 3;
const PATIENTLY = { timeout: 90_000, interval: 20 };

async function postgres() {
  const server = await startPostgres();
  onTestFinished(server.stop);
  return { url: server.url, outage: server.crashAndRestart };
}

function sqlite() {
  const url = join(scratchFolder(), "inbox.db");
  const database = new Database(url);
  onTestFinished(() => database.close());
  database.exec("PRAGMA journal_mode = WAL; PRAGMA busy_timeout = 20000");
  // Longer than a lease, and than a call waits.
  async function outage() {
    database.exec("BEGIN EXCLUSIVE");
    await sleep(4500);
    database.exec("COMMIT");
  }
  return { url, outage };
}

const message = (from, place, work) =>
  events.text(JSON.stringify(work), { data: { from, timestamp: `${1_800_000_000 + place}` } });

const shuffled = (items) =>
  items
    .map((item) => [Math.random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

describe.for([
  { name: "PostgreSQL", present: hasPostgres(), create: postgres },
  { name: "SQLite", present: true, create: sqlite },
])("an inbox on $name", { timeout: 240_000 }, ({ name, present, create }) => {
  async function setUp() {
    const { url, outage } = await create();
    const { inbox, close } = await openInbox(url, { quietSeconds: 0 }, true);
    onTestFinished(close);
    const journal = join(scratchFolder(), "journal");
    writeFileSync(journal, "");
    const run = (fixture, options = {}, env = {}) =>
      start(process.execPath, [fromRoot(`test/load/fixtures/${fixture}.mjs`)], {
        INBOX_URL: url,
        JOURNAL: journal,
        WORKER_OPTIONS: JSON.stringify(options),
        ...env,
      });
    const isEmpty = () => inbox.stats().then(({ waiting, running }) => waiting + running === 0);
    return { inbox, outage, run, isEmpty, turns: () => turnsIn(readJournal(journal)) };
  }

  // One replica opens the database itself, and the other is given a client.
  test.runIf(present).for(["this release", ...(hasRelease("0.2.0") ? ["0.2.0"] : [])])(
    "keeps 5,000 messages in order through every kind of fault, beside %s",
    async (other, { signal }) => {
      const { inbox, outage, run, isEmpty, turns } = await setUp();
      const replicas = [];
      // The earlier release makes the tables, and the first restart migrates them under load.
      const earlier = other === "0.2.0" ? { INBOX_RELEASE: builtRelease(other) } : undefined;
      async function launch(slot) {
        const options = { leaseSeconds: LEASE_SECONDS, maxMessages: 3, concurrency: 32 };
        const isOwn = slot === 0 && (!earlier || replicas[0]);
        const replica = run("inbox-replica", options, isOwn ? { INBOX_OPENS: "1" } : earlier);
        replicas[slot] = { ...replica, pid: replica.child.pid, url: await replica.url() };
      }
      await Promise.all([0, 1].map(launch));

      const agent = new Agent({ keepAlive: true });
      onTestFinished(() => agent.destroy());
      const sent = new Map();
      async function deliver([event, firstSlot]) {
        const record = sent.get(event.id);
        record.sentAt ??= Date.now();
        for (let slot = firstSlot; !signal.aborted; slot = 1 - slot) {
          const answer = await post(replicas[slot].url, signed(event), { agent }).catch(() => {});
          if (answer?.status === 200) break;
          await sleep(100);
        }
        record.acknowledgedAt ??= Date.now();
      }
      async function sendBurst(sender, round) {
        const copies = Array.from({ length: BURST }, (_, n) => {
          const place = round * BURST + n;
          const event = message(`user:${sender}`, place, { ms: sender % 10 ? 10 : 300 });
          sent.set(event.id, { place });
          return [0, 1].map((slot) => [event, slot]);
        });
        for (const copy of shuffled(copies.flat())) await deliver(copy);
      }

      const faults = [];
      async function fault(slots, strike) {
        const [from, pids] = [Date.now(), slots.map((slot) => replicas[slot].pid)];
        await strike();
        faults.push({ from, to: Date.now(), pids });
      }
      const kill = (...slots) =>
        fault(slots, () =>
          Promise.all(slots.map((slot) => replicas[slot].stop("SIGKILL").then(() => launch(slot)))),
        );
      // A frozen process may be holding SQLite's one lock, which stalls the other too.
      const freeze = () =>
        fault(name === "SQLite" ? [0, 1] : [1], async () => {
          replicas[1].child.kill("SIGSTOP");
          await sleep(LEASE_SECONDS * 1000 + 1000);
          replicas[1].child.kill("SIGCONT");
          await sleep(500);
        });
      // No fault: it excuses no repeat.
      async function restartInTurn() {
        for (const slot of [0, 1]) {
          expect([await replicas[slot].stop("SIGTERM"), replicas[slot].stderr]).toEqual([0, ""]);
          await launch(slot);
        }
      }
      const rounds = [
        () => kill(0),
        freeze,
        restartInTurn,
        () => fault([0, 1], outage),
        () => kill(0, 1),
      ];
      for (const [round, disturb] of rounds.entries()) {
        const before = turns().length;
        await Promise.all([
          ...Array.from({ length: SENDERS }, (_, sender) => sendBurst(sender, round)),
          vi
            .waitUntil(() => turns().length > before + 100, { ...PATIENTLY, interval: 100 })
            .then(disturb),
        ]);
      }
      await vi.waitUntil(isEmpty, PATIENTLY);

      const all = turns();
      expect([sent.size, await inbox.failed()]).toEqual([5000, []]);
      expect(all.flatMap(({ messageIds }) => messageIds).sort()).toEqual([...sent.keys()].sort());
      expect(all.filter(({ finish }) => !finish)).toEqual([]);
      expect(outOfOrder(all, sent)).toEqual([]);
      expect(wronglyRepeated(all, faults)).toEqual([]);
      expect(all.filter(({ runs }) => runs.length > 1)).not.toEqual([]);
    },
  );

  test.runIf(present)("fails a turn that kills its process, and none beside it", async () => {
    const { inbox, run, isEmpty, turns } = await setUp();
    // The companions outlast the culprit, so each of its crashes would take them too.
    const companions = [..."abcd"].map((from) => message(from, 0, { ms: 150 }));
    await inbox.add(message("culprit", 0, { ms: 20, kills: true }));
    await Promise.all(companions.map(inbox.add));
    let crashes = 0;
    while (!(await isEmpty())) {
      const { child } = run("inbox-replica", { maxAttempts: 4, leaseSeconds: 0.7 });
      const hasEnded = () => child.signalCode ?? child.exitCode;
      await vi.waitUntil(() => hasEnded() || isEmpty(), PATIENTLY);
      if (hasEnded()) expect(++crashes).toBeLessThanOrEqual(4);
    }
    expect(await inbox.failed()).toMatchObject([
      { from: "culprit", attempts: 4, error: expect.stringContaining("turn_crashed") },
    ]);
    const finished = turns().filter(({ finish }) => finish);
    expect(finished.map(({ from }) => from).sort()).toEqual([..."abcd"]);
    expect(finished.filter(({ runs }) => runs.length > 1)).not.toEqual([]);
  });

  test.runIf(present).each(["", "1"])(
    "has a worker keep its process alive, until it is stopped (opens: %j)",
    async (INBOX_OPENS) => {
      const { inbox, run } = await setUp();
      const worker = run("lone-worker", {}, { INBOX_OPENS });
      await worker.printed(/idle/);
      await sleep(700);
      await inbox.add(message("late", 0, {}));
      await worker.printed(/answered late/);
      expect([await worker.stop("SIGTERM"), worker.stderr]).toEqual([0, ""]);
    },
  );
});

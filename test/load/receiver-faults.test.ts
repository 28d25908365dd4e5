import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Redis } from "ioredis";
import Database from "libsql";
import pg from "pg";
import { unpollHandler } from "unpoll-webhooks/fetch";
import { postgresStore } from "unpoll-webhooks/postgres";
import { redisStore } from "unpoll-webhooks/redis";
import { sqliteStore } from "unpoll-webhooks/sqlite";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tally } from "../stores/traffic.ts";
import { hasPostgres, hasRedis, startPostgres, startRedis } from "../support/databases.ts";
import { SECRET, signed } from "../support/http.ts";
import { scratchFolder } from "../support/processes.ts";
import { startRelay } from "../support/relay.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const texts = (count) => Array.from({ length: count }, () => events.text());
const requestFor = (event) =>
  new Request("http://localhost/", { method: "POST", ...signed(event) });

/** A receiver whose handlers end when `finish` is called, unless `work` is given. */
function replica(store, { leaseSeconds, work } = {}) {
  const [runs, errors] = [[], []];
  let finish: (value?: unknown) => void;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  const receive = unpollHandler({
    secret: SECRET,
    dedupe: { store, leaseSeconds },
    onEvent: ({ id }) => runs.push(id) && (work?.() ?? finished),
    onError: ({ code }) => errors.push(code),
  });
  const deliver = async (event) => (await receive(requestFor(event))).status;
  async function begin(sent) {
    const answers = Promise.all(sent.map(deliver));
    await vi.waitUntil(() => runs.length === sent.length, 10_000);
    return { answers };
  }
  return { runs, errors, finish, receive, deliver, begin };
}

function poolOn(connectionString) {
  const pool = new pg.Pool({ connectionString }).on("error", () => {});
  onTestFinished(() => pool.ending || pool.end());
  return pool;
}

function redisOn(url) {
  // With no queue of the client's own, it is the receiver that must try again.
  const client = new Redis(url, { maxRetriesPerRequest: 0 }).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

async function restartable(starting, connect) {
  const server = await starting;
  onTestFinished(server.stop);
  const mend = () => sleep(700).then(server.restart);
  return { url: server.url, connect, break: server.crash, mend };
}

function lockable() {
  const url = join(scratchFolder(), "dedupe.db");
  function open() {
    const database = new Database(url);
    onTestFinished(() => database.close());
    return database;
  }
  const other = open();
  other.exec("PRAGMA journal_mode = WAL");
  return {
    connect: () => sqliteStore(open()),
    break: () => other.exec("BEGIN EXCLUSIVE"),
    // Longer than a call waits.
    mend: () => sleep(2500).then(() => other.exec("COMMIT")),
  };
}

const postgres = () => restartable(startPostgres(), (url) => postgresStore(poolOn(url)));
const redis = () =>
  restartable(startRedis(["--appendfsync", "always"]), (url) => redisStore(redisOn(url)));
const servers = [
  { name: "PostgreSQL", present: hasPostgres(), create: postgres },
  { name: "Redis", present: hasRedis(), create: redis },
];

describe("a receiver whose store fails", { timeout: 90_000 }, () => {
  test.for([...servers, { name: "SQLite", present: true, create: lockable }])(
    "records the 20 handlers that finish while $name is away, so that no copy runs",
    async ({ present, create }, { skip }) => {
      skip(!present);
      const store = await create();
      const here = replica(store.connect(store.url), { leaseSeconds: 2 });
      const sent = texts(20);
      const { answers } = await here.begin(sent);
      await store.break();
      const leaseIsOver = sleep(2100);
      here.finish();
      await store.mend();
      expect(tally(await answers)).toEqual({ 200: 20 });
      expect(here.errors).toContain("store_unavailable");
      await Promise.all([leaseIsOver, here.receive.drain()]);

      const there = replica(store.connect(store.url), { work: () => "done" });
      expect(tally(await Promise.all(sent.map(there.deliver)))).toEqual({ 200: 20 });
      expect(there.runs).toEqual([]);
    },
  );

  test.runIf(hasPostgres())("drains only once a locked table has all 100 records", async () => {
    const { url } = await postgres();
    const [pool, admin] = [poolOn(url), poolOn(url)];
    const here = replica(postgresStore(pool));
    await here.begin(texts(100));
    const locker = await admin.connect();
    await locker.query("BEGIN; LOCK unpoll.unpoll_dedupe");
    here.finish();
    await Promise.all([
      sleep(3000).then(() => locker.query("COMMIT").finally(() => locker.release())),
      here.receive.drain().then(() => pool.end()),
    ]);
    expect(here.errors).toContain("store_unavailable");
    const { rows } = await admin.query("SELECT FROM unpoll.unpoll_dedupe WHERE owner IS NULL");
    expect(rows).toHaveLength(100);
  });

  test.for(servers)(
    "keeps nothing of the requests that it refuses while $name stalls",
    async ({ present, create }, { skip }) => {
      skip(!present);
      const store = await create();
      const relay = await startRelay(store.url);
      onTestFinished(relay.stop);
      const here = replica(store.connect(relay.url), { work: () => "done" });
      expect(await here.deliver(events.text())).toBe(200);
      relay.stall();
      // Before the pool ends, which waits for its connections.
      onTestFinished(relay.resume);

      async function refuse(count) {
        const requests = texts(count).map(requestFor);
        const answers = await Promise.all(requests.map((request) => here.receive(request)));
        expect(tally(answers.map(({ status }) => status))).toEqual({ 503: count });
        return requests.map((request) => new WeakRef(request));
      }
      async function heapAfterRefusing(count) {
        const requests = await refuse(count);
        await expect
          .poll(
            () => {
              collectGarbage();
              return requests.filter((request) => request.deref()).length;
            },
            { interval: 100 },
          )
          .toBe(0);
        // What finalizers held goes in a later collection.
        await sleep(100);
        collectGarbage();
        return process.memoryUsage().heapUsed;
      }
      const before = await heapAfterRefusing(2000);
      const bytesEach = ((await heapAfterRefusing(3000)) - before) / 3000;
      expect(bytesEach).toBeLessThan(500);
    },
  );

  test.runIf(hasPostgres())("refuses nothing while long handlers renew on slow rows", async () => {
    const pool = poolOn((await postgres()).url);
    const store = postgresStore(pool);
    await store.release("makes the table", "a");
    await pool.query(`CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_sleep(0.02); RETURN NULL; END';
      CREATE TRIGGER slow AFTER INSERT OR UPDATE ON unpoll.unpoll_dedupe FOR EACH ROW EXECUTE FUNCTION slow()`);
    const renew = vi.spyOn(store, "renew");
    // 80 events a second, each of which renews twice.
    const here = replica(store, { leaseSeconds: 4.5, work: () => sleep(3750) });
    const answers = texts(480).map((event, n) => sleep(n * 12.5).then(() => here.deliver(event)));
    expect(tally(await Promise.all(answers))).toEqual({ 200: 480 });
    expect(here.errors).toEqual([]);
    expect(renew.mock.calls.length).toBeGreaterThanOrEqual(480);
  });
});

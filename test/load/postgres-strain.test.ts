import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { unpollHandler } from "unpoll-webhooks/fetch";
import { postgresStore } from "unpoll-webhooks/postgres";
import { events } from "unpoll-webhooks/testing";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { LONG } from "../stores/contract.ts";
import { firstReleaseStore } from "../stores/first-release.ts";
import { handle, keys, persistently, tally } from "../stores/traffic.ts";
import { hasPgBouncer, hasPostgres, startPgBouncer, startPostgres } from "../support/databases.ts";
import { SECRET, signed } from "../support/http.ts";
import { startRelay } from "../support/relay.ts";

describe.runIf(hasPostgres())("postgresStore under strain", { timeout: 90_000 }, () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  let admin: pg.Pool;
  const count = async (from) =>
    (await admin.query(`SELECT count(*)::int FROM ${from}`)).rows[0].count;
  const handledRows = () => count("unpoll_dedupe WHERE owner IS NULL");
  const lockWaiters = () => count("pg_stat_activity WHERE wait_event_type = 'Lock'");

  function connect(connectionString = server.url, options = {}) {
    const pool = new pg.Pool({ connectionString, ...options }).on("error", () => {});
    onTestFinished(() => pool.end());
    return pool;
  }
  async function relayed(options) {
    const relay = await startRelay(server.url, options);
    onTestFinished(relay.stop);
    return relay;
  }
  async function bounced() {
    const bouncer = await startPgBouncer(server);
    onTestFinished(bouncer.stop);
    return bouncer.url;
  }
  /** Runs `statement` in a transaction, and gives the function that ends it. */
  async function holding(statement) {
    const client = await admin.connect();
    await client.query(`BEGIN; ${statement}`);
    return () => client.query("ROLLBACK").then(() => client.release());
  }

  beforeAll(async () => {
    server = await startPostgres();
    admin = new pg.Pool({ connectionString: server.url }).on("error", () => {});
    return () => admin.end().then(server.stop);
  });
  beforeEach(async () => {
    await admin.query("DROP TABLE IF EXISTS unpoll_dedupe");
    // Where the first release can find it.
    await postgresStore(admin, { schema: "public" }).release("makes the table", "a");
  });

  test("handles 10,000 events at once from 20 ms away, each once, with no standstill", async () => {
    const store = postgresStore(connect((await relayed({ roundTripMs: 20 })).url));
    const runs = [];
    const receive = unpollHandler({
      secret: SECRET,
      dedupe: { store, leaseSeconds: 5 },
      onEvent: ({ id }) => void runs.push(id),
      onError() {},
    });
    const deliveries = Array.from({ length: 10_000 }, () => signed(events.text()));
    // Progress is counted in tries, not seconds: how often one event was refused while no other
    // was accepted. A store that has come to a standstill refuses them all, again and again.
    let [accepted, mostFruitless] = [0, 0];
    function deliver(delivery) {
      let [acceptedBefore, fruitless] = [0, 0];
      return persistently(async () => {
        const answer = await receive(
          new Request("http://localhost/", { method: "POST", ...delivery }),
        );
        if (answer.status === 200) return accepted++;
        const isOwnLease = (await answer.text()).includes("event_in_progress");
        fruitless = accepted > acceptedBefore || isOwnLease ? 0 : fruitless + 1;
        [acceptedBefore, mostFruitless] = [accepted, Math.max(mostFruitless, fruitless)];
        throw new Error(`Got ${answer.status}`);
      });
    }
    await Promise.all(deliveries.map(deliver));
    expect(mostFruitless).toBeLessThan(4);
    expect([runs.length, new Set(runs).size]).toEqual([10_000, 10_000]);
  });

  test("refuses no claim while 1,600 renewals are due at once, from 20 ms away", async () => {
    const store = postgresStore(connect((await relayed({ roundTripMs: 20 })).url));
    const running = keys(1600, "running");
    await Promise.all(running.map((key) => persistently(() => store.claim(key, "a", LONG))));
    const results = await Promise.all([
      ...running.map((key) => store.renew(key, "a", LONG)),
      ...keys(160).map((key) => store.claim(key, "a", LONG)),
    ]);
    expect(tally(results)).toEqual({ true: 1600, claimed: 160 });
  });

  test("works off a backlog when each row takes 20 ms, though its batches had grown", async () => {
    const store = postgresStore(connect());
    await Promise.all(keys(2000, "quick").map((key) => handle(store, key, "a", persistently)));
    await admin.query(`CREATE OR REPLACE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_sleep(0.02); RETURN NULL; END';
      CREATE TRIGGER slow AFTER INSERT OR UPDATE ON unpoll_dedupe FOR EACH ROW EXECUTE FUNCTION slow()`);
    const results = await Promise.all(
      keys(800).map((key) => handle(store, key, "a", persistently)),
    );
    expect(tally(results)).toEqual({ claimed: 800 });
    expect(await handledRows()).toBe(2800);
  });

  test("gives up all ten silent connections after one failed call", async () => {
    const relay = await relayed();
    const pool = connect(relay.url, { idleTimeoutMillis: 0 });
    const store = postgresStore(pool);
    await store.claim("before", "a", LONG);
    await Promise.all(keys(10).map(() => pool.query("SELECT pg_sleep(0.05)")));
    expect(pool.idleCount).toBe(10);
    relay.silence();
    await expect(store.claim("lost", "a", LONG)).rejects.toThrow("went silent");
    await expect.poll(() => pool.totalCount).toBe(0);
    expect(await store.claim("after", "a", LONG)).toBe("claimed");
  });

  test("recovers from an outage that filled the pool with unanswered attempts to connect", async () => {
    const relay = await relayed();
    // Not ended: it would wait for those attempts.
    const pool = new pg.Pool({ connectionString: relay.url, max: 2 }).on("error", () => {});
    const store = postgresStore(pool);
    await store.release("sets up", "a");
    (await pool.connect()).release(true);
    relay.stall();
    await Promise.allSettled(keys(100).map((key) => store.claim(key, "a", LONG)));
    expect([pool.totalCount, pool.idleCount]).toEqual([2, 0]);
    relay.silence();
    relay.resume();
    expect(await persistently(() => store.claim("after", "a", LONG))).toBe("claimed");
  });

  test.for(["directly", "through PgBouncer"])(
    "leaves nothing waiting for a locked table, or to run late, %s",
    async (way, { skip }) => {
      skip(way !== "directly" && !hasPgBouncer());
      const store = postgresStore(connect(way === "directly" ? server.url : await bounced()));
      await store.claim("before", "a", LONG);
      const unlock = await holding("LOCK unpoll_dedupe");
      const calls = keys(300).map((key) => store.claim(key, "a", LONG).catch(() => "refused"));
      expect(tally(await Promise.all(calls))).toEqual({ refused: 300 });
      await expect.poll(lockWaiters).toBe(0);
      await unlock();
      expect(await persistently(() => store.claim("after", "a", LONG))).toBe("claimed");
      expect(await count("unpoll_dedupe")).toBe(2);
    },
  );

  test("goes on while one row is locked", async () => {
    const store = postgresStore(connect());
    await store.claim("locked", "a", LONG);
    const unlock = await holding("SELECT FROM unpoll_dedupe FOR UPDATE");
    const blocked = store.renew("locked", "a", LONG);
    await vi.waitUntil(lockWaiters, { interval: 5, timeout: 10_000 });
    expect(await Promise.race([blocked, store.claim("free", "a", LONG)])).toBe("claimed");
    await unlock();
    await blocked.catch(() => {});
  });

  test("drops a call whose time ran out while it waited for a connection", async () => {
    const relay = await relayed();
    const store = postgresStore(connect(relay.url));
    relay.stall();
    await expect(store.claim("late", "a", LONG)).rejects.toThrow("no connection in time");
    relay.resume();
    expect(await store.claim("late", "b", LONG)).toBe("claimed");
  });

  test("leaves a connection that is read-only, as one to a demoted primary is", async () => {
    const pool = connect();
    const store = postgresStore(pool);
    await store.release("sets up", "a");
    await pool.query("SET default_transaction_read_only = on");
    expect(await store.claim("key", "a", LONG)).toBe("claimed");
    const { rows } = await pool.query("SHOW default_transaction_read_only");
    expect(rows).toEqual([{ default_transaction_read_only: "off" }]);
  });

  test("goes on preparing after a lock has kept a statement from being prepared", async () => {
    const pool = connect(server.url, { max: 1 });
    const store = postgresStore(pool);
    await store.release("sets up", "a");
    const unlock = await holding("LOCK unpoll_dedupe");
    await expect(store.claim("key", "a", LONG).finally(unlock)).rejects.toThrow();
    expect(await store.claim("key", "a", LONG)).toBe("claimed");
    const prepared = "SELECT FROM pg_prepared_statements WHERE statement LIKE '%INSERT%'";
    expect((await pool.query(prepared)).rowCount).toBe(1);
  });

  test("recovers however often the pool has thrown, as it does for a missing certificate", async () => {
    const pool = connect(`${server.url}?sslrootcert=missing.crt`);
    const store = postgresStore(pool);
    for (const key of keys(1001))
      await expect(store.claim(key, "a", LONG)).rejects.toThrow("ENOENT");
    pool.options.connectionString = server.url;
    expect(await store.claim("key", "a", LONG)).toBe("claimed");
  });

  test("leaves the app a connection of a default pool during a burst", async () => {
    const pool = connect((await relayed({ roundTripMs: 20 })).url);
    const store = postgresStore(pool);
    await Promise.all(keys(3000).map((key) => handle(store, key, "a", persistently)));
    expect(pool.totalCount).toBeLessThan(10);
  });

  test("survives a restart in mid-statement, and goes on after it", async () => {
    const store = postgresStore(connect());
    await store.claim("running", "a", LONG);
    const rival = await admin.connect();
    await rival.on("error", () => {}).query("BEGIN; LOCK unpoll_dedupe");
    const cut = store.complete("running", LONG).catch(() => "failed");
    await vi.waitUntil(lockWaiters, { interval: 5, timeout: 10_000 });
    await server.crashAndRestart();
    rival.release(true);
    expect(await cut).toBe("failed");
    await persistently(() => store.complete("running", LONG));
    expect(await store.claim("running", "b", LONG)).toBe("duplicate");
  });

  test.each([
    ["a pool", 2000, (pool) => pool],
    ["a bare query function", 100, (pool) => ({ query: (...values) => pool.query(...values) })],
  ])("passes with serializable as the default, on %s", async (_name, total, wrap) => {
    const options = "-c default_transaction_isolation=serializable";
    const stores = [0, 1].map(() => postgresStore(wrap(connect(server.url, { options }))));
    const copies = keys(total).flatMap((key) =>
      stores.map((store, n) => handle(store, key, `${n}`)),
    );
    expect(tally(await Promise.all(copies)).claimed).toBe(total);
    expect(await handledRows()).toBe(total);
  });

  test.for(["directly", "through PgBouncer"])(
    "shares keys with other replicas and the first release, with one winner and no deadlock, %s",
    async (way, { skip }) => {
      skip(way !== "directly" && !hasPgBouncer());
      const url = way === "directly" ? server.url : await bounced();
      const replicas = [postgresStore, postgresStore, postgresStore, firstReleaseStore].map(
        (open) => open(connect(url)),
      );
      async function work(store, key, owner) {
        if ((await store.claim(key, owner, LONG)) === "claimed" && Math.random() < 0.3)
          await store.release(key, owner);
        await sleep(Math.random() * 5);
        if (!(await store.renew(key, owner, LONG))) {
          if ((await store.claim(key, owner, LONG)) !== "claimed") return [];
        }
        await store.complete(key, LONG);
        return [key];
      }
      for (let round = 0; round < 8; round++) {
        const shared = keys(100, `round-${round}`);
        const won = await Promise.all(
          replicas.flatMap((store, n) =>
            (n % 2 ? shared.toReversed() : shared).map((key) => work(store, key, `${n}`)),
          ),
        );
        expect(won.flat().sort()).toEqual(shared.sort());
      }
      expect(server.log()).not.toContain("deadlock");
    },
  );
});

import { AsyncLocalStorage } from "node:async_hooks";
import { neon, neonConfig } from "@neondatabase/serverless";
import FakeTimers from "@sinonjs/fake-timers";
import pg from "pg";
import earlyPg from "pg-early";
import { postgresStore } from "unpoll-webhooks/postgres";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPgBouncer, hasPostgres, startPgBouncer, startPostgres } from "../support/databases.ts";
import { LONG, storeContract } from "./contract.ts";
import { handle, keys, tally } from "./traffic.ts";

describe.runIf(hasPostgres())("postgresStore", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  let pool: pg.Pool;
  const connect = (connectionString) => new pg.Pool({ connectionString }).on("error", () => {});
  beforeAll(async () => {
    server = await startPostgres();
    pool = connect(server.url);
    await postgresStore(pool, { schema: "public" }).release("makes the table", "a");
    return () => pool.end().then(server.stop);
  });

  const bare = () => ({ query: (text, values) => pool.query(text, values) });

  describe("on a pool", () => storeContract(() => postgresStore(pool)));
  describe("on a bare query function", () => storeContract(() => postgresStore(bare())));

  describe("on a URL", () =>
    storeContract(() => {
      const store = postgresStore(server.url);
      onTestFinished(store.close);
      return store;
    }));

  describe.each([
    ["a pool from pg 8.3", (connectionString) => new earlyPg.Pool({ connectionString })],
    ["a single client", (connectionString) => new pg.Client({ connectionString })],
    [
      "a pool in pipeline mode",
      (connectionString) => new pg.Pool({ connectionString, pipeline: true }),
    ],
  ])("on %s", (_name, open) => {
    let client: pg.Client | pg.Pool;
    beforeAll(async () => {
      client = open(server.url);
      if (client instanceof pg.Client) await client.connect();
      return () => client.end();
    });
    storeContract(() => postgresStore(client));
  });

  describe.runIf(hasPgBouncer())("through PgBouncer in transaction mode", () => {
    let bounced: pg.Pool;
    beforeAll(async () => {
      const bouncer = await startPgBouncer(server);
      bounced = connect(bouncer.url);
      return () => bounced.end().then(bouncer.stop);
    });
    storeContract(() => postgresStore(bounced));
  });

  describe("on neon(), with its HTTP service mocked", () => {
    neonConfig.fetchFunction = async (_url, { body }) => {
      const { query: text, params: values } = JSON.parse(body);
      const types = { getTypeParser: () => String };
      const { fields, rows } = await pool.query({ text, values, types, rowMode: "array" });
      return Response.json({ fields, rows });
    };
    storeContract(() => postgresStore(neon("postgres://test:test@127.0.0.1/postgres")));
  });

  test("writes the claims and completions of one turn in one transaction", async () => {
    const store = postgresStore(pool);
    await Promise.all(
      keys(10, "turn").map((key, n) =>
        n % 2 ? store.claim(key, "a", LONG) : store.complete(key, LONG),
      ),
    );
    const { rows } = await pool.query(
      "SELECT DISTINCT xmin::text FROM unpoll_dedupe WHERE key LIKE 'turn-%'",
    );
    expect(rows).toHaveLength(1);
  });

  test("gives a bare query function one write for each call, in the caller's context", async () => {
    const context = new AsyncLocalStorage();
    const seen = [];
    const store = postgresStore({
      query(text, values) {
        if (!text.includes("pg_xact_status")) seen.push([context.getStore(), values?.[0]]);
        return pool.query(text, values);
      },
    });
    await store.release("sets up", "a");
    seen.length = 0;
    await Promise.all(
      keys(20, "own").map((key) => context.run(key, () => store.claim(key, "a", LONG))),
    );
    expect(seen).toEqual(keys(20, "own").map((key) => [key, key]));
  });

  test("bounds the calls that wait in a stalled client", async () => {
    const query = vi.fn(() => new Promise(() => {}));
    const store = postgresStore({ query });
    const claims = keys(10_100).map((key) => store.claim(key, "a", LONG));
    await expect(Promise.all(claims)).rejects.toThrow("Too many calls wait for PostgreSQL");
    expect(query.mock.calls.length).toBeLessThan(10_010);
  });

  test("fails a key that PostgreSQL refuses, and none of its companions", async () => {
    const store = postgresStore(pool);
    const claims = [...keys(9, "good"), "lone \ud800", "nul \0"].map((key) =>
      store.claim(key, "a", LONG).catch(({ code }) => code),
    );
    expect(tally(await Promise.all(claims))).toEqual({ claimed: 10, 22021: 1 });
  });

  test("leaves no setting, listener or warning behind", async () => {
    const options = "-c default_transaction_isolation=serializable -c statement_timeout=77s";
    const single = new pg.Pool({ connectionString: server.url, max: 1, options });
    onTestFinished(() => single.end());
    async function state() {
      const client = await single.connect();
      const { rows } =
        await client.query(`SELECT pg_backend_pid(), current_setting('statement_timeout') AS timeout,
        current_setting('transaction_isolation') AS isolation`);
      client.release();
      return [rows, client.listenerCount("error"), single.eventNames()];
    }
    const before = await state();
    const store = postgresStore(single);
    await handle(store, "tidy", "a");
    await expect(store.claim("\0", "a", LONG)).rejects.toThrow();
    expect(await state()).toEqual(before);
    expect(server.log()).not.toContain("WARNING");
  });

  test("prepares its busiest statements, and does without once they have vanished", async () => {
    const single = new pg.Pool({ connectionString: server.url, max: 1 });
    onTestFinished(() => single.end());
    const store = postgresStore(single);
    const prepared = async () =>
      (await single.query("SELECT FROM pg_prepared_statements")).rowCount;
    expect([await store.claim("first", "a", LONG), await prepared()]).toEqual(["claimed", 1]);
    await single.query("DEALLOCATE ALL");
    expect([await store.claim("second", "a", LONG), await prepared()]).toEqual(["claimed", 0]);
  });

  test("runs after a statement that the pool's connect listener sent", async () => {
    await pool.query("CREATE SCHEMA tenant");
    const tenant = connect(server.url).on("connect", (client) =>
      client.query("SET search_path = tenant"),
    );
    onTestFinished(() => tenant.end());
    await handle(postgresStore(tenant), "theirs", "a");
    expect((await pool.query("SELECT key FROM tenant.unpoll_dedupe")).rows).toEqual([
      { key: "theirs" },
    ]);
  });

  test("works under fake timers", async () => {
    const timers = ["setTimeout", "clearTimeout", "setImmediate", "performance", "Date"];
    const clock = FakeTimers.install({ toFake: timers, shouldClearNativeTimers: true });
    const result = await handle(postgresStore(pool), "faked", "a").finally(() => clock.uninstall());
    expect(result).toBe("claimed");
  });

  test("makes its table again if it vanishes, and says so", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const store = postgresStore(pool);
    await store.claim("dropped", "a", LONG);
    await pool.query("DROP TABLE unpoll_dedupe");
    expect(await store.claim("dropped", "b", LONG)).toBe("claimed");
    expect(log.mock.calls).toEqual([[expect.stringContaining("postgresStore vanished")]]);
  });

  test("creates its table when replicas start together", async () => {
    for (let round = 0; round < 5; round++) {
      await pool.query("DROP TABLE IF EXISTS unpoll_dedupe");
      const claims = Array.from({ length: 10 }, (_, n) =>
        postgresStore(pool, { schema: "public" }).claim(`${n}`, "a", LONG),
      );
      expect(await Promise.all(claims)).toEqual(Array(10).fill("claimed"));
    }
  });

  test("is not held up by a first call that stalls", async () => {
    vi.spyOn(pool, "query").mockReturnValueOnce(new Promise(() => {}));
    const store = postgresStore(bare());
    store.claim("stalled", "a", LONG);
    expect(await store.claim("stalled", "b", LONG)).toBe("claimed");
  });

  test("recovers from a database that was down at first", async () => {
    const fresh = connect(server.url);
    onTestFinished(() => fresh.end());
    vi.spyOn(fresh, "connect").mockImplementationOnce((done) => done(new Error("down")));
    const store = postgresStore(fresh);
    await expect(store.claim("late", "a", LONG)).rejects.toThrow("down");
    expect(await store.claim("late", "a", LONG)).toBe("claimed");
  });

  test("reads the documented format, as a role that cannot create tables", async () => {
    await pool.query(`DROP TABLE IF EXISTS unpoll_dedupe;
      CREATE TABLE unpoll_dedupe (key text COLLATE "C" PRIMARY KEY, owner text, expires_at timestamptz NOT NULL);
      INSERT INTO unpoll_dedupe VALUES ('handled', NULL, now() + '1 day'), ('running', 'token', now() + '1 day');
      REVOKE CREATE ON SCHEMA public FROM PUBLIC;
      CREATE ROLE app LOGIN; GRANT SELECT, INSERT, UPDATE, DELETE ON unpoll_dedupe TO app`);
    const limited = connect(server.url.replace("test@", "app@"));
    onTestFinished(() => limited.end());
    const store = postgresStore(limited);
    expect([
      await store.claim("handled", "a", LONG),
      await store.claim("running", "a", LONG),
    ]).toEqual(["duplicate", "in_progress"]);
  });

  test("removes expired rows, and no others", async () => {
    const store = postgresStore(pool);
    await store.claim("live", "a", LONG);
    await pool.query(`DELETE FROM unpoll_dedupe WHERE key <> 'live';
      INSERT INTO unpoll_dedupe SELECT n, NULL, now() - interval '1 s' FROM generate_series(1, 900) n`);
    for (let n = 0; n < 101; n++) await store.complete("kept", LONG);
    expect((await pool.query("SELECT key FROM unpoll_dedupe ORDER BY key")).rows).toEqual([
      { key: "kept" },
      { key: "live" },
    ]);
  });
});

test.each([undefined, "", "mysql://user:SECRET@localhost/app", {}])("refuses %o", (source) => {
  expect(() => postgresStore(source)).toThrow(
    /^(?!.*SECRET).*needs a postgres:\/\/ URL, or a Pool/,
  );
});

// What the app does to a pool or a client that it shares must not cost a message.
import pg from "pg";
import earlyPg from "pg-early";
import { postgresStore } from "unpoll-webhooks/postgres";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LONG } from "../stores/contract.ts";
import { bodies, deferred, emptyDatabase, postgresForFile, steered, text } from "./backends.ts";
import { drained } from "./promises.ts";

const server = postgresForFile();
const addFifty = async ({ add }) => {
  for (let n = 0; n < 50; n++) await add(text("é", n));
};
const wrapped = (pool) => ({ query: (...values) => pool.query(...values) });

describe.runIf(server).each([
  ["pg", pg],
  ["pg 8.3", earlyPg],
])("on the app's pool from %s", (_name, driver) => {
  test.each([
    ["that wrote", "BEGIN; INSERT INTO orders VALUES (1)"],
    ["that has done nothing", "BEGIN"],
    ["that failed", "BEGIN; SELECT 1 / 0"],
  ])(
    "a transaction %s, left open, loses nothing, commits nothing and is logged once",
    async (_what, begin) => {
      const log = vi.spyOn(console, "error").mockImplementation(() => {});
      const { connect, open, sql } = await emptyDatabase(server);
      await sql("CREATE TABLE orders (id integer)");
      const pool = connect({ max: 1 }, driver);
      const inbox = open(pool);
      await inbox.ready();
      const client = await pool.connect();
      await client.query(begin).catch(() => {});
      client.release();
      await addFifty(inbox);
      expect([await open().stats(), await sql("TABLE orders")]).toMatchObject([
        { waiting: 50 },
        [],
      ]);
      expect(log.mock.calls).toEqual([[expect.stringContaining("left a transaction open")]]);
    },
  );

  test.each([
    "SET search_path = tenant",
    "SET ROLE pg_monitor",
    "SET client_encoding = LATIN1",
    "SET statement_timeout = 200; SET extra_float_digits = -15",
    "SET default_transaction_read_only = on",
    "CREATE TEMP TABLE IF NOT EXISTS unpoll_inbox_messages (); CREATE TEMP TABLE IF NOT EXISTS unpoll_dedupe ()",
  ])("%s changes nothing, before the first call or after it", async (setting) => {
    const { connect, open, sql, schemas } = await emptyDatabase(server);
    await sql("CREATE SCHEMA tenant");
    const pool = connect({ max: 1 }, driver);
    const [inbox, store] = [open(pool), postgresStore(pool)];
    for (const n of [1, 2]) {
      await pool.query(setting);
      await inbox.add(text("é", n));
      await pool.query(setting);
      await store.complete(`é${n}`, LONG);
    }
    expect([(await drained(open())).map(bodies), await schemas()]).toEqual([["é1,é2"], ["unpoll"]]);
    expect(await sql("SELECT key FROM unpoll.unpoll_dedupe ORDER BY 1")).toEqual([
      { key: "é1" },
      { key: "é2" },
    ]);
  });

  test("handlers that use it up delay no add, renewal or record", async () => {
    const { connect, open } = await emptyDatabase(server);
    const pool = connect({}, driver);
    const [inbox, store] = [open(pool), postgresStore(pool)];
    const [runs, release] = [vi.fn(), deferred()];
    onTestFinished(() => release.resolve());
    async function handler({ from }) {
      runs(from);
      if (from === "quick") return;
      const client = await pool.connect();
      await release.promise.finally(() => client.release());
    }
    const onOutcome = vi.fn();
    const worker = inbox.work(handler, { concurrency: 17, onOutcome });
    await Promise.all([..."abcdefghijklmnop"].map((from) => inbox.add(text(from, 1))));
    await expect.poll(() => pool.waitingCount).toBeGreaterThanOrEqual(6);

    await inbox.add(text("quick", 1));
    await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome: "handled" }]]);
    expect([await store.claim("key", "a", LONG), await store.renew("key", "a", LONG)]).toEqual([
      "claimed",
      true,
    ]);
    release.resolve();
    await worker.idle();
    expect(runs).toHaveBeenCalledTimes(17);
  });
});

describe.runIf(server)("on the app's", () => {
  test.each([
    ["a BEGIN", "BEGIN; SELECT pg_sleep(0.2)"],
    ["a serializable BEGIN", "BEGIN ISOLATION LEVEL SERIALIZABLE; SELECT pg_sleep(0.2)"],
    ["a failing transaction", "BEGIN; SELECT pg_sleep(0.2); SELECT 1 / 0"],
  ])("pool, %s that is still on its way loses nothing", async (_what, begin) => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const { connect, open } = await emptyDatabase(server);
    const pool = connect({ max: 1 });
    const inbox = open(pool);
    await inbox.ready();
    const client = await pool.connect();
    client.query(begin).catch(() => {});
    client.release();
    await inbox.add(text("a", 1));
    expect(await open().stats()).toMatchObject({ waiting: 1 });
  });

  test("pool, close leaves it open, and once the app has ended it nothing connects", async () => {
    const { url, open } = await emptyDatabase(server);
    const pool = new pg.Pool({ connectionString: url });
    const [closed, inbox] = [open(pool), open(pool)];
    await closed.ready().then(closed.close);
    await steered(inbox).idle();
    await pool.end();
    await expect(inbox.add(text("a", 1))).rejects.toMatchObject({
      cause: { message: expect.stringContaining("after calling end") },
    });
  });

  test("pool, a role that may have no connection beyond it is served", async () => {
    const { url, name, connect, open, sql } = await emptyDatabase(server);
    await sql(
      `CREATE ROLE ${name} LOGIN CONNECTION LIMIT 1; GRANT CREATE ON DATABASE ${name} TO ${name}`,
    );
    const pool = connect({ connectionString: url.replace("test@", `${name}@`), max: 1 });
    await pool.query("SELECT 1");
    await Promise.all([pool.query("SELECT pg_sleep(0.2)"), open(pool).add(text("a", 1))]);
    expect(await open().stats()).toMatchObject({ waiting: 1 });
  });

  test("single client, a call waits for the app's transaction, and stays out of it", async () => {
    const { connect, open } = await emptyDatabase(server);
    const client = await connect().connect();
    onTestFinished(() => client.release());
    const inbox = open(client);
    await client.query("BEGIN");
    const added = inbox.add(text("a", 1));
    await client.query("SELECT pg_sleep(0.1)");
    await client.query("ROLLBACK");
    await added;
    expect(await open().stats()).toMatchObject({ waiting: 1 });
  });

  test("query function, a write that joined a transaction is not acknowledged", async () => {
    const { connect, open } = await emptyDatabase(server);
    const pool = connect({ max: 1 });
    const [inbox, store] = [open(wrapped(pool)), postgresStore(wrapped(pool))];
    await Promise.all([inbox.ready(), store.release("sets up", "a")]);
    await pool.query("BEGIN");
    const cause = { message: expect.stringContaining("left a transaction open") };
    await expect(inbox.add(text("a", 1))).rejects.toMatchObject({ cause });
    await expect(store.complete("key", LONG)).rejects.toMatchObject(cause);
  });

  test("query function, a tenant's search_path does not move the tables", async () => {
    const { connect, open, sql, schemas } = await emptyDatabase(server);
    await sql(`CREATE SCHEMA tenant; CREATE SCHEMA "My, App"`);
    for (const options of [undefined, `-c search_path=missing,"My,\\ App"`]) {
      const pool = connect({ max: 1, options });
      await pool.query("SET search_path = tenant");
      await open(wrapped(pool)).add(text("a", 1));
    }
    expect(await schemas()).toEqual(["My, App", "unpoll"]);
  });

  test("query function that gives no rows, every call is refused", async () => {
    const { connect, open } = await emptyDatabase(server);
    const pool = connect();
    const client = { query: async (...values) => [(await pool.query(...values)).rows, {}] };
    await expect(open(client).add(text("a", 1))).rejects.toMatchObject({
      cause: { message: expect.stringContaining("Pass postgresInbox a postgres:// URL") },
    });
  });
});

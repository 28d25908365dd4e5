// Where the tables go in PostgreSQL, who may reach them, and how they are made.
import { inboxSql, postgresStore } from "unpoll-webhooks/postgres";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bodies, emptyDatabase, postgresForFile, text } from "./backends.ts";
import { drained } from "./promises.ts";

const server = postgresForFile();
const causedBy = (pattern) => ({ cause: { message: expect.stringMatching(pattern) } });

describe.runIf(server)("the inbox's schema", () => {
  async function asRole(database, grants) {
    const role = `${database.name}_app`;
    await database.sql(`CREATE ROLE ${role} LOGIN; ${grants.replaceAll("ROLE_NAME", role)}`);
    return database.url.replace("test@", `${role}@`);
  }

  test("is unpoll in place of public, also for replicas that start together", async () => {
    const { open, schemas } = await emptyDatabase(server);
    await Promise.all(
      Array.from({ length: 6 }, (_, n) =>
        open()
          .ready()
          .then(() => open().add(text("a", n))),
      ),
    );
    expect([await schemas(), (await open().stats()).waiting]).toEqual([["unpoll"], 6]);
  });

  test("is public for a role that may create only there", async () => {
    const database = await emptyDatabase(server);
    await database
      .open(await asRole(database, "GRANT CREATE ON SCHEMA public TO ROLE_NAME"))
      .ready();
    expect(await database.schemas()).toEqual(["public"]);
  });

  test("is the path's first, as a connect listener sets it", async () => {
    const { connect, open, sql, schemas } = await emptyDatabase(server);
    await sql("CREATE SCHEMA app");
    const pool = connect().on("connect", (client) => client.query("SET search_path = app, public"));
    await pool.query("SELECT");
    await open(pool).ready();
    expect(await schemas()).toEqual(["app"]);
  });

  test("is wherever the tables are, and must be chosen if they are in two places", async () => {
    const { open } = await emptyDatabase(server);
    await open(undefined, { schema: "public" }).add(text("a", 1));
    const settled = open();
    expect((await settled.stats()).waiting).toBe(1);
    await open(undefined, { schema: "unpoll" }).ready();
    await expect(open().add(text("a", 2))).rejects.toMatchObject(
      causedBy(/public and unpoll.*schema option/),
    );
    expect((await drained(settled)).map(bodies)).toEqual(["a1"]);
  });

  test("can have any name, which stays a name", async () => {
    const { url, open, sql, schemas } = await emptyDatabase(server);
    const schema = `a"'; $set_up$ $function$ \\ é🙂 @end_turns $&`;
    await sql(inboxSql({ schema }));
    const store = postgresStore(url, { schema });
    onTestFinished(store.close);
    await Promise.all([open(url, { schema }).add(text("a", 1)), store.complete("key", 1000)]);
    expect([await schemas(), (await drained(open(url, { schema }))).length]).toEqual([[schema], 1]);
    for (const bad of ["", "a\0", "é".repeat(32), 1])
      expect(() => open(url, { schema: bad })).toThrow("schema must");
  });

  test("is closed to Supabase's public roles, whatever the default privileges", async () => {
    const { url, open, sql } = await emptyDatabase(server);
    await sql(`CREATE ROLE anon; CREATE ROLE authenticated;
      ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO anon, authenticated, PUBLIC`);
    const store = postgresStore(url, { schema: "public" });
    onTestFinished(store.close);
    await Promise.all([open(url, { schema: "public" }).ready(), store.complete("key", 1000)]);
    const tables =
      await sql(`SELECT has_table_privilege(role, oid, 'SELECT, INSERT, UPDATE, DELETE') AS open
      FROM pg_class, unnest('{anon,authenticated}'::text[]) AS role WHERE relname LIKE 'unpoll%' AND relkind = 'r'`);
    expect(tables).toEqual(Array(20).fill({ open: false }));
  });

  test("can be made by inboxSql, twice, for a role that may run no DDL", async () => {
    const database = await emptyDatabase(server);
    const { open, sql, name } = database;
    const inbox = open(await asRole(database, "REVOKE CREATE ON SCHEMA public FROM PUBLIC"));
    await expect(inbox.ready()).rejects.toMatchObject(causedBy(/inboxSql/));
    const [{ search_path }] = await sql(`BEGIN; ${inboxSql()} ${inboxSql()} SHOW search_path`);
    await sql("COMMIT");
    await expect(inbox.ready()).rejects.toMatchObject(causedBy(/GRANT USAGE ON SCHEMA unpoll/));
    await sql(`GRANT USAGE ON SCHEMA unpoll TO ${name}_app;
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA unpoll TO ${name}_app`);
    await sql(`REVOKE DELETE ON unpoll.unpoll_inbox_steps FROM ${name}_app`);
    await expect(inbox.ready()).rejects.toMatchObject(causedBy(/DELETE ON unpoll_inbox_steps/));
    await sql(`GRANT DELETE ON unpoll.unpoll_inbox_steps TO ${name}_app`);
    await inbox.ready();
    await inbox.add(text("a", 1));
    expect([(await drained(inbox)).map(bodies), search_path]).toEqual([["a1"], '"$user", public']);
  });

  test("has this release's functions, beside those of another whose SQL differs", async () => {
    const { open, sql } = await emptyDatabase(server);
    const [, release] = /unpoll_inbox_exchange_(\w+)/.exec(inboxSql());
    await sql(inboxSql().replaceAll(release, "earlier").replaceAll("count(*), _now", "-1, _now"));
    await open().add(text("a", 1));
    expect((await open().stats()).waiting).toBe(1);
    expect(
      await sql("SELECT FROM pg_proc WHERE proname LIKE 'unpoll_inbox_exchange_%'"),
    ).toHaveLength(2);
  });

  test("is left as it is by the inbox command", async () => {
    const { open, sql } = await emptyDatabase(server);
    await open().ready();
    await sql("GRANT SELECT ON unpoll.unpoll_inbox_messages TO PUBLIC");
    vi.stubEnv("UNPOLL_INBOX_COMMAND", "1");
    await open().stats();
    const granted =
      "SELECT has_table_privilege('public', 'unpoll.unpoll_inbox_messages', 'SELECT') AS kept";
    expect(await sql(granted)).toEqual([{ kept: true }]);
  });

  test("can be written under a publication", async () => {
    const { open, sql } = await emptyDatabase(server);
    await sql("SET client_min_messages = error; CREATE PUBLICATION everything FOR ALL TABLES");
    const inbox = open();
    await inbox.ready();
    await inbox.add(text("a", 1));
    expect((await drained(inbox)).map(bodies)).toEqual(["a1"]);
  });
});

// What release 0.2.0 stored, opened by this one.
import { join } from "node:path";
import Database from "libsql";
import * as postgres from "unpoll-webhooks/postgres";
import * as sqlite from "unpoll-webhooks/sqlite";
import { events } from "unpoll-webhooks/testing";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { agent, bodies, emptyDatabase, postgresForFile, steered, text } from "../inbox/backends.ts";
import { drained } from "../inbox/promises.ts";
import { LONG } from "../stores/contract.ts";
import { scratchFolder } from "../support/processes.ts";
import { builtRelease, hasRelease } from "../support/releases.ts";

const server = postgresForFile();
const [X, Y] = [agent(1), agent(2)];
const to = (agentId, from, n = 1) => ({ ...text(from, n), agent_id: agentId });
const OPTIONS = { quietSeconds: 0, namespace: "a:b" };

describe.runIf(hasRelease("0.2.0"))("from 0.2.0", () => {
  const old = {};
  beforeAll(async () => {
    const folder = builtRelease("0.2.0");
    for (const name of ["postgres", "sqlite"])
      Object.assign(old, await import(`${folder}/dist/${name}.mjs`));
  }, 240_000);

  function closed(inbox) {
    onTestFinished(() => inbox.close({ timeoutSeconds: 0 }));
    return inbox;
  }

  function onSqlite() {
    const path = join(scratchFolder(), "inbox.db");
    const database = new Database(path);
    database.exec("PRAGMA journal_mode = WAL");
    return {
      before: () => old.sqliteInbox(database, OPTIONS),
      after: () => closed(sqlite.sqliteInbox(path, OPTIONS)),
      stores: () => [old.sqliteStore(database), sqlite.sqliteStore(path)],
      sql: (text) => database.exec(text),
    };
  }

  async function onPostgres() {
    const database = await emptyDatabase(server);
    const pool = database.connect();
    return {
      ...database,
      before: () => old.postgresInbox(pool, OPTIONS),
      after: () => closed(postgres.postgresInbox(database.url, OPTIONS)),
      stores: () => [old.postgresStore(pool), postgres.postgresStore(pool)],
    };
  }

  describe.each([["SQLite", onSqlite], ...(server ? [["PostgreSQL", onPostgres]] : [])])(
    "on %s",
    (_name, create) => {
      test("every kind of turn, id and receipt opens whole, with its agent", async () => {
        const { before, after, sql, stores } = await create();
        const [inbox, handled, read] = [before(), to(X, "handled"), events.read()];
        const worker = steered(inbox, { retryDelaySeconds: (isFinal) => !isFinal && 600 });
        const turns = {};
        for (const [place, event] of [
          handled,
          to(X, "failed"),
          to(Y, "retried"),
          to(Y, "postponed"),
        ].entries()) {
          await inbox.add(event);
          turns[event.data.from] = await worker.turn(place);
        }
        turns.handled.succeed();
        for (const from of ["failed", "retried", "postponed"])
          turns[from].fail(from !== "postponed");
        await worker.stop();
        await inbox.retry(turns.retried.id);
        await Promise.all(
          [to(X, "waiting", 2), to(X, "waiting", 1), to(Y, "postponed", 2), read].map(inbox.add),
        );
        const [stats, failed] = [await inbox.stats(), await inbox.failed()];
        await stores()[0].complete("handled", LONG);

        const upgraded = after();
        await upgraded.add(handled);
        expect([stats.waiting, failed.length]).toEqual([5, 1]);
        expect(await upgraded.stats()).toMatchObject({ waiting: 5, running: 0, failed: 1 });
        expect(await upgraded.stats({ agentId: Y })).toMatchObject({ waiting: 3, failed: 0 });
        expect(await upgraded.failed({ agentId: X })).toEqual(failed);
        expect(await upgraded.receipt(read.agent_id, read.data.id)).toBe("read");
        expect(await stores()[1].claim("handled", "a", LONG)).toBe("duplicate");

        await upgraded.retry(turns.failed.id);
        await sql("UPDATE unpoll_inbox_conversations SET due_at = 0");
        const ran = await drained(upgraded);
        expect(ran.map((turn) => `${bodies(turn)} #${turn.attempt}`).sort()).toEqual([
          "failed1 #1",
          "postponed1 #2",
          "postponed2 #1",
          "retried1 #1",
          "waiting1,waiting2 #1",
        ]);
        for (const from of ["failed", "retried", "postponed"]) {
          expect(ran.find((turn) => turn.from === from).id).toBe(turns[from].id);
        }
      });

      test("what it adds or retries after the migration has its agent, and it can start again", async () => {
        const { before, after } = await create();
        const [inbox, upgraded] = [before(), after()];
        await inbox.add(to(X, "failed"));
        await upgraded.pause(X);
        const worker = inbox.work(() => Promise.reject(new Error()), {
          maxAttempts: 1,
          onError() {},
        });
        await worker.idle().then(worker.stop);
        const restarted = before();
        await restarted.retry((await restarted.failed())[0].id);
        await Promise.all([to(X, "paused"), to(Y, "free")].map(restarted.add));
        expect((await drained(upgraded)).map(bodies)).toEqual(["free1"]);
        expect(await upgraded.stats({ agentId: X })).toMatchObject({ waiting: 2 });
      });

      test("it finishes a turn that this release handed back", async () => {
        const { before, after } = await create();
        await before().add(to(X, "a"));
        const worker = steered(after());
        const { id } = await worker.turn(0);
        await worker.stop({ timeoutSeconds: 0 });
        expect(await drained(before())).toMatchObject([{ id, attempt: 1 }]);
      });
    },
  );

  test.runIf(server)(
    "its tables stay in public, lose their public grants, and migrate under a publication",
    async () => {
      const { before, after, stores, sql, schemas } = await onPostgres();
      await sql(`CREATE ROLE anon; CREATE ROLE authenticated; CREATE ROLE analyst;
      ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO PUBLIC, anon, authenticated, analyst;
      SET client_min_messages = error; CREATE PUBLICATION everything FOR ALL TABLES`);
      await before().add(to(X, "a"));
      await after().ready();
      for (const store of stores()) await store.complete("key", LONG);
      const grantees = await sql(`SELECT DISTINCT grantee FROM information_schema.table_privileges
      WHERE table_name LIKE 'unpoll%' ORDER BY 1`);
      expect([await schemas(), grantees.map(({ grantee }) => grantee)]).toEqual([
        ["public"],
        ["analyst", "test"],
      ]);
    },
  );

  test.runIf(server)(
    "a role with its grants goes on, once the owner has run inboxSql",
    async () => {
      const { before, open, sql, url, name } = await onPostgres();
      await before().add(to(X, "a"));
      await sql(`CREATE ROLE ${name} LOGIN; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${name};
      ${postgres.inboxSql()}`);
      const inbox = open(url.replace("test@", `${name}@`), OPTIONS);
      await inbox.ready();
      expect((await drained(inbox)).map(bodies)).toEqual(["a1"]);
    },
  );

  test.runIf(server)(
    "a migration outlives the call that began it, and waits out a long reader",
    async () => {
      const { before, after, connect, sql } = await onPostgres();
      const [inbox, upgraded, reader] = [before(), after(), await connect().connect()];
      await inbox.add(to(X, "a"));
      await sql(`CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN PERFORM pg_sleep(5) WHERE current_query() ~ 'Migration 2'; RETURN NULL; END$$;
      CREATE TRIGGER slow AFTER UPDATE ON unpoll_inbox_conversations EXECUTE FUNCTION slow()`);
      await reader.query("BEGIN; TABLE unpoll_inbox_conversations");
      const refused = expect(upgraded.add(to(X, "b"))).rejects.toMatchObject({
        code: "inbox_unavailable",
      });
      await expect.poll(() => sql("SELECT FROM pg_locks WHERE NOT granted")).not.toEqual([]);
      await inbox.add(to(X, "c"));
      await reader.query("COMMIT").then(() => reader.release());
      await refused;
      await upgraded.ready();
      expect((await drained(upgraded)).map(bodies).sort()).toEqual(["a1", "c1"]);
    },
  );
});

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sqliteInbox, sqliteStore } from "unpoll-webhooks/sqlite";
import { events, TEST_AGENT_ID } from "unpoll-webhooks/testing";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/processes.ts";
import { sqliteDrivers } from "../support/sqlite-drivers.ts";
import { bodies, onSqlite, steered, text } from "./backends.ts";
import { drained, expectPlainValues } from "./promises.ts";

describe.each(sqliteDrivers)("sqliteInbox on %s", (_name, Database) => {
  const create = onSqlite(Database);

  test("syncs each commit, even after the app has turned that off", async () => {
    const { add, database } = create().open();
    await add(text("a", 1));
    database.exec("PRAGMA synchronous = OFF");
    await add(text("a", 2));
    expect(database.prepare("PRAGMA synchronous").get().synchronous).toBe(3);
  });

  test("leaves no handled text or sender in the file", async () => {
    const path = join(scratchFolder(), "inbox.db");
    const database = new Database(path);
    const inbox = sqliteInbox(database, { quietSeconds: 0 });
    const message = (n) =>
      events.text("private ".repeat(n % 7 ? n : 2000), { data: { from: `private:${n % 20}` } });
    await Promise.all(Array.from({ length: 200 }, (_, n) => inbox.add(message(n))));
    expect(readFileSync(path).includes("private")).toBe(true);
    await drained(inbox);
    database.close();
    expect(readFileSync(path).includes("private")).toBe(false);
  });

  test("waits out a short lock without blocking the process, and refuses under a long one", async () => {
    const { open, sql } = create();
    const inbox = open();
    await sql("BEGIN IMMEDIATE");
    await expect(inbox.add(text("a", 1))).rejects.toMatchObject({
      cause: { message: expect.stringContaining("locked") },
    });
    await Promise.all([inbox.add(text("a", 2)), sleep(50).then(() => sql("COMMIT"))]);
    expect((await drained(inbox)).map(bodies)).toEqual(["a2"]);
  });

  test("refuses when the disk is full, with nothing half-written", async () => {
    const inbox = create().open();
    await inbox.add(text("a", 1));
    inbox.database.exec("PRAGMA max_page_count = 40");
    await expect(inbox.add(events.text("x".repeat(500_000)))).rejects.toMatchObject({
      cause: { message: expect.stringContaining("full") },
    });
    expect((await drained(inbox)).map(bodies)).toEqual(["a1"]);
  });

  test("a row that the database refuses does not fail its companions", async () => {
    const { open, sql } = create();
    const inbox = open();
    await inbox.stats();
    await sql(`CREATE TRIGGER picky BEFORE INSERT ON unpoll_inbox_messages WHEN new.event LIKE '%"a2"%'
      BEGIN SELECT RAISE(ABORT, 'no'); END`);
    await Promise.allSettled([1, 2, 3].map((n) => inbox.add(text("a", n))));
    expect((await drained(inbox)).map(bodies)).toEqual(["a1,a3"]);
  });

  test("works on a connection that gives integers as bigints", async () => {
    const database = new Database(":memory:", { readBigInts: true });
    database.defaultSafeIntegers?.(true);
    await expectPlainValues(sqliteInbox(database, { quietSeconds: 0 }));
  });

  test("starts on tables that were all emptied, as between an app's tests", async () => {
    const { open, sql } = create();
    await open().add(text("a", 1));
    for (const { name } of await sql("SELECT name FROM sqlite_master WHERE type = 'table'"))
      await sql(`DELETE FROM ${name}`);
    const inbox = open();
    await inbox.add(text("a", 2));
    expect((await drained(inbox)).map(bodies)).toEqual(["a2"]);
  });

  test("scans no table, though it was analysed while nearly empty", async () => {
    const database = new Database(":memory:");
    const statements = new Set<string>();
    function prepare(sql) {
      statements.add(sql);
      return database.prepare(sql);
    }
    const inbox = sqliteInbox({ prepare, exec: (sql) => database.exec(sql) }, { quietSeconds: 0 });
    await expectPlainValues(inbox);
    await Promise.all([inbox.add(text("a", 2)), inbox.add(events.read())]);
    const worker = steered(inbox, { interrupt: true, leaseSeconds: 0.3, maxAttempts: 1 });
    await worker.turn(0);
    await inbox.add(text("a", 3));
    await expect
      .poll(() => [...statements].join())
      .toMatch(/SET due_at = \?\s+WHERE key = \? AND owner/);
    (await worker.turn(1)).fail();
    await worker.idle().then(worker.stop);
    await inbox.discard(randomUUID());
    const person = { agentId: TEST_AGENT_ID, from: "a" };
    await Promise.all([inbox.inspect(person), inbox.failed({ agentId: TEST_AGENT_ID })]);
    await inbox.erase({ agentId: TEST_AGENT_ID });
    await inbox.add(text("a", 4));
    database.exec("ANALYZE");

    // One that counts a whole namespace may well scan.
    const lookUps = [...statements].filter(
      (sql) => !/^PRAGMA|_format|_master|sum\(waiting/.test(sql),
    );
    const scans = (sql) =>
      database
        .prepare(`EXPLAIN QUERY PLAN ${sql}`)
        .all(...(sql.match(/\?/g) ?? []).map(() => 1))
        .some(({ detail }) => /^SCAN (?!c$|CONSTANT|\(subquery|.*VIRTUAL)/.test(detail));
    expect(lookUps.length).toBeGreaterThan(20);
    expect(lookUps.filter(scans)).toEqual([]);
  });

  test("works in memory, and makes no table until it is used", async () => {
    const database = new Database(":memory:");
    await sqliteStore(database).claim("key", "owner", 1000);
    const inbox = sqliteInbox(database, { quietSeconds: 0 });
    expect(database.prepare("SELECT 1 FROM sqlite_master WHERE name LIKE '%inbox%'").all()).toEqual(
      [],
    );
    await inbox.add(text("a", 1));
    expect((await drained(inbox)).map(bodies)).toEqual(["a1"]);
  });
});

describe("a bad option throws at once, and names itself", () => {
  const open = (options) => sqliteInbox(new sqliteDrivers[0][1](":memory:"), options);
  const nameIn = (options) => Object.keys(options)[0];

  test.each([
    { quietSeconds: -1 },
    { maxWaitSeconds: "5" },
    { retentionSeconds: 0 },
    { namespace: undefined },
    { namespace: "a\0" },
    { quiet: 1 },
    { stateSeconds: 0 },
    { isCancel: "/stop" },
    { schema: "unpoll" },
  ])("of the inbox: %o", (options) => expect(() => open(options)).toThrow(nameIn(options)));

  test.each([
    { concurrency: 0 },
    { maxMessages: 1.5 },
    { maxAttempts: 0 },
    { retryDelaySeconds: -1 },
    { retryDelaySeconds: true },
    { timeoutSeconds: 0 },
    { leaseSeconds: Number.NaN },
    { interrupt: "yes" },
    { onError: "log" },
    { onOutcome: 1 },
    { lease: 1 },
  ])("of a worker: %o", (options) => {
    expect(() => open().work(() => {}, options)).toThrow(nameIn(options));
  });

  test("and so does a bad argument", async () => {
    const inbox = open();
    expect(() => sqliteInbox()).toThrow("sqliteInbox needs a path");
    expect(() => inbox.work()).toThrow("handler must be");
    await expect(inbox.failed({ limit: 0 })).rejects.toThrow("limit");
    await expect(inbox.retry({ id: "x" })).rejects.toThrow("turn's id");
    await expect(inbox.receipt("agent")).rejects.toThrow("message's id");
    const worker = inbox.work(() => {});
    await expect(worker.stop({ timeout: 1 })).rejects.toThrow('"timeout"');
    await worker.stop("SIGTERM", 15);
  });
});

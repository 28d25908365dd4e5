import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deadlineIn, sqliteDriver } from "@unpoll-webhooks/database";
import { sqliteStore } from "unpoll-webhooks/sqlite";
import { afterAll, describe, expect, test, vi } from "vitest";
import { sqliteDrivers } from "../support/sqlite-drivers.ts";
import { LONG, storeContract } from "./contract.ts";
import { keys, tally } from "./traffic.ts";

describe.each(sqliteDrivers)("sqliteStore on %s", (_name, Database) => {
  const folder = mkdtempSync(join(tmpdir(), "unpoll-sqlite-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  storeContract(() => sqliteStore(new Database(join(folder, "dedupe.db"))));

  test("reads the documented format, and removes expired rows and no others", async () => {
    const database = new Database(":memory:");
    const [past, future] = [Date.now() - 5000, Date.now() + 5000];
    database.exec(`CREATE TABLE unpoll_dedupe (key TEXT PRIMARY KEY, owner TEXT, expires_at INTEGER NOT NULL) WITHOUT ROWID;
      INSERT INTO unpoll_dedupe VALUES ('handled', NULL, ${future}), ('running', 'token', ${future}), ('old', NULL, ${past})`);
    const store = sqliteStore(database);
    expect([
      await store.claim("handled", "a", LONG),
      await store.claim("running", "a", LONG),
    ]).toEqual(["duplicate", "in_progress"]);
    await store.complete("new", LONG);
    expect(
      database
        .prepare("SELECT key FROM unpoll_dedupe ORDER BY key")
        .all()
        .map(({ key }) => key),
    ).toEqual(["handled", "new", "running"]);
  });

  /** Two connections to a new file. Were ours to wait in SQLite, the test would time out. */
  function twoConnections(mode) {
    const path = join(mkdtempSync(join(folder, "lock-")), "dedupe.db");
    const [ours, other] = [new Database(path), new Database(path)];
    ours.exec(`PRAGMA journal_mode = ${mode}; PRAGMA busy_timeout = 60000`);
    other.exec("CREATE TABLE orders (id)");
    return [ours, other];
  }
  const busyTimeout = (database) => database.prepare("PRAGMA busy_timeout").get().timeout;

  describe.each([
    ["WAL", "BEGIN IMMEDIATE"],
    ["DELETE", "BEGIN EXCLUSIVE"],
    ["DELETE", "BEGIN; SELECT * FROM orders"],
  ])("in %s mode, during another connection's %s", (mode, lock) => {
    test("lets the process run, even at set-up, and writes once the lock is gone", async () => {
      const [ours, other] = twoConnections(mode);
      other.exec(lock);
      const claim = sqliteStore(ours).claim("key", "a", LONG);
      expect(await Promise.race([claim, sleep(50, "waiting")])).toBe("waiting");
      expect(busyTimeout(ours)).toBe(60_000);
      other.exec("COMMIT");
      expect(await claim).toBe("claimed");
    });

    test("drops the calls that run out of time, and keeps later writes", async () => {
      const [ours, other] = twoConnections(mode);
      const store = sqliteStore(ours);
      await store.claim("held", "a", LONG);
      other.exec(lock);
      const calls = [
        store.claim("dropped", "a", LONG),
        store.renew("held", "a", 1),
        store.complete("held", LONG),
        store.release("held", "a"),
      ];
      await Promise.all(calls.map((call) => expect(call).rejects.toThrow("locked")));
      other.exec("COMMIT");

      await store.claim("running", "a", LONG);
      await store.complete("handled", LONG);
      const replica = sqliteStore(other);
      const claims = ["dropped", "held", "running", "handled"].map((key) =>
        replica.claim(key, "b", LONG),
      );
      expect(await Promise.all(claims)).toEqual([
        "claimed",
        "in_progress",
        "in_progress",
        "duplicate",
      ]);
    });
  });

  test("neither joins nor ends a transaction that the app has open, nor locks for it", async () => {
    const [ours, other] = twoConnections("WAL");
    const store = sqliteStore(ours);
    ours.exec("BEGIN");
    await expect(store.claim("key", "a", LONG)).rejects.toThrow("its own database file");
    other.exec("INSERT INTO orders VALUES (1)");
    ours.exec("INSERT INTO orders VALUES (2)");
    const claim = store.claim("key", "b", LONG);
    await sleep(20);
    ours.exec("ROLLBACK");
    expect(await claim).toBe("claimed");
    expect(other.prepare("SELECT id FROM orders").all()).toEqual([{ id: 1 }]);
    expect(await sqliteStore(other).claim("key", "c", LONG)).toBe("in_progress");
  });

  test.each([0, 77])("leaves a busy timeout of %i as it is", async (timeout) => {
    const database = new Database(":memory:");
    const store = sqliteStore(database);
    await store.claim("first", "a", LONG);
    database.exec(`PRAGMA busy_timeout = ${timeout}`);
    await store.claim("second", "a", LONG);
    expect(busyTimeout(database)).toBe(timeout);
  });

  test("commits the calls of one turn together", async () => {
    const database = new Database(":memory:");
    const store = sqliteStore(database);
    await store.claim("held", "a", LONG);
    const exec = vi.spyOn(database, "exec");
    await Promise.all([
      store.renew("held", "a", LONG),
      store.complete("done", LONG),
      store.claim("new", "a", LONG),
    ]);
    expect(exec.mock.calls.filter(([sql]) => sql === "COMMIT")).toHaveLength(1);
  });

  test("fails a row that SQLite refuses, and keeps its companions", async () => {
    const [ours, other] = twoConnections("WAL");
    const store = sqliteStore(ours);
    await store.release("makes the table", "a");
    ours.exec(`CREATE TRIGGER picky BEFORE INSERT ON unpoll_dedupe WHEN new.key = 'key-3'
      BEGIN SELECT RAISE(ABORT, 'refused'); END`);
    const claims = keys(10).map((key) =>
      store.claim(key, "a", LONG).catch(({ message }) => message),
    );
    expect(tally(await Promise.all(claims))).toEqual({ claimed: 9, refused: 1 });
    expect(other.prepare("SELECT key FROM unpoll_dedupe").all()).toHaveLength(9);
  });

  test("makes its table again if it vanishes, and says so", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const [ours, other] = twoConnections("WAL");
    const store = sqliteStore(ours);
    await store.claim("key", "a", LONG);
    other.exec("DROP TABLE unpoll_dedupe");
    expect(await store.claim("key", "b", LONG)).toBe("claimed");
    expect(log.mock.calls).toEqual([[expect.stringContaining("sqliteStore vanished")]]);
  });

  test("rejects once the database is closed", async () => {
    const database = new Database(":memory:");
    const store = sqliteStore(database);
    await store.claim("key", "a", LONG);
    database.close();
    await expect(store.claim("key", "a", LONG)).rejects.toThrow("not open");
  });

  test.each([
    ["WAL", "BEGIN IMMEDIATE", []],
    ["DELETE", "BEGIN EXCLUSIVE", [{ id: 1 }]],
  ])("the driver reads in %s mode, waiting only if it must", async (mode, lock, expected) => {
    const [ours, other] = twoConnections(mode);
    const driver = sqliteDriver(ours, {
      user: "test",
      setUp: (database) => database.exec("CREATE TABLE IF NOT EXISTS orders (id)"),
    });
    const read = () =>
      driver.read((prepare) => prepare("SELECT id FROM orders").all(), deadlineIn(LONG));
    await read();
    other.exec(`${lock}; INSERT INTO orders VALUES (1)`);
    const rows = read();
    await sleep(20);
    other.exec("COMMIT");
    expect(await rows).toEqual(expected);
    await driver.transaction((prepare) => prepare("DELETE FROM orders").run(), deadlineIn(LONG));
    expect(other.prepare("SELECT id FROM orders").all()).toEqual([]);
  });
});

describe("sqliteStore on a path", () => {
  const folder = mkdtempSync(join(tmpdir(), "unpoll-sqlite-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  storeContract(() => sqliteStore(join(folder, "dedupe.db")));

  test("closes its own connection, and not one that it was given", async () => {
    const given = new sqliteDrivers[0][1](":memory:");
    for (const store of [sqliteStore(":memory:"), sqliteStore(given)]) {
      await store.close();
      await expect(store.claim("key", "a", LONG)).rejects.toThrow("close()");
    }
    expect(given.prepare("SELECT 1 AS one").all()).toEqual([{ one: 1 }]);
  });
});

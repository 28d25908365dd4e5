import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sqliteStore } from "unpoll-webhooks/sqlite";
import { afterAll, describe, expect, test } from "vitest";
import { available } from "../support/processes.ts";
import { LONG, storeContract } from "./contract.ts";

const require = createRequire(import.meta.url);

function betterSqlite() {
  try {
    const Database = require("better-sqlite3");
    new Database(":memory:").close();
    return Database;
  } catch {
    available(
      false,
      "better-sqlite3",
      "npm run --prefix test/node_modules/better-sqlite3 build-release",
    );
  }
}

const builtIn = process.getBuiltinModule("node:sqlite");
const clients = [
  ["libsql", require("libsql")],
  builtIn ? ["node:sqlite", builtIn.DatabaseSync] : ["better-sqlite3", betterSqlite()],
].filter(([, Database]) => Database);

describe.each(clients)("sqliteStore on %s", (_name, Database) => {
  const folder = mkdtempSync(join(tmpdir(), "unpoll-sqlite-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  storeContract(() => sqliteStore(new Database(join(folder, "dedupe.db"))));

  test("reads the documented format, and removes expired rows and no others", () => {
    const database = new Database(":memory:");
    const [past, future] = [Date.now() - 5000, Date.now() + 5000];
    database.exec(`CREATE TABLE unpoll_dedupe (key TEXT PRIMARY KEY, owner TEXT, expires_at INTEGER NOT NULL) WITHOUT ROWID;
      INSERT INTO unpoll_dedupe VALUES ('handled', NULL, ${future}), ('running', 'token', ${future}), ('old', NULL, ${past})`);
    const store = sqliteStore(database);
    expect([store.claim("handled", "a", LONG), store.claim("running", "a", LONG)]).toEqual([
      "duplicate",
      "in_progress",
    ]);
    store.complete("new", LONG);
    expect(
      database
        .prepare("SELECT key FROM unpoll_dedupe ORDER BY key")
        .all()
        .map(({ key }) => key),
    ).toEqual(["handled", "new", "running"]);
  });

  describe.each([
    ["WAL", "BEGIN IMMEDIATE"],
    ["DELETE", "BEGIN EXCLUSIVE"],
    ["DELETE", "BEGIN; SELECT * FROM unpoll_dedupe"],
  ])("in %s mode, after another connection's %s", (mode, lock) => {
    const calls = {
      claim: (store) => store.claim("other", "a", LONG),
      renew: (store) => store.renew("held", "a", 2 * LONG),
      complete: (store) => store.complete("held", LONG),
      release: (store) => store.release("held", "a"),
    };

    test.each(Object.keys(calls))("has failed %s, later writes are kept", (failing) => {
      const path = join(mkdtempSync(join(folder, "lock-")), "dedupe.db");
      const [ours, other] = [new Database(path), new Database(path)];
      ours.exec(`PRAGMA journal_mode = ${mode}; PRAGMA busy_timeout = 1`);
      const store = sqliteStore(ours);
      store.claim("held", "a", LONG);
      other.exec(lock);
      expect(() => calls[failing](store)).toThrow("locked");
      other.exec("COMMIT");

      store.claim("running", "a", LONG);
      store.complete("handled", LONG);
      const replica = sqliteStore(other);
      expect(["held", "running", "handled"].map((key) => replica.claim(key, "b", LONG))).toEqual([
        "in_progress",
        "in_progress",
        "duplicate",
      ]);
    });
  });

  test("neither joins nor ends a transaction that the app has open", () => {
    const database = new Database(":memory:");
    const store = sqliteStore(database);
    database.exec("BEGIN; CREATE TABLE orders (id)");
    expect(() => store.claim("key", "a", LONG)).toThrow("within a transaction");
    database.exec("COMMIT");
    expect(database.prepare("SELECT * FROM orders").all()).toEqual([]);
    expect(store.claim("key", "b", LONG)).toBe("claimed");
  });

  test.each([
    [0, 2000],
    [77, 77],
  ])("turns a busy timeout of %i into %i", (given, expected) => {
    const database = new Database(":memory:");
    database.exec(`PRAGMA busy_timeout = ${given}`);
    sqliteStore(database);
    expect(database.prepare("PRAGMA busy_timeout").get().timeout).toBe(expected);
  });
});

test("refuses a path in place of a database", () => {
  expect(() => sqliteStore("dedupe.db")).toThrow("needs an open");
});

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

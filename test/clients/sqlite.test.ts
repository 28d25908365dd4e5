// Clients that only look like the ones that we support.
import { createRequire } from "node:module";
import Libsql from "libsql";
import { sqliteInbox, sqliteStore } from "unpoll-webhooks/sqlite";
import { describe, expect, test } from "vitest";
import { freePort } from "../support/http.ts";
import { available } from "../support/processes.ts";

function loadSqlite3() {
  try {
    return createRequire(import.meta.url)("sqlite3");
  } catch {
    available(false, "sqlite3", "npm run --prefix test/clients/node_modules/sqlite3 rebuild");
  }
}
const sqlite3 = loadSqlite3();
const builtIn = process.getBuiltinModule("node:sqlite");

describe.each([sqliteStore, sqliteInbox])("$name refuses at start", (open) => {
  test.runIf(sqlite3)("the sqlite3 package", () => {
    expect(() => open(new sqlite3.Database(":memory:"))).toThrow("The sqlite3 package");
  });

  test("a remote libsql database", async () => {
    const remote = new Libsql(`http://127.0.0.1:${await freePort()}`);
    expect(() => open(remote)).toThrow("remote libsql");
  });

  test.runIf(builtIn)("a connection that gives rows as arrays", () => {
    const database = new builtIn.DatabaseSync(":memory:", { returnArrays: true });
    expect(() => open(database)).toThrow("rows as objects");
  });
});

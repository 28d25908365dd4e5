import {
  groupCommit,
  type Prepare,
  type SqliteDatabase,
  sqliteDriver,
} from "@unpoll-webhooks/database";
import {
  CALL_TIMEOUT_MS,
  type Call,
  type CallResult,
  type ClosableStore,
  isUrgent,
  storeOver,
} from "./calls.ts";
import { SWEEP_ROWS, sweepSchedule } from "./sweep.ts";

const CREATE = `CREATE TABLE IF NOT EXISTS unpoll_dedupe (
  key TEXT PRIMARY KEY,
  owner TEXT,
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS unpoll_dedupe_expires_at ON unpoll_dedupe (expires_at)`;

/** Unix milliseconds, in a form that SQLite before 3.42 has too. */
const NOW = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)";

const CLAIM = `INSERT INTO unpoll_dedupe VALUES (?, ?, ${NOW} + ?)
  ON CONFLICT (key) DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at
  WHERE expires_at <= ${NOW} OR owner = excluded.owner`;
// A handled row has no owner.
const HANDLED = "SELECT 1 FROM unpoll_dedupe WHERE key = ? AND owner IS NULL";
const RENEW = `UPDATE unpoll_dedupe SET expires_at = ${NOW} + ? WHERE key = ? AND owner = ?`;
const COMPLETE = `REPLACE INTO unpoll_dedupe VALUES (?, NULL, ${NOW} + ?)`;
const RELEASE = "DELETE FROM unpoll_dedupe WHERE key = ? AND owner = ?";
const SWEEP = `DELETE FROM unpoll_dedupe WHERE key IN (
  SELECT key FROM unpoll_dedupe WHERE expires_at <= ${NOW} LIMIT ${SWEEP_ROWS})`;

/**
 * A dedupe store in SQLite, in a file or on your own connection. It creates and cleans its table.
 *
 * @example
 * unpollWebhook({ dedupe: { store: sqliteStore("dedupe.db") }, onEvent });
 */
export function sqliteStore(database: string | SqliteDatabase): ClosableStore {
  const driver = sqliteDriver(database, {
    user: "sqliteStore",
    setUp: (opened) => opened.exec(CREATE),
  });
  const sweepIsDue = sweepSchedule();

  function apply(prepare: Prepare, { method, key, owner, milliseconds }: Call): CallResult {
    switch (method) {
      case "claim":
        if (prepare(CLAIM).run(key, owner, milliseconds).changes > 0) return "claimed";
        return prepare(HANDLED).get(key) ? "duplicate" : "in_progress";
      case "renew":
        return prepare(RENEW).run(milliseconds, key, owner).changes > 0;
      case "complete":
        prepare(COMPLETE).run(key, milliseconds);
        if (sweepIsDue()) prepare(SWEEP).run();
        return;
      case "release":
        prepare(RELEASE).run(key, owner);
        return;
    }
  }

  const store = storeOver(
    groupCommit<Call, CallResult>({
      write: (calls, deadline) =>
        driver.transaction((prepare) => calls.map((call) => apply(prepare, call)), deadline),
      blamesItem: driver.blamesItem,
      timeoutMs: CALL_TIMEOUT_MS,
      isUrgent,
    }),
  );
  return { ...store, close: async () => driver.close() };
}

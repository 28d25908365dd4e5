import { type DedupeStore, misuse } from "@unpoll-webhooks/core";
import { SWEEP_ROWS, sweepSchedule } from "./sweep.ts";

/** A `DatabaseSync` from `node:sqlite`, or a database with better-sqlite3's interface. */
export interface SqliteDatabase {
  exec(sql: string): unknown;
  prepare(sql: string): {
    run(...values: (string | number)[]): { changes: number | bigint };
    get(...values: (string | number)[]): unknown;
  };
}

const BUSY_TIMEOUT_MS = 2000;

const CREATE = `CREATE TABLE IF NOT EXISTS unpoll_dedupe (
  key TEXT PRIMARY KEY,
  owner TEXT,
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS unpoll_dedupe_expires_at ON unpoll_dedupe (expires_at)`;

/** Unix milliseconds, in a form that SQLite before 3.42 has too. */
const NOW = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)";

/** A dedupe store in SQLite, on your own connection. It creates and cleans its table itself. */
export function sqliteStore(database: SqliteDatabase): DedupeStore {
  if (typeof database?.prepare !== "function" || typeof database.exec !== "function") {
    throw misuse("sqliteStore needs an open node:sqlite or better-sqlite3 database.");
  }
  // With no timeout, which is node:sqlite's default, a second process makes writes fail at once.
  const { timeout } = database.prepare("PRAGMA busy_timeout").get() as { timeout: unknown };
  if (Number(timeout) === 0) database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  database.exec(CREATE);

  // A handled row has no owner.
  const handled = database.prepare("SELECT 1 FROM unpoll_dedupe WHERE key = ? AND owner IS NULL");
  const take = database.prepare(`INSERT INTO unpoll_dedupe VALUES (?, ?, ${NOW} + ?)
    ON CONFLICT (key) DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at
    WHERE expires_at <= ${NOW} OR owner = excluded.owner`);
  const renew = database.prepare(
    `UPDATE unpoll_dedupe SET expires_at = ${NOW} + ? WHERE key = ? AND owner = ?`,
  );
  const complete = database.prepare(`REPLACE INTO unpoll_dedupe VALUES (?, NULL, ${NOW} + ?)`);
  const release = database.prepare("DELETE FROM unpoll_dedupe WHERE key = ? AND owner = ?");
  const sweep = database.prepare(`DELETE FROM unpoll_dedupe WHERE key IN (
    SELECT key FROM unpoll_dedupe WHERE expires_at <= ${NOW} LIMIT ${SWEEP_ROWS})`);
  const sweepIsDue = sweepSchedule();

  // No prepared statement may be the one that waits for the lock. libsql leaves such a statement
  // open when it gives up, and the writes after it report success but are never committed.
  function locked<Result>(work: () => Result): Result {
    database.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      database.exec("COMMIT");
      return result;
    } catch (error) {
      try {
        database.exec("ROLLBACK");
      } catch {
        // Some errors, such as a full disk, have rolled back already.
      }
      throw error;
    }
  }

  return {
    claim: (key, owner, leaseMs) =>
      locked(() => {
        if (take.run(key, owner, leaseMs).changes > 0) return "claimed";
        return handled.get(key) ? "duplicate" : "in_progress";
      }),
    renew: (key, owner, leaseMs) => locked(() => renew.run(leaseMs, key, owner).changes > 0),
    complete(key, retentionMs) {
      locked(() => complete.run(key, retentionMs));
      if (sweepIsDue()) locked(() => sweep.run());
    },
    release: (key, owner) => locked(() => void release.run(key, owner)),
  };
}

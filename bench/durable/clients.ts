import BetterSqlite from "better-sqlite3";
import Libsql from "libsql";
import pg from "pg";
import type { Inbox, InboxOptions } from "unpoll-webhooks";
import { postgresInbox } from "unpoll-webhooks/postgres";
import { sqliteInbox } from "unpoll-webhooks/sqlite";
import { defer } from "../scope.ts";

/** It is compiled by .ci/run, for one version of Node. libsql has its interface, ready built. */
function hasBetterSqlite(): boolean {
  try {
    new BetterSqlite(":memory:").close();
    return true;
  } catch {
    return false;
  }
}

export const sqliteDriverName = hasBetterSqlite() ? "better-sqlite3" : "libsql";
const Sqlite =
  sqliteDriverName === "libsql" ? (Libsql as unknown as typeof BetterSqlite) : BetterSqlite;

/** A database's address is a PostgreSQL URL, or the path of a SQLite file. */
export const isPostgres = (address: string): boolean => address.startsWith("postgres:");

const builtIn = process.getBuiltinModule("node:sqlite") as { DatabaseSync: unknown } | undefined;

/** For a file that an inbox in this process has opened. A second library would drop its locks. */
export const InboxSqlite = (builtIn?.DatabaseSync ?? Libsql) as typeof BetterSqlite;

export function openSqlite(path: string, Database = Sqlite): BetterSqlite.Database {
  const database = new Database(path);
  database.exec("PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  defer(() => database.close());
  return database;
}

export function openPool(connectionString: string): pg.Pool {
  const pool = new pg.Pool({ connectionString });
  // `end` resolves before the sockets close, and the server may stop first.
  defer(() => pool.on("error", () => {}).end());
  return pool;
}

/** With no quiet period, which would only add its own length to every figure. */
export function openInbox(address: string, options: InboxOptions = {}): Inbox {
  const open = isPostgres(address) ? postgresInbox : sqliteInbox;
  // In public, where the fills' plain SQL finds the tables.
  const place = isPostgres(address) && { schema: "public" };
  const inbox = open(address, { quietSeconds: 0, ...place, ...options });
  defer(() => inbox.close({ timeoutSeconds: 0 }));
  return inbox;
}

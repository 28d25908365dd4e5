import { isRecord } from "@unpoll-webhooks/core";
import { type Deadline, retryUntil } from "../deadline.ts";
import { Connection, type Prepare, type SqliteDatabase } from "./connection.ts";
import { assertBehaves } from "./prove.ts";

export interface SqliteDriver {
  /** Runs synchronous work under the write lock. After a rollback it may run again. */
  transaction<Result>(work: (prepare: Prepare) => Result, deadline: Deadline): Promise<Result>;
  /** Runs synchronous reads on one snapshot. */
  read<Result>(work: (prepare: Prepare) => Result, deadline: Deadline): Promise<Result>;
  /** Whether SQLite refused a value, as opposed to being unwell. */
  blamesItem(error: unknown): boolean;
}

const messageOf = (error: unknown): string => (isRecord(error) ? String(error.message) : "");

// By message, which is SQLite's own in every driver. Their codes differ.
const isBusy = (error: unknown): boolean =>
  /is locked|is busy|within a transaction|statements in progress/.test(messageOf(error));

/** SQLITE_TOOBIG, SQLITE_CONSTRAINT and SQLITE_MISMATCH: by number in node:sqlite, else by name. */
function blamesItem(error: unknown): boolean {
  if (!isRecord(error)) return false;
  if (typeof error.errcode === "number") return [18, 19, 20].includes(error.errcode & 0xff);
  return /^SQLITE_(TOOBIG|CONSTRAINT|MISMATCH)/.test(String(error.code));
}

export interface SqliteDriverOptions {
  /** The public function to name in errors. */
  user: string;
  /** Runs in a transaction before the first work, and again if a table vanishes. */
  setUp(database: SqliteDatabase): unknown;
  /** Whether each commit must survive a power cut, whatever the connection's pragmas were. */
  syncsFully?: boolean;
}

export function sqliteDriver(
  database: SqliteDatabase,
  { user, setUp, syncsFully = false }: SqliteDriverOptions,
): SqliteDriver {
  assertBehaves(database, user);
  const connection = new Connection(database, syncsFully);
  let isSetUp = false;

  function afterSetUp<Result>(attempt: () => Result): Result {
    if (isSetUp) {
      try {
        return attempt();
      } catch (error) {
        if (!messageOf(error).includes("no such table")) throw error;
        isSetUp = false;
      }
    }
    connection.transact("write", () => setUp(database));
    isSetUp = true;
    return attempt();
  }

  const patiently =
    (mode: "read" | "write"): SqliteDriver["transaction"] =>
    (work, deadline) =>
      retryUntil(deadline, isBusy, () => afterSetUp(() => connection.transact(mode, work)));

  return { transaction: patiently("write"), read: patiently("read"), blamesItem };
}

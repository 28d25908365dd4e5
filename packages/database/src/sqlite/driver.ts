import { resolve } from "node:path";
import { backgroundTimer, ignore, isRecord } from "@unpoll-webhooks/core";
import { type Deadline, retryUntil } from "../deadline.ts";
import { closed, vanished } from "../set-up.ts";
import { warnings } from "../warn.ts";
import { Connection, type Mode, type Prepare, type SqliteDatabase } from "./connection.ts";
import { type OwnDatabase, openFile } from "./open.ts";
import { assertBehaves } from "./prove.ts";
import { SharedConnection } from "./shared-connection.ts";

export interface SqliteDriver {
  /** Runs synchronous work under the write lock. After a rollback it may run again. */
  transaction<Result>(work: (prepare: Prepare) => Result, deadline: Deadline): Promise<Result>;
  /** Runs synchronous reads on one snapshot. */
  read<Result>(work: (prepare: Prepare) => Result, deadline: Deadline): Promise<Result>;
  /** Empties the WAL of a file that we opened, once such calls have paused. It holds old pages. */
  scrubSoon(): void;
  /** Whether SQLite refused a value, as opposed to being unwell. */
  blamesItem(error: unknown): boolean;
  /** Closes the connection, if it is ours. */
  close(): void;
}

export interface SqliteDriverOptions {
  /** The public function to name in errors. */
  user: string;
  /** Runs in a transaction before the first work, and again if a table vanishes. */
  setUp(database: SqliteDatabase): unknown;
  /** Whether a shared connection too must sync each commit, and overwrite what is erased. */
  holdsContent?: boolean;
  /** If given, set-up only reads, and this is thrown if there is no file. */
  missing?: (() => Error) | undefined;
}

// A busy queue changes the same pages again and again, so a longer WAL means far fewer to copy back.
const OWN_SETTINGS = `PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
  PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 4000`;
const SCRUB_MS = 1000;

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

export function sqliteDriver(
  source: string | SqliteDatabase,
  { user, setUp, holdsContent = false, missing }: SqliteDriverOptions,
): SqliteDriver {
  const own = typeof source === "string" ? openFile(source, user, missing) : undefined;
  const database = own ?? (source as SqliteDatabase);
  if (!own) assertBehaves(database, user);
  const connection = own
    ? new Connection(own, resolve(source as string))
    : new SharedConnection(database, holdsContent);
  const warn = warnings();
  let [isSetUp, isClosed] = [false, false];
  let scrubTimer: NodeJS.Timeout | undefined;

  function transact<Result>(mode: Mode, work: (prepare: Prepare) => Result): Result {
    if (isClosed) throw closed();
    if (isSetUp) {
      try {
        return connection.transact(mode, work);
      } catch (error) {
        if (!messageOf(error).includes("no such table")) throw error;
        warn(vanished(user));
        isSetUp = false;
      }
    }
    connection.files.assertDatabaseInPlace();
    // Here and not on opening, as another process may have the lock.
    own?.exec(missing ? OWN_SETTINGS : `PRAGMA journal_mode = WAL; ${OWN_SETTINGS}`);
    connection.transact(missing ? "read" : "write", () => setUp(database));
    isSetUp = true;
    return connection.transact(mode, work);
  }

  /** Says whether it is done. Another process's reader or writer prevents it. */
  function scrub(database: OwnDatabase): boolean {
    try {
      // Throws if the files are no longer the ones at the path.
      connection.transact("read", ignore);
      const row = database.prepare("PRAGMA wal_checkpoint(TRUNCATE)").get() as { busy: number };
      return row.busy === 0;
    } catch (error) {
      return !isBusy(error);
    }
  }

  function scrubSoon(): void {
    if (!own || isClosed) return;
    scrubTimer ??= backgroundTimer(() => scrub(own) || scrubSoon(), SCRUB_MS);
    scrubTimer.refresh();
  }

  return {
    transaction: (work, deadline) => retryUntil(deadline, isBusy, () => transact("write", work)),
    read: (work, deadline) => retryUntil(deadline, isBusy, () => transact("read", work)),
    scrubSoon,
    blamesItem,
    close() {
      if (isClosed) return;
      isClosed = true;
      clearTimeout(scrubTimer);
      if (own && scrubTimer) scrub(own);
      own?.close();
    },
  };
}

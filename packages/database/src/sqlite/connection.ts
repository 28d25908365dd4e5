import { watchFiles } from "./files.ts";

/** A `DatabaseSync` from `node:sqlite`, or a database with better-sqlite3's interface. */
export interface SqliteDatabase {
  exec(sql: string): unknown;
  prepare(sql: string): {
    run(...values: (string | number)[]): { changes: number | bigint };
    get(...values: (string | number)[]): unknown;
  };
}

export interface SqliteStatement extends ReturnType<SqliteDatabase["prepare"]> {
  all(...values: (string | number)[]): unknown[];
}

/** Gives the same statement for the same text. */
export type Prepare = (sql: string) => SqliteStatement;

/** The user's connection, used so that it never waits for a lock and keeps its busy timeout. */
export class Connection {
  readonly #database: SqliteDatabase;
  readonly #statements = new Map<string, SqliteStatement>();

  readonly #assertInPlace: () => void;
  readonly #syncsFully: boolean;
  #hasFullFsync = false;

  constructor(database: SqliteDatabase, syncsFully: boolean) {
    this.#syncsFully = syncsFully;
    this.#database = database;
    this.#assertInPlace = watchFiles(database);
  }

  /** Throws at once if the lock is taken. */
  transact<Result>(mode: "read" | "write", work: (prepare: Prepare) => Result): Result {
    const database = this.#database;
    this.#assertOutsideTransaction();
    // Waiting in SQLite's busy handler would freeze the whole process.
    const { timeout } = this.#prepare("PRAGMA busy_timeout").get() as { timeout: number | bigint };
    if (timeout) database.exec("PRAGMA busy_timeout = 0");
    try {
      if (mode === "write" && this.#syncsFully) this.#raiseSyncing();
      return this.#locked(mode, work);
    } finally {
      if (timeout) database.exec(`PRAGMA busy_timeout = ${timeout}`);
    }
  }

  #raiseSyncing(): void {
    // Each time, since the app may have lowered it.
    this.#database.exec("PRAGMA synchronous = EXTRA");
    // On macOS a plain fsync is not enough. Only once, since this makes every statement recompile.
    if (!this.#hasFullFsync) this.#database.exec("PRAGMA fullfsync = ON");
    this.#hasFullFsync = true;
  }

  // BEGIN IMMEDIATE would fail too, but only after taking the write lock for the app. Not
  // inTransaction, which in libsql aborts the process once the database is closed.
  #assertOutsideTransaction(): void {
    try {
      this.#database.exec("BEGIN; COMMIT");
    } catch (cause) {
      if (!String(cause).includes("within a transaction")) throw cause;
      throw new Error(
        "The app kept this SQLite connection within a transaction. Give unpoll-webhooks its own database file.",
        { cause },
      );
    }
  }

  #locked<Result>(mode: "read" | "write", work: (prepare: Prepare) => Result): Result {
    const database = this.#database;
    try {
      // No prepared statement may be the one that meets the lock. libsql leaves such a statement
      // open when it gives up, and the writes after it report success but are never committed.
      database.exec(mode === "write" ? "BEGIN IMMEDIATE" : "BEGIN; PRAGMA schema_version");
      this.#assertInPlace();
      const result = work(this.#prepare);
      database.exec("COMMIT");
      if (mode === "write") this.#assertInPlace();
      return result;
    } catch (error) {
      // libsql does not reset a statement that failed.
      this.#statements.clear();
      try {
        database.exec("ROLLBACK");
      } catch {
        // It never began, or an error such as a full disk has rolled it back already.
      }
      throw error;
    }
  }

  readonly #prepare: Prepare = (sql) => {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#database.prepare(sql) as SqliteStatement;
      this.#statements.set(sql, statement);
    }
    return statement;
  };
}

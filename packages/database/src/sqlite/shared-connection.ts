import { Connection, type Mode, type Prepare, type SqliteDatabase } from "./connection.ts";

/** The app's connection, on which anything may have been set or begun since our last call. */
export class SharedConnection extends Connection {
  readonly #holdsContent: boolean;
  #hasFullFsync = false;

  constructor(database: SqliteDatabase, holdsContent: boolean) {
    super(database);
    this.#holdsContent = holdsContent;
  }

  override transact<Result>(mode: Mode, work: (prepare: Prepare) => Result): Result {
    const { database } = this;
    this.#assertOutsideTransaction();
    // Waiting in SQLite's busy handler would freeze the whole process.
    const { timeout } = this.prepare("PRAGMA busy_timeout").get() as { timeout: number | bigint };
    if (timeout) database.exec("PRAGMA busy_timeout = 0");
    try {
      if (mode === "write" && this.#holdsContent) this.#raiseCare();
      return super.transact(mode, work);
    } finally {
      if (timeout) database.exec(`PRAGMA busy_timeout = ${timeout}`);
    }
  }

  #raiseCare(): void {
    this.database.exec("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON");
    // On macOS a plain fsync is not enough. Only once, since this makes every statement recompile.
    if (!this.#hasFullFsync) this.database.exec("PRAGMA fullfsync = ON");
    this.#hasFullFsync = true;
  }

  // BEGIN IMMEDIATE would fail too, but only after taking the write lock for the app. Not
  // inTransaction, which in libsql aborts the process once the database is closed.
  #assertOutsideTransaction(): void {
    try {
      this.database.exec("BEGIN; COMMIT");
    } catch (cause) {
      if (!String(cause).includes("within a transaction")) throw cause;
      throw new Error(
        "The app kept this SQLite connection within a transaction. Give unpoll-webhooks its own database file.",
        { cause },
      );
    }
  }
}

import { Files } from "./files.ts";

/** A `DatabaseSync` from `node:sqlite`, or a database with better-sqlite3's interface. */
export interface SqliteDatabase {
  exec(sql: string): unknown;
  prepare(sql: string): {
    run(...values: (string | number)[]): { changes: number | bigint };
    get(...values: (string | number)[]): unknown;
  };
}

type Values = (string | number | null)[];

export interface SqliteStatement {
  run(...values: Values): { changes: number | bigint };
  get(...values: Values): unknown;
  all(...values: Values): unknown[];
}

/** Gives the same statement for the same text. */
export type Prepare = (sql: string) => SqliteStatement;

export type Mode = "read" | "write";

/** Transactions that throw at once if the lock is taken, and commit only to files that will last. */
export class Connection {
  readonly database: SqliteDatabase;
  readonly files: Files;
  readonly #statements = new Map<string, SqliteStatement>();

  constructor(database: SqliteDatabase, path?: string) {
    this.database = database;
    this.files = new Files(database, path);
  }

  transact<Result>(mode: Mode, work: (prepare: Prepare) => Result): Result {
    const { database, files } = this;
    files.assertDatabaseInPlace();
    try {
      // No prepared statement may be the one that meets the lock. libsql leaves such a statement
      // open when it gives up, and the writes after it report success but are never committed.
      database.exec(mode === "write" ? "BEGIN IMMEDIATE" : "BEGIN; PRAGMA schema_version");
      files.assertWalInPlace();
      const result = work(this.prepare);
      database.exec("COMMIT");
      if (mode === "write") {
        files.assertDatabaseInPlace();
        files.assertWalInPlace();
      }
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

  readonly prepare: Prepare = (sql) => {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.database.prepare(sql) as SqliteStatement;
      this.#statements.set(sql, statement);
    }
    return statement;
  };
}

import { statSync } from "node:fs";
import type { SqliteDatabase, SqliteStatement } from "./connection.ts";

const inodeAt = (path: string): bigint | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

const pragma = <Row>(database: SqliteDatabase, name: string): Row =>
  (database.prepare(`PRAGMA ${name}`) as SqliteStatement).all()[0] as Row;

/** Empty for a database in memory. */
export const fileOf = (database: SqliteDatabase): string =>
  pragma<{ file: string }>(database, "database_list").file;

/**
 * Checks that a restart would open the files that a connection writes to. SQLite goes on committing
 * to a file that has been deleted. This must never open one: closing any descriptor of a file drops
 * all the process's locks on it.
 */
export class Files {
  readonly #database: SqliteDatabase;
  readonly #file: string;
  readonly #path: string;
  readonly #inode: bigint | undefined;
  /** Noted in the first transaction. Until then, the last other process to close may remove the WAL. */
  #walInode: bigint | undefined;

  /** `path` is what a restart would open, if it is known. SQLite's own has its links resolved. */
  constructor(database: SqliteDatabase, path: string | undefined) {
    this.#database = database;
    this.#file = fileOf(database);
    this.#path = path ?? this.#file;
    if (this.#file) this.#inode = inodeAt(this.#file);
  }

  assertDatabaseInPlace(): void {
    if (!this.#file || inodeAt(this.#path) === this.#inode) return;
    throw new Error(
      `${this.#path} was deleted, moved or replaced while it was open. Keep it outside any folder that a deploy replaces, and restart.`,
    );
  }

  /** Only once a transaction has begun, since that is when SQLite makes the WAL. */
  assertWalInPlace(): void {
    if (!this.#file) return;
    const found = inodeAt(`${this.#file}-wal`);
    this.#walInode ??= found;
    if (found !== undefined && found === this.#walInode) return;
    if (pragma<{ journal_mode: string }>(this.#database, "journal_mode").journal_mode === "wal") {
      throw new Error(
        `${this.#file}-wal was removed while it was open. A process loses its locks if it copies or reads the database's files, or opens them with a second SQLite library. Back up with VACUUM INTO, keep other data in another file, and restart.`,
      );
    }
    this.#walInode = undefined;
  }
}

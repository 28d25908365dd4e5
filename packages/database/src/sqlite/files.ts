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
  readonly #inode: bigint | undefined;
  #walInode: bigint | undefined;

  constructor(database: SqliteDatabase) {
    this.#database = database;
    this.#file = fileOf(database);
    if (!this.#file) return;
    this.#inode = inodeAt(this.#file);
    this.#walInode = inodeAt(`${this.#file}-wal`);
  }

  assertDatabaseInPlace(): void {
    if (!this.#file || inodeAt(this.#file) === this.#inode) return;
    throw new Error(
      `${this.#file} was deleted, moved or replaced while it was open. Keep it outside any folder that a deploy replaces, and restart.`,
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

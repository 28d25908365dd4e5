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
 * Gives a check that a restart would open the files that this connection writes to. SQLite goes on
 * committing to a file that has been deleted. This must never open one: closing any descriptor of
 * a file drops all the process's locks on it.
 */
export function watchFiles(database: SqliteDatabase): () => void {
  const file = fileOf(database);
  if (!file) return () => {};
  const walFile = `${file}-wal`;
  const inode = inodeAt(file);
  let walInode = inodeAt(walFile);

  const usesWal = (): boolean =>
    pragma<{ journal_mode: string }>(database, "journal_mode").journal_mode === "wal";

  return () => {
    if (inode === undefined || inodeAt(file) !== inode) {
      throw new Error(
        `${file} was deleted, moved or replaced while it was open. Keep it outside any folder that a deploy replaces, and restart.`,
      );
    }
    const found = inodeAt(walFile);
    walInode ??= found;
    if (found !== undefined && found === walInode) return;
    if (!usesWal()) walInode = undefined;
    else {
      throw new Error(
        `${walFile} was removed while it was open. If this process copies or reads the database's files, it loses their locks: back up with VACUUM INTO instead, and restart.`,
      );
    }
  };
}

import { existsSync } from "node:fs";
import { misuse } from "@unpoll-webhooks/core";
import type { SqliteDatabase, SqliteStatement } from "./connection.ts";
import { fileOf } from "./files.ts";

/**
 * Other clients have the same methods, and answer later or not at all. With one of those, a write
 * that never ran would read as a duplicate. `user` is the public function to name.
 */
export function assertBehaves(database: SqliteDatabase, user: string): void {
  let cause: unknown;
  try {
    const echo = database.prepare("SELECT ? AS echo") as SqliteStatement;
    const rows = [echo.get("a"), ...echo.all("b")] as { echo: string }[];
    const { changes } = database.prepare("SELECT 1").run();
    database.exec("SELECT 1");
    const echoes = rows.map((row) => row.echo).join() === "a,b" && Number(changes) >= 0;
    const file = fileOf(database);
    if (echoes && (file === "" || existsSync(file))) return;
  } catch (error) {
    cause = error;
  }
  throw Object.assign(
    misuse(
      `${user} needs a path, or an open, local database from node:sqlite, better-sqlite3 or libsql, which gives rows as objects. The sqlite3 package and remote libsql cannot work.`,
    ),
    { cause },
  );
}

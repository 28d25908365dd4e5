import { closeSync, existsSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { misuse } from "@unpoll-webhooks/core";
import type { SqliteDatabase } from "./connection.ts";

export type OwnDatabase = SqliteDatabase & { close(): unknown };

type DatabaseClass = new (path: string) => OwnDatabase;

/** `user` is the public function to name in errors. With `missing`, no file is made. */
export function openFile(path: string, user: string, missing?: () => Error): OwnDatabase {
  if (path === "" || /^[a-z]+:\/\/|^file:/i.test(path)) {
    throw misuse(`${user} needs the path of a file on this machine, not a URL or an empty string.`);
  }
  const Database = databaseClass(user);
  if (path === ":memory:") return new Database(path);
  const file = resolve(path);
  if (missing && !existsSync(file)) throw missing();
  try {
    // SQLite gives the -wal and -shm files the same mode.
    closeSync(openSync(file, "wx", 0o600));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code !== "EEXIST") {
      throw misuse(
        `${user} cannot make ${file} (${code}). Its folder must exist, and be writable.`,
      );
    }
  }
  return new Database(file);
}

function databaseClass(user: string): DatabaseClass {
  const builtIn = process.getBuiltinModule("node:sqlite") as { DatabaseSync: DatabaseClass };
  try {
    return builtIn?.DatabaseSync ?? createRequire(import.meta.url)("libsql");
  } catch (cause) {
    throw Object.assign(
      misuse(`${user} needs node:sqlite, which came with Node 22.13, or else: npm install libsql`),
      { cause },
    );
  }
}

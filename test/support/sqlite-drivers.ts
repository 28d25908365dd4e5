import { createRequire } from "node:module";
import { available } from "./processes.ts";

const require = createRequire(import.meta.url);
const builtIn = process.getBuiltinModule("node:sqlite");

function betterSqlite() {
  try {
    const Database = require("better-sqlite3");
    new Database(":memory:").close();
    return Database;
  } catch {
    // It is compiled for one version of Node: the one that lacks node:sqlite.
    if (builtIn) return;
    available(
      false,
      "better-sqlite3",
      "npm run --prefix test/node_modules/better-sqlite3 build-release",
    );
  }
}

/** What the library opens a path with. */
export const OwnDatabase = builtIn?.DatabaseSync ?? require("libsql");

/** `[name, Database]` for each driver that this Node can load. */
export const sqliteDrivers = [
  ["libsql", require("libsql")],
  ["better-sqlite3", betterSqlite()],
  ["node:sqlite", builtIn?.DatabaseSync],
].filter(([, Database]) => Database);

import { describe } from "vitest";
import { onSqlite } from "../inbox/backends.ts";
import { contract } from "../inbox/contract.ts";
import { sqliteDrivers } from "../support/sqlite-drivers.ts";

describe.each(sqliteDrivers)("sqliteInbox on the app's %s", (_name, Database) => {
  contract(onSqlite(Database));
});

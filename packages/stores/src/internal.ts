// What the other packages may use. Users get it through the entries.
export { postgresStore } from "./postgres.ts";
export { sqliteStore } from "./sqlite.ts";

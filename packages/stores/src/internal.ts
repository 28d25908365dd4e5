// What the other packages may use. Users get it through the entries.
export type { ClosableStore } from "./calls.ts";
export { type PostgresStoreOptions, postgresStore } from "./postgres.ts";
export { sqliteStore } from "./sqlite.ts";

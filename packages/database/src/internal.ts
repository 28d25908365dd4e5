// What the other packages may use. Users get none of it but the clients' types.
export { type Deadline, deadlineIn } from "./deadline.ts";
export { type GroupCommitOptions, groupCommit } from "./group-commit.ts";
export type { NeonHttpClient, PostgresPool } from "./postgres/clients.ts";
export { type PostgresDriver, postgresDriver } from "./postgres/driver.ts";
export type { Prepare, SqliteDatabase } from "./sqlite/connection.ts";
export { type SqliteDriver, sqliteDriver } from "./sqlite/driver.ts";

// What the other packages may use. Users get none of it but the clients' types.
export { BatchSize } from "./batch-size.ts";
export { type Deadline, deadlineIn, timeLeft } from "./deadline.ts";
export { type GroupCommitOptions, groupCommit } from "./group-commit.ts";
export type { NeonHttpClient, PostgresPool, PostgresSource } from "./postgres/clients.ts";
export { type PostgresDriver, postgresDriver, type Query } from "./postgres/driver.ts";
export { checkedSchema, type Layout, setUpScript } from "./postgres/layout.ts";
export type { Watch } from "./postgres/listener.ts";
export { SET_UP_MS } from "./set-up.ts";
export type { Prepare, SqliteDatabase } from "./sqlite/connection.ts";
export { type SqliteDriver, sqliteDriver } from "./sqlite/driver.ts";

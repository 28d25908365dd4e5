// What the other packages may use. Users get it through the entries.
export { inboxSql, postgresInbox } from "./postgres/index.ts";
export { sqliteInbox } from "./sqlite/index.ts";
export type { FailedTurn, Inbox } from "./types.ts";

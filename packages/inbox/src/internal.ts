// What the other packages may use. Users get it through the entries.
export { inboxSql, postgresInbox } from "./postgres/index.ts";
export { sqliteInbox } from "./sqlite/index.ts";
export type { StepRow } from "./storage.ts";
export { Memory } from "./turn/memory.ts";
export { decode, encode } from "./turn/plain-data.ts";
export type { Journal } from "./turn/steps.ts";
export type { FailedTurn, Inbox, Turn, TurnContent } from "./types.ts";

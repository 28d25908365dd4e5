export type { SqliteDatabase } from "@unpoll-webhooks/database";
export { sqliteInbox } from "@unpoll-webhooks/inbox";
export { type ClosableStore, sqliteStore } from "@unpoll-webhooks/stores";

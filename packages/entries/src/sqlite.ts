export type { SqliteDatabase } from "@unpoll-webhooks/database";
export { sqliteInbox } from "@unpoll-webhooks/inbox";
export { sqliteStore } from "@unpoll-webhooks/stores";

export type { NeonHttpClient, PostgresPool } from "@unpoll-webhooks/database";
export { postgresInbox } from "@unpoll-webhooks/inbox";
export { postgresStore } from "@unpoll-webhooks/stores";

export type { NeonHttpClient, PostgresPool, PostgresSource } from "@unpoll-webhooks/database";
export { inboxSql, postgresInbox } from "@unpoll-webhooks/inbox";
export {
  type ClosableStore,
  type PostgresStoreOptions,
  postgresStore,
} from "@unpoll-webhooks/stores";

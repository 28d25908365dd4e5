import { postgresInbox } from "unpoll-webhooks/postgres";
import { sqliteInbox } from "unpoll-webhooks/sqlite";

/** `url` is PostgreSQL's, or the path of a SQLite file. Neither client keeps the process alive. */
export async function openInbox(url, options) {
  if (url.startsWith("postgres:")) {
    const { default: pg } = await import("pg");
    const pool = new pg.Pool({ connectionString: url, allowExitOnIdle: true });
    pool.on("error", () => {});
    return { inbox: postgresInbox(pool, options), close: () => pool.end() };
  }
  const { default: Database } = await import("libsql");
  const database = new Database(url);
  return { inbox: sqliteInbox(database, options), close: () => database.close() };
}

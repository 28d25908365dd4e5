// INBOX_RELEASE is the folder of an earlier release, to use in place of this one.
const entry = (name) =>
  import(
    process.env.INBOX_RELEASE
      ? `${process.env.INBOX_RELEASE}/dist/${name}.mjs`
      : `unpoll-webhooks/${name}`
  );
const [{ postgresInbox }, { sqliteInbox }] = [await entry("postgres"), await entry("sqlite")];

/**
 * `url` is PostgreSQL's, or the path of a SQLite file. The inbox gets a client unless `opens` is
 * set. Neither keeps the process alive.
 */
export async function openInbox(url, options, opens = Boolean(process.env.INBOX_OPENS)) {
  const isPostgres = url.startsWith("postgres:");
  if (opens) {
    const inbox = (isPostgres ? postgresInbox : sqliteInbox)(url, options);
    return { inbox, close: () => inbox.close() };
  }
  if (isPostgres) {
    const { default: pg } = await import("pg");
    const pool = new pg.Pool({ connectionString: url, allowExitOnIdle: true });
    pool.on("error", () => {});
    return { inbox: postgresInbox(pool, options), close: () => pool.end() };
  }
  const { default: Database } = await import("libsql");
  const database = new Database(url);
  return { inbox: sqliteInbox(database, options), close: () => database.close() };
}

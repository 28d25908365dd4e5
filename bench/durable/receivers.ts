import type { RequestListener } from "node:http";
import Database from "libsql";
import pg from "pg";
import type { DedupeStore, UnpollEvent } from "unpoll-webhooks";
import { unpollHandler } from "unpoll-webhooks/node";
import { postgresStore } from "unpoll-webhooks/postgres";
import { sqliteStore } from "unpoll-webhooks/sqlite";
import { SECRET as secret } from "../deliveries.ts";

export type Receiver = keyof typeof receivers;

/** How often the user's code ran, which shows that a receiver did its work. */
export const tally = { calls: 0 };

const CREATE = "CREATE TABLE IF NOT EXISTS events (id text PRIMARY KEY, done integer NOT NULL)";
const insert = (id: string) => `INSERT INTO events VALUES (${id}, 0) ON CONFLICT DO NOTHING`;
const update = (id: string) => `UPDATE events SET done = 1 WHERE id = ${id}`;

const withStore = (store: DedupeStore): RequestListener =>
  unpollHandler({ secret, dedupe: { store }, onEvent: () => void tally.calls++ });

/** Verifies as we do, so that only the work on the database differs. */
const byHand = (onEvent: (event: UnpollEvent) => unknown): RequestListener =>
  unpollHandler({ secret, dedupe: false, onEvent });

function openSqlite(path: string): Database.Database {
  const database = new Database(path);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  return database;
}

export const receivers = {
  "PostgreSQL store": (url: string) =>
    withStore(postgresStore(new pg.Pool({ connectionString: url }))),

  async "PostgreSQL by hand"(url: string) {
    const pool = new pg.Pool({ connectionString: url });
    await pool.query(CREATE);
    return byHand(async ({ id }) => {
      if ((await pool.query(insert("$1"), [id])).rowCount === 0) return;
      tally.calls++;
      await pool.query(update("$1"), [id]);
    });
  },

  "SQLite store": (path: string) => withStore(sqliteStore(openSqlite(path))),

  "SQLite by hand"(path: string) {
    const database = openSqlite(path);
    database.exec(CREATE);
    const [begin, finish] = [database.prepare(insert("?")), database.prepare(update("?"))];
    return byHand(({ id }) => {
      if (begin.run(id).changes === 0) return;
      tally.calls++;
      finish.run(id);
    });
  },
};

// What a user writes in place of a store: one INSERT and one UPDATE for each event.
import { isPostgres, openPool, openSqlite } from "../clients.ts";
import type { StartReceiver } from "./receiver.ts";

const CREATE = "CREATE TABLE events (id text PRIMARY KEY, done integer NOT NULL)";
const INSERT = "INSERT INTO events VALUES (?, 0) ON CONFLICT DO NOTHING";
const UPDATE = "UPDATE events SET done = 1 WHERE id = ?";

/** Makes the table. Gives a function that prepares a statement, which gives the rows it changed. */
async function connect(address: string): Promise<(sql: string) => (id: string) => unknown> {
  if (isPostgres(address)) {
    const pool = openPool(address);
    await pool.query(CREATE);
    return (sql) => {
      const text = sql.replace("?", "$1");
      return async (id) => (await pool.query(text, [id])).rowCount;
    };
  }
  const database = openSqlite(address);
  database.exec(CREATE);
  return (sql) => {
    const statement = database.prepare(sql);
    return (id) => statement.run(id).changes;
  };
}

export const start: StartReceiver = async ({ address }, handle) => {
  const prepare = await connect(address);
  const [begin, finish] = [prepare(INSERT), prepare(UPDATE)];
  return {
    options: {
      dedupe: false,
      async onEvent(event) {
        if ((await begin(event.id)) === 0) return;
        await handle(event);
        await finish(event.id);
      },
    },
  };
};

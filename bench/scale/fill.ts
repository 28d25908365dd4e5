// Writes rows in the inbox's stored format, because a million calls of `add` would take minutes.
import { events } from "unpoll-webhooks/testing";
import { TEXTS } from "../deliveries.ts";
import { InboxSqlite, isPostgres, openPool, openSqlite } from "../durable/clients.ts";
import { agentId } from "../durable/traffic.ts";
import { scoped } from "../scope.ts";

const LONG_AGO = Date.UTC(2020, 0);

/** Scattered, as real ids are, so that rows that are used together share no page of an index. */
const ID = "'01990000-0000-7000-8000-' || (100000000000 + i * 2654435761 % 4294967296)";
const KEY = `'default:${agentId(0)}:' || ${ID}`;

const rowsOf = (count: number): string =>
  `(WITH RECURSIVE n(i) AS (SELECT CAST(0 AS bigint) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})
    SELECT i FROM n) AS numbers`;

/** On a connection of its own, whose settings then cannot help the inbox. */
function insert(address: string, sql: string): Promise<void> {
  return scoped(async () => {
    if (!isPostgres(address)) {
      openSqlite(
        address,
        InboxSqlite,
      ).exec(`PRAGMA cache_size = -1000000; PRAGMA synchronous = OFF; ${sql};
        PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(TRUNCATE)`);
      return;
    }
    const pool = openPool(address);
    // What the server would do by itself in time, and otherwise in mid-measurement.
    for (const statement of [sql, "VACUUM ANALYZE", "CHECKPOINT"]) await pool.query(statement);
  });
}

/** Each message is a conversation of its own, and the agents take turns at having them. */
export function fillWaiting(address: string, count: number, agents = 1): Promise<void> {
  const sender = "'user:' || (10000000000000 + i * 2654435761 % 4294967296)";
  const agent = `'01990000-0000-7000-8000-' || substr('' || (1000000000000 + i % ${agents}), 2)`;
  const template = events.text(TEXTS["400 B"], {
    id: "ID",
    agent_id: "AGENT",
    data: { from: "FROM" },
  });
  const event = `'${JSON.stringify(template)}'`
    .replace('"ID"', `"' || ${ID} || '"`)
    .replace('"AGENT"', `"' || ${agent} || '"`)
    .replace('"FROM"', `"' || ${sender} || '"`);
  const at = `${LONG_AGO} + i`;
  return insert(
    address,
    `INSERT INTO unpoll_inbox_messages
      (key, conversation, occurred_at, stored_at, stored_fraction, added_at, position, event)
      SELECT 'default:' || ${agent} || ':' || ${ID}, ${sender}, ${at}, ${at}, 0, ${at}, i, ${event} FROM ${rowsOf(count)};
    INSERT INTO unpoll_inbox_conversations (key, namespace, agent, due_at, waiting, first_at, quiet_at)
      SELECT ${sender}, 'default', ${agent}, ${at}, 1, ${at}, ${at} FROM ${rowsOf(count)}`,
  );
}

/** The turns borrow the messages of `fillWaiting`, so they are only fit to be counted and listed. */
export function fillFailed(address: string, count: number): Promise<void> {
  const keys = isPostgres(address) ? `ARRAY[${KEY}]` : `json_array(${KEY})`;
  return insert(
    address,
    `INSERT INTO unpoll_inbox_failed
      (turn_id, namespace, conversation, turn_keys, turn_size, attempts, error, failed_at)
      SELECT '01990000-0000-7000-8000-' || (100000000000 + i), 'default', 'user:' || i, ${keys},
        1, 8, 'Error', ${LONG_AGO} + i FROM ${rowsOf(count)}`,
  );
}

export const fillExpired = (address: string, count: number): Promise<void> =>
  insert(
    address,
    `INSERT INTO unpoll_inbox_messages (key, expires_at)
      SELECT ${KEY}, ${LONG_AGO} + i FROM ${rowsOf(count)}`,
  );

/** Gives a function that counts what is left of `fillExpired`'s rows. They go oldest first. */
export function expiredCounter(address: string, count: number): () => Promise<number> {
  const sql =
    "SELECT min(expires_at) AS oldest FROM unpoll_inbox_messages WHERE expires_at IS NOT NULL";
  const client = isPostgres(address) ? openPool(address) : openSqlite(address, InboxSqlite);
  return async () => {
    const row = "query" in client ? (await client.query(sql)).rows[0] : client.prepare(sql).get();
    return Math.max(0, LONG_AGO + count - (row.oldest ?? Infinity));
  };
}

import * as clauses from "../sql/clauses.ts";
import { CONVERSATIONS, type Dialect, MESSAGES } from "../sql/dialect.ts";

// ANALYZE or PRAGMA optimize often finds a queue nearly empty. Left to itself, SQLite would then
// scan it for each turn, however long it grew.
const byKey: Dialect["byKey"] = (table, alias = table) =>
  `${table} AS ${alias} INDEXED BY sqlite_autoindex_${table}_1`;

// One writer at a time has the whole database, so nothing needs a lock of its own.
export const SQLITE: Dialect = {
  least: "min",
  greatest: "max",
  byKey,
  byExpiry: (table) => `${table} INDEXED BY ${table}_expiry`,
  among: (list) => `IN (SELECT value FROM json_each(${list}))`,
  amongTurnKeys: (table, condition) =>
    `IN (SELECT value FROM ${byKey(table, "t")}, json_each(t.turn_keys) WHERE ${condition})`,
  amongLocked: (select) => `IN (${select})`,
  types: { key: "text", list: "text", real: "real" },
};

export const NOW = "SELECT round((julianday('now') - 2440587.5) * 86400000) AS now";

export const ADD_MESSAGE: string = `INSERT INTO ${MESSAGES} (${clauses.MESSAGE_COLUMNS})
  VALUES (:key, :conversation, :occurredAt, :storedAt, :storedFraction, :position, :event, :now)
  ON CONFLICT DO NOTHING`;
// WHERE tells the parser that the ON which follows belongs to no join.
export const COUNT_ARRIVAL: string = clauses.countArrivals(
  SQLITE,
  ":conversation",
  "1",
  "WHERE true",
);
export const RAISE_RECEIPT: string = clauses.raiseReceipts(SQLITE, ":key, :progress WHERE true");

export const DUE: string = clauses.dueConversations(SQLITE);
export const NEXT_DUE: string = clauses.nextDue(SQLITE);
export const OLDEST_MESSAGES: string = clauses.oldestMessages(":key");
export const FROZEN_MESSAGES: string = clauses.frozenMessages(SQLITE, ":key");

export const START_TURN: string = `UPDATE ${byKey(CONVERSATIONS)} SET ${clauses.TAKE_LEASE},
  ${clauses.freezeTurn(":id", ":keys", ":size", "nullif(:nextAddedAt, 0)")}
  WHERE key = :key RETURNING ${clauses.CLAIMED_COLUMNS}`;
export const RESUME_TURN: string = `UPDATE ${byKey(CONVERSATIONS)} SET ${clauses.TAKE_LEASE}
  WHERE key = :key RETURNING ${clauses.CLAIMED_COLUMNS}`;

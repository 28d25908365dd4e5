import type { SqliteDatabase } from "@unpoll-webhooks/database";
import { FORMAT_VERSION, PARTLY_GONE, UNKNOWN_FORMAT } from "../storage.ts";

const NAME_AGENT = `UPDATE unpoll_inbox_conversations SET agent = coalesce(
    substr(coalesce(json_extract(turn_keys, '$[0]'), (
      SELECT m.key FROM unpoll_inbox_messages AS m INDEXED BY unpoll_inbox_messages_queue
      WHERE conversation = unpoll_inbox_conversations.key)), -73, 36),
    (SELECT f.agent FROM unpoll_inbox_failed AS f WHERE conversation = unpoll_inbox_conversations.key), '')`;

/** Each only adds, so that the release before it can run meanwhile. Its tables show that it is done. */
const MIGRATIONS = [
  {
    tables: ["messages", "conversations", "failed", "receipts", "format"],
    sql: `
CREATE TABLE unpoll_inbox_messages (
  key text PRIMARY KEY,
  conversation text,
  occurred_at real,
  stored_at real,
  stored_fraction real,
  added_at real,
  position real,
  event text,
  expires_at real
);
CREATE INDEX unpoll_inbox_messages_queue ON unpoll_inbox_messages
  (conversation, occurred_at, stored_at, stored_fraction, added_at, position)
  WHERE conversation IS NOT NULL;
CREATE INDEX unpoll_inbox_messages_expiry ON unpoll_inbox_messages (expires_at)
  WHERE expires_at IS NOT NULL;

CREATE TABLE unpoll_inbox_conversations (
  key text PRIMARY KEY,
  namespace text NOT NULL,
  due_at real NOT NULL,
  waiting integer NOT NULL DEFAULT 0,
  first_at real,
  quiet_at real,
  retries integer NOT NULL DEFAULT 0,
  turn_id text,
  turn_keys text,
  turn_size integer NOT NULL DEFAULT 0,
  turn_since real,
  attempts integer NOT NULL DEFAULT 0,
  crashes integer NOT NULL DEFAULT 0,
  owner text
);
CREATE INDEX unpoll_inbox_conversations_due ON unpoll_inbox_conversations (namespace, due_at);

CREATE TABLE unpoll_inbox_failed (
  turn_id text PRIMARY KEY,
  namespace text NOT NULL,
  conversation text NOT NULL,
  turn_keys text NOT NULL,
  turn_size integer NOT NULL,
  attempts integer NOT NULL,
  error text NOT NULL,
  failed_at real NOT NULL,
  retried_at real
);
CREATE INDEX unpoll_inbox_failed_oldest ON unpoll_inbox_failed (namespace, failed_at)
  WHERE retried_at IS NULL;
CREATE INDEX unpoll_inbox_failed_retried ON unpoll_inbox_failed (conversation, retried_at, failed_at)
  WHERE retried_at IS NOT NULL;

CREATE TABLE unpoll_inbox_receipts (
  key text PRIMARY KEY,
  progress integer NOT NULL,
  expires_at real NOT NULL
);
CREATE INDEX unpoll_inbox_receipts_expiry ON unpoll_inbox_receipts (expires_at);

CREATE TABLE unpoll_inbox_format (version integer NOT NULL);
INSERT INTO unpoll_inbox_format VALUES (1);`,
  },
  {
    tables: ["steps", "states", "cancels", "paused"],
    sql: `
ALTER TABLE unpoll_inbox_conversations ADD agent text NOT NULL DEFAULT '';
ALTER TABLE unpoll_inbox_conversations ADD started_at real;
ALTER TABLE unpoll_inbox_conversations ADD faults integer NOT NULL DEFAULT 0;
ALTER TABLE unpoll_inbox_conversations ADD error text;
ALTER TABLE unpoll_inbox_failed ADD agent text AS (substr(json_extract(turn_keys, '$[0]'), -73, 36));
CREATE INDEX unpoll_inbox_failed_agent ON unpoll_inbox_failed (namespace, agent, failed_at)
  WHERE retried_at IS NULL;
CREATE INDEX unpoll_inbox_failed_conversation ON unpoll_inbox_failed (conversation);

-- A writer that knows only the first migration names no agent. The key of a message does.
CREATE TRIGGER unpoll_inbox_name_agent AFTER INSERT ON unpoll_inbox_conversations WHEN new.agent = ''
BEGIN
  ${NAME_AGENT} WHERE rowid = new.rowid;
END;
${NAME_AGENT};

CREATE INDEX unpoll_inbox_conversations_line ON unpoll_inbox_conversations (namespace, agent, due_at)
  WHERE owner IS NULL;
CREATE INDEX unpoll_inbox_conversations_leases ON unpoll_inbox_conversations (namespace, due_at)
  WHERE owner IS NOT NULL;

CREATE TABLE unpoll_inbox_steps (
  turn_id text NOT NULL,
  name text NOT NULL,
  conversation text NOT NULL,
  is_once integer NOT NULL,
  start integer NOT NULL,
  result text,
  PRIMARY KEY (turn_id, name)
);

CREATE TABLE unpoll_inbox_states (
  conversation text PRIMARY KEY,
  namespace text NOT NULL,
  agent text NOT NULL,
  turn_at real NOT NULL,
  state text NOT NULL
);
CREATE INDEX unpoll_inbox_states_agent ON unpoll_inbox_states (namespace, agent);
CREATE INDEX unpoll_inbox_states_oldest ON unpoll_inbox_states (namespace, turn_at);

CREATE TABLE unpoll_inbox_cancels (
  conversation text PRIMARY KEY,
  place text NOT NULL,
  expires_at real NOT NULL
);
CREATE INDEX unpoll_inbox_cancels_expiry ON unpoll_inbox_cancels (expires_at);

CREATE TABLE unpoll_inbox_paused (
  namespace text NOT NULL,
  agent text NOT NULL,
  PRIMARY KEY (namespace, agent)
);`,
  },
];

/** Goes by the tables and not by a row, which an app's tests may delete along with all the others. */
export function migrate(database: SqliteDatabase, refusal?: (isFound: boolean) => Error): void {
  const exists = (table: string): boolean =>
    Boolean(
      database.prepare("SELECT 1 FROM sqlite_master WHERE name = ?").get(`unpoll_inbox_${table}`),
    );
  const isFound = exists("format");
  const laterFormat = "SELECT 1 FROM unpoll_inbox_format WHERE version <> ?";
  if (isFound && database.prepare(laterFormat).get(FORMAT_VERSION)) throw new Error(UNKNOWN_FORMAT);
  for (const { tables, sql } of MIGRATIONS) {
    if (tables.every(exists)) continue;
    if (refusal) throw refusal(isFound);
    if (tables.some(exists)) throw new Error(PARTLY_GONE);
    database.exec(sql);
  }
}

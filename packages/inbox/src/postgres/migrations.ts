const agentOf = (conversation: string): string => `coalesce(
    right(left(coalesce(${conversation}.turn_keys[1], (
      SELECT key FROM unpoll_inbox_messages WHERE conversation = ${conversation}.key
      ORDER BY occurred_at LIMIT 1)), -37), 36),
    (SELECT agent FROM unpoll_inbox_failed WHERE conversation = ${conversation}.key AND retried_at IS NOT NULL
      ORDER BY retried_at LIMIT 1), '')`;

/** Each only adds, so that the release before it can run meanwhile. Its tables show that it is done. */
export const MIGRATIONS: { tables: string[]; sql: string }[] = [
  {
    tables: ["messages", "conversations", "failed", "receipts", "format"],
    sql: `
CREATE TABLE unpoll_inbox_messages (
  key text COLLATE "C" PRIMARY KEY,
  conversation text COLLATE "C",
  occurred_at float8,
  stored_at float8,
  stored_fraction float8,
  added_at float8,
  position float8,
  event text,
  expires_at float8
);
CREATE INDEX unpoll_inbox_messages_queue ON unpoll_inbox_messages
  (conversation, occurred_at, stored_at, stored_fraction, added_at, position)
  WHERE conversation IS NOT NULL;
CREATE INDEX unpoll_inbox_messages_expiry ON unpoll_inbox_messages (expires_at)
  WHERE expires_at IS NOT NULL;

CREATE TABLE unpoll_inbox_conversations (
  key text COLLATE "C" PRIMARY KEY,
  namespace text COLLATE "C" NOT NULL,
  due_at float8 NOT NULL,
  waiting integer NOT NULL DEFAULT 0,
  first_at float8,
  quiet_at float8,
  retries integer NOT NULL DEFAULT 0,
  turn_id text COLLATE "C",
  turn_keys text[],
  turn_size integer NOT NULL DEFAULT 0,
  turn_since float8,
  attempts integer NOT NULL DEFAULT 0,
  crashes integer NOT NULL DEFAULT 0,
  owner text COLLATE "C"
);
CREATE INDEX unpoll_inbox_conversations_due ON unpoll_inbox_conversations (namespace, due_at);

CREATE TABLE unpoll_inbox_failed (
  turn_id text COLLATE "C" PRIMARY KEY,
  namespace text COLLATE "C" NOT NULL,
  conversation text COLLATE "C" NOT NULL,
  turn_keys text[] NOT NULL,
  turn_size integer NOT NULL,
  attempts integer NOT NULL,
  error text NOT NULL,
  failed_at float8 NOT NULL,
  retried_at float8
);
CREATE INDEX unpoll_inbox_failed_oldest ON unpoll_inbox_failed (namespace, failed_at)
  WHERE retried_at IS NULL;
CREATE INDEX unpoll_inbox_failed_retried ON unpoll_inbox_failed (conversation, retried_at, failed_at)
  WHERE retried_at IS NOT NULL;

CREATE TABLE unpoll_inbox_receipts (
  key text COLLATE "C" PRIMARY KEY,
  progress integer NOT NULL,
  expires_at float8 NOT NULL
);
CREATE INDEX unpoll_inbox_receipts_expiry ON unpoll_inbox_receipts (expires_at);

CREATE TABLE unpoll_inbox_format AS SELECT 1 AS version;`,
  },
  {
    tables: ["steps", "states", "cancels", "paused"],
    sql: `
-- Without this, a publication forbids any update of the table.
ALTER TABLE unpoll_inbox_format REPLICA IDENTITY FULL;

ALTER TABLE unpoll_inbox_conversations
  ADD agent text COLLATE "C" NOT NULL DEFAULT '',
  ADD started_at float8,
  ADD faults integer NOT NULL DEFAULT 0,
  ADD error text;
ALTER TABLE unpoll_inbox_failed
  ADD agent text COLLATE "C" GENERATED ALWAYS AS (right(left(turn_keys[1], -37), 36)) STORED;
CREATE INDEX unpoll_inbox_failed_agent ON unpoll_inbox_failed (namespace, agent, failed_at)
  WHERE retried_at IS NULL;
CREATE INDEX unpoll_inbox_failed_conversation ON unpoll_inbox_failed (conversation);

-- A writer that knows only the first migration names no agent. A message's key does.
UPDATE unpoll_inbox_conversations AS c SET agent = ${agentOf("c")};
CREATE OR REPLACE FUNCTION unpoll_inbox_name_agent() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT SET enable_seqscan = off AS $function$ BEGIN
  NEW.agent := ${agentOf("NEW")};
  RETURN NEW;
END $function$;
CREATE TRIGGER unpoll_inbox_name_agent BEFORE INSERT ON unpoll_inbox_conversations
  FOR EACH ROW WHEN (NEW.agent = '') EXECUTE FUNCTION unpoll_inbox_name_agent();

-- The expressions stand for "owner IS NULL", its opposite and "due_at". Only a statement that spells
-- them can use these indexes, and it can use no other, whatever the statistics say.
CREATE INDEX unpoll_inbox_conversations_line ON unpoll_inbox_conversations
  (namespace, agent, (due_at + 0)) WHERE num_nulls(owner) = 1;
CREATE INDEX unpoll_inbox_conversations_leases ON unpoll_inbox_conversations
  (namespace, (due_at + 0)) WHERE num_nulls(owner) = 0;

CREATE TABLE unpoll_inbox_steps (
  turn_id text COLLATE "C",
  name text COLLATE "C",
  conversation text COLLATE "C" NOT NULL,
  is_once boolean NOT NULL,
  start integer NOT NULL,
  added_at float8 NOT NULL,
  result text,
  PRIMARY KEY (turn_id, name)
) WITH (toast_tuple_target = 8160);

-- By default a value of 2 KB is compressed, which costs more than the rest of its turn.
CREATE TABLE unpoll_inbox_states (
  conversation text COLLATE "C" PRIMARY KEY,
  namespace text COLLATE "C" NOT NULL,
  agent text COLLATE "C" NOT NULL,
  turn_at float8 NOT NULL,
  state text NOT NULL
) WITH (toast_tuple_target = 8160);
CREATE INDEX unpoll_inbox_states_agent ON unpoll_inbox_states (namespace, agent);
CREATE INDEX unpoll_inbox_states_oldest ON unpoll_inbox_states (namespace, turn_at);

CREATE TABLE unpoll_inbox_cancels (
  conversation text COLLATE "C" PRIMARY KEY,
  place float8[] NOT NULL,
  expires_at float8 NOT NULL
);
CREATE INDEX unpoll_inbox_cancels_expiry ON unpoll_inbox_cancels (expires_at);

CREATE TABLE unpoll_inbox_paused (
  namespace text COLLATE "C",
  agent text COLLATE "C",
  PRIMARY KEY (namespace, agent)
);

-- A role that could use the first tables can use these.
DECLARE _grant text;
BEGIN
  FOR _grant IN
    SELECT format('GRANT %s ON unpoll_inbox_steps, unpoll_inbox_states, unpoll_inbox_cancels, unpoll_inbox_paused TO %s',
      privilege_type, grantee::regrole)
    FROM pg_class, aclexplode(relacl) WHERE oid = 'unpoll_inbox_messages'::regclass AND grantee NOT IN (0, relowner)
  LOOP EXECUTE _grant; END LOOP;
END;`,
  },
];

import { CANCEL_REACH_MS } from "../storage.ts";
import { MESSAGE_ORDER, NOTIFY } from "./clauses.ts";
import { split } from "./routine.ts";

// The sort needs every message in before the first conversation is locked. So a batch that waits
// for another's copy of a message holds nothing that the other needs.
export const addMessages = {
  name: "add_messages",
  kind: "write",
  parameters: {
    namespace: "text",
    quietMs: "float8",
    maxWaitMs: "float8",
    retentionMs: "float8",
    keys: "text[]",
    conversations: "text[]",
    occurredAts: "float8[]",
    storedAts: "float8[]",
    storedFractions: "float8[]",
    positions: "float8[]",
    events: "text",
    heedsCancels: "boolean",
    cancelKeys: "text[]",
  },
  variables: "_added text[]; _cancel record;",
  body: `WITH added AS (
    INSERT INTO unpoll_inbox_messages
      (key, conversation, occurred_at, stored_at, stored_fraction, position, event, added_at)
    SELECT *, _now FROM unnest(_keys, _conversations, _occurredAts, _storedAts, _storedFractions,
      _positions, ${split("_events")}) AS given (key)
    ORDER BY key COLLATE "C"
    ON CONFLICT DO NOTHING RETURNING key, conversation
  ), counted AS (
    INSERT INTO unpoll_inbox_conversations AS c (key, namespace, agent, waiting, first_at, quiet_at, due_at)
    SELECT conversation, _namespace, right(left(min(key), -37), 36), count(*), _now, _now + _quietMs,
      _now + least(_quietMs, _maxWaitMs)
    FROM added GROUP BY conversation ORDER BY conversation
    ON CONFLICT (key) DO UPDATE SET
      waiting = c.waiting + excluded.waiting, first_at = coalesce(c.first_at, _now),
      quiet_at = excluded.quiet_at,
      -- A message moves no lease or back-off, and costs a conversation that is due no place in line.
      due_at = CASE WHEN c.turn_id IS NOT NULL OR c.owner IS NOT NULL OR c.due_at <= _now THEN c.due_at
        ELSE least(excluded.quiet_at, coalesce(c.first_at, _now) + _maxWaitMs) END
  )
  SELECT array_agg(key) INTO _added FROM added;
  IF _added IS NULL THEN RETURN NULL; END IF;
  ${NOTIFY}
  IF NOT _heedsCancels THEN RETURN NULL; END IF;

  -- A cancel is remembered, because what was written before it may arrive after it.
  WITH noted AS (
    INSERT INTO unpoll_inbox_cancels AS noted (conversation, place, expires_at)
    SELECT conversation, max(ARRAY[${MESSAGE_ORDER}]), _now + _retentionMs
    FROM unpoll_inbox_messages WHERE key = ANY (_cancelKeys) AND key = ANY (_added) GROUP BY conversation
    ON CONFLICT (conversation) DO UPDATE SET place = excluded.place, expires_at = excluded.expires_at
    WHERE noted.place < excluded.place RETURNING conversation
  )
  UPDATE unpoll_inbox_conversations SET quiet_at = _now WHERE key = ANY (ARRAY(TABLE noted));

  FOR _cancel IN
    SELECT DISTINCT noted.*, right(left(key, -37), 36) AS agent FROM unpoll_inbox_messages AS m,
      LATERAL (SELECT conversation, place FROM unpoll_inbox_cancels
        WHERE conversation = m.conversation OFFSET 0) AS noted
    WHERE key = ANY (_added) AND ARRAY[${MESSAGE_ORDER}] <= place AND stored_at <= place[2] + ${CANCEL_REACH_MS}
  LOOP
    PERFORM @drop_before(_namespace, _maxWaitMs, _retentionMs, _cancel.agent,
      ARRAY[_cancel.conversation], _cancel.place, NULL, NULL);
  END LOOP;
  RETURN NULL;` as string,
} as const;

export const addReceipts = {
  name: "add_receipts",
  kind: "write",
  parameters: { retentionMs: "float8", keys: "text[]", progresses: "integer[]" },
  body: `INSERT INTO unpoll_inbox_receipts AS r (key, progress, expires_at)
  SELECT key, max(progress), _now + _retentionMs FROM unnest(_keys, _progresses) AS given (key, progress)
  GROUP BY key ORDER BY key
  ON CONFLICT (key) DO UPDATE SET
    progress = greatest(r.progress, excluded.progress), expires_at = excluded.expires_at;
  RETURN NULL;`,
} as const;

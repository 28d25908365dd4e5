// Removing content before its turn is done, and rows whose time is up.
import { ERASED, IS_RUNNING, MESSAGE_ORDER, NO_TURN, NOTIFY } from "./clauses.ts";

const HOLDS_LATER = `EXISTS (SELECT FROM unpoll_inbox_messages
        WHERE key = ANY (t.turn_keys) AND ARRAY[${MESSAGE_ORDER}] >= _place OFFSET 0)`;

/** Erases these conversations' messages from before `place`. Says whether a limit cut that short. */
export const dropBefore = {
  name: "drop_before",
  kind: "helper",
  parameters: {
    namespace: "text",
    maxWaitMs: "float8",
    retentionMs: "float8",
    agent: "text",
    keys: "text[]",
    place: "float8[]",
    maxMessages: "integer",
    maxFailed: "integer",
  },
  returns: "boolean",
  variables: "_turn record; _retried text[] := '{}'; _failed integer := 0; _thinned text[];",
  body: `-- A conversation with nothing but failed turns or state has no row to lock.
  INSERT INTO unpoll_inbox_conversations (key, namespace, agent, due_at)
  SELECT key, _namespace, _agent, _now FROM unnest(_keys) AS key ORDER BY key COLLATE "C"
  ON CONFLICT (key) DO UPDATE SET retries = 0 WHERE false;

  FOR _turn IN
    SELECT key, turn_id, turn_keys FROM unpoll_inbox_conversations AS t
    WHERE key = ANY (_keys) AND turn_id IS NOT NULL AND NOT ${HOLDS_LATER}
  LOOP
    PERFORM @erase_turn(_retentionMs, _turn.turn_id, _turn.turn_keys);
    -- A running attempt keeps its lease, so that the next turn cannot overlap it.
    UPDATE unpoll_inbox_conversations SET ${NO_TURN}, owner = CASE WHEN ${IS_RUNNING} THEN owner END
    WHERE key = _turn.key;
  END LOOP;

  FOR _turn IN
    DELETE FROM unpoll_inbox_failed WHERE turn_id = ANY (ARRAY(
      SELECT turn_id FROM unpoll_inbox_failed AS t
      WHERE conversation = ANY (_keys) AND NOT ${HOLDS_LATER} LIMIT _maxFailed))
    RETURNING *
  LOOP
    PERFORM @erase_turn(_retentionMs, _turn.turn_id, _turn.turn_keys);
    _failed := _failed + 1;
    IF _turn.retried_at IS NOT NULL THEN _retried := _retried || _turn.conversation; END IF;
  END LOOP;

  WITH chosen AS (
    SELECT m.* FROM unpoll_inbox_conversations AS c, LATERAL (
      SELECT key, conversation FROM unpoll_inbox_messages
      WHERE conversation = c.key AND ARRAY[${MESSAGE_ORDER}] < _place
        AND key <> ALL (coalesce(c.turn_keys, '{}')) OFFSET 0) AS m
    WHERE c.key = ANY (_keys) LIMIT _maxMessages
  ), erased AS (
    UPDATE unpoll_inbox_messages SET ${ERASED} WHERE key = ANY (ARRAY(SELECT key FROM chosen))
  )
  SELECT coalesce(array_agg(conversation), '{}') INTO _thinned FROM chosen;

  UPDATE unpoll_inbox_conversations AS c SET
    retries = retries - cardinality(array_positions(_retried, key)),
    (waiting, first_at) = (
      SELECT CASE WHEN has_more THEN greatest(c.waiting - cardinality(array_positions(_thinned, c.key)), 1) ELSE 0 END,
        CASE WHEN has_more THEN c.first_at END
      FROM (SELECT EXISTS (SELECT FROM unpoll_inbox_messages
        WHERE conversation = c.key AND key <> ALL (coalesce(c.turn_keys, '{}')))) AS rest (has_more))
  WHERE key = ANY (_keys);

  PERFORM @end_turns(_maxWaitMs, ARRAY(SELECT key FROM unpoll_inbox_conversations
    WHERE key = ANY (_keys) AND turn_id IS NULL AND owner IS NULL));
  RETURN coalesce(cardinality(_thinned) = _maxMessages OR _failed = _maxFailed, false);` as string,
} as const;

export const eraseTurn = {
  name: "erase_turn",
  kind: "helper",
  parameters: { retentionMs: "float8", turnId: "text", keys: "text[]" },
  returns: "void",
  body: `UPDATE unpoll_inbox_messages SET ${ERASED} WHERE key = ANY (_keys);
  DELETE FROM unpoll_inbox_steps WHERE turn_id = _turnId;` as string,
} as const;

export const erase = {
  name: "erase",
  kind: "write",
  parameters: {
    namespace: "text",
    maxWaitMs: "float8",
    retentionMs: "float8",
    agent: "text",
    conversation: "text",
    conversations: "integer",
    messages: "integer",
    failedTurns: "integer",
  },
  variables: "_keys text[] := ARRAY[_conversation]; _hasMore boolean; _wasFound boolean;",
  body: `IF _conversation IS NULL THEN
    _keys := ARRAY(
      (SELECT key FROM unpoll_inbox_conversations
        WHERE namespace = _namespace AND num_nulls(owner) = 0 AND agent = _agent
          AND turn_size + waiting + retries > 0 ORDER BY due_at + 0 LIMIT _conversations)
      UNION (SELECT key FROM unpoll_inbox_conversations
        WHERE namespace = _namespace AND num_nulls(owner) = 1 AND agent = _agent
        ORDER BY due_at + 0 LIMIT _conversations)
      -- A range, so that only an index with the agent in it has this order.
      UNION (SELECT conversation FROM unpoll_inbox_failed
        WHERE namespace = _namespace AND agent BETWEEN _agent AND _agent AND retried_at IS NULL
        ORDER BY agent LIMIT _conversations)
      UNION (SELECT conversation FROM unpoll_inbox_states
        WHERE namespace = _namespace AND agent BETWEEN _agent AND _agent ORDER BY agent LIMIT _conversations));
  END IF;
  _wasFound := EXISTS (SELECT FROM unpoll_inbox_conversations WHERE key = ANY (_keys))
    OR EXISTS (SELECT FROM unpoll_inbox_failed WHERE conversation = ANY (_keys))
    OR EXISTS (SELECT FROM unpoll_inbox_states WHERE conversation = ANY (_keys));
  _hasMore := @drop_before(_namespace, _maxWaitMs, _retentionMs, _agent, _keys, '{Infinity}', _messages, _failedTurns);
  DELETE FROM unpoll_inbox_states WHERE conversation = ANY (_keys);
  ${NOTIFY}
  RETURN json_build_object('wasFound', _wasFound, 'hasMore', _hasMore OR cardinality(_keys) >= _conversations);` as string,
} as const;

const expired = (table: string, key: string, condition: string, order: string): string =>
  `DELETE FROM ${table} WHERE ${key} = ANY (ARRAY(SELECT ${key} FROM ${table}
    WHERE ${condition} ORDER BY ${order} LIMIT _limit FOR UPDATE SKIP LOCKED));
  GET DIAGNOSTICS _count = ROW_COUNT;
  _hasMore := _hasMore OR _count = _limit;`;

export const sweep = {
  name: "sweep",
  kind: "write",
  parameters: { namespace: "text", stateMs: "float8", afterTurnId: "text", limit: "integer" },
  variables: "_count integer; _hasMore boolean := false; _lastTurnId text;",
  body: `${expired("unpoll_inbox_messages", "key", "expires_at <= _now", "expires_at")}
  ${expired("unpoll_inbox_receipts", "key", "expires_at <= _now", "expires_at")}
  ${expired("unpoll_inbox_cancels", "conversation", "expires_at <= _now", "expires_at")}
  ${expired("unpoll_inbox_states", "conversation", "namespace = _namespace AND turn_at <= _now - _stateMs", "turn_at")}

  -- Steps outlive a turn that was ended by hand, or by a release that has none.
  WITH page AS (
    SELECT turn_id, conversation FROM unpoll_inbox_steps WHERE turn_id > _afterTurnId ORDER BY turn_id LIMIT _limit
  ), removed AS (
    DELETE FROM unpoll_inbox_steps WHERE turn_id = ANY (ARRAY(SELECT turn_id FROM page
      WHERE turn_id IS DISTINCT FROM (SELECT turn_id FROM unpoll_inbox_conversations WHERE key = page.conversation)
        AND NOT EXISTS (SELECT FROM unpoll_inbox_failed WHERE turn_id = page.turn_id OFFSET 0)))
  )
  SELECT CASE WHEN count(*) = _limit THEN max(turn_id) ELSE '' END INTO _lastTurnId FROM page;

  -- Times that lie ahead show that the clock has stepped back, and would stall their turns.
  UPDATE unpoll_inbox_conversations SET due_at = _now, quiet_at = _now,
    first_at = CASE WHEN waiting > 0 THEN _now END, turn_since = CASE WHEN turn_id IS NOT NULL THEN _now END
  WHERE key = ANY (ARRAY(SELECT key FROM unpoll_inbox_conversations
    WHERE namespace = _namespace AND due_at > _now AND coalesce(owner, '') = ''
      AND coalesce(turn_since, first_at) > date_part('epoch', clock_timestamp()) * 1000 + 1000
    LIMIT _limit FOR UPDATE SKIP LOCKED));
  GET DIAGNOSTICS _count = ROW_COUNT;
  IF _count > 0 THEN ${NOTIFY} END IF;
  RETURN json_build_object('hasMore', _hasMore OR _count = _limit, 'afterTurnId', _lastTurnId);` as string,
} as const;

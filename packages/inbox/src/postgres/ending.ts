// How an attempt ends.
import { ERASED, NO_TURN, NOTIFY } from "./clauses.ts";
import { split } from "./routine.ts";

/** Makes conversations that the caller has locked ready for their next turn, if they have one. */
export const endTurns = {
  name: "end_turns",
  kind: "helper",
  parameters: { maxWaitMs: "float8", keys: "text[]" },
  returns: "void",
  variables: "_count integer; _retrying text[];",
  body: `DELETE FROM unpoll_inbox_conversations WHERE key = ANY (_keys) AND waiting = 0 AND retries = 0;
  GET DIAGNOSTICS _count = ROW_COUNT;
  IF _count = cardinality(_keys) THEN RETURN; END IF;

  WITH ended AS (
    UPDATE unpoll_inbox_conversations SET ${NO_TURN}, owner = NULL,
      due_at = coalesce(least(quiet_at, first_at + _maxWaitMs), _now)
    WHERE key = ANY (_keys) RETURNING key, retries
  )
  SELECT array_agg(key) INTO _retrying FROM ended WHERE retries > 0;
  IF _retrying IS NULL THEN RETURN; END IF;

  -- The turn that was retried first comes next.
  WITH next AS (
    DELETE FROM unpoll_inbox_failed WHERE turn_id = ANY (ARRAY(
      SELECT (SELECT turn_id FROM unpoll_inbox_failed WHERE conversation = retrying AND retried_at IS NOT NULL
        ORDER BY retried_at, failed_at LIMIT 1) FROM unnest(_retrying) AS retrying))
    RETURNING *
  )
  UPDATE unpoll_inbox_conversations AS c SET due_at = _now,
    (retries, turn_id, turn_keys, turn_size, turn_since) = (
      SELECT CASE WHEN next.turn_id IS NULL THEN 0 ELSE c.retries - 1 END,
        next.turn_id, next.turn_keys, coalesce(next.turn_size, 0), retried_at
      FROM (SELECT) AS always LEFT JOIN next ON next.conversation = c.key)
  WHERE key = ANY (_retrying);` as string,
} as const;

/** Gives the owners whose turns had been cancelled. */
export const complete = {
  name: "complete",
  kind: "helper",
  parameters: {
    maxWaitMs: "float8",
    retentionMs: "float8",
    keys: "text[]",
    owners: "text[]",
    stateKeys: "text[]",
    states: "text",
  },
  returns: "text[]",
  variables: "_ours text[]; _turns text[]; _cancelled text[]; _messages text[];",
  body: `WITH locked AS (
    SELECT key, turn_id, turn_keys, owner FROM unpoll_inbox_conversations
    WHERE key = ANY (_keys) AND owner = ANY (_owners) ORDER BY key FOR UPDATE
  )
  SELECT array_agg(key), array_agg(turn_id), array_agg(owner) FILTER (WHERE turn_id IS NULL),
    ARRAY(SELECT unnest(turn_keys) FROM locked)
  INTO _ours, _turns, _cancelled, _messages FROM locked;
  IF _ours IS NULL THEN RETURN NULL; END IF;

  UPDATE unpoll_inbox_messages SET ${ERASED} WHERE key = ANY (_messages);
  DELETE FROM unpoll_inbox_steps WHERE turn_id = ANY (_turns);

  IF _stateKeys <> '{}' THEN
    WITH given AS (
      SELECT * FROM unnest(_stateKeys, ${split("_states")}) AS given (conversation, state)
      WHERE _turns[array_position(_ours, conversation)] IS NOT NULL
    ), removed AS (
      DELETE FROM unpoll_inbox_states
      WHERE conversation = ANY (ARRAY(SELECT conversation FROM given WHERE state IS NULL))
    )
    INSERT INTO unpoll_inbox_states (conversation, namespace, agent, turn_at, state)
    SELECT conversation, namespace, agent, _now, state FROM given, LATERAL (
      SELECT namespace, agent FROM unpoll_inbox_conversations WHERE key = conversation OFFSET 0) AS c
    WHERE state IS NOT NULL
    ON CONFLICT (conversation) DO UPDATE SET turn_at = _now, state = excluded.state;
  END IF;

  PERFORM @end_turns(_maxWaitMs, _ours);
  RETURN _cancelled;` as string,
} as const;

/** Locks a conversation and gives its `Standing`. A cancelled attempt has nothing left to record. */
export const hold = {
  name: "hold",
  kind: "helper",
  parameters: { namespace: "text", maxWaitMs: "float8", conversation: "text", owner: "text" },
  returns: "text",
  variables: "_turnId text;",
  body: `SELECT turn_id INTO _turnId FROM unpoll_inbox_conversations
  WHERE key = _conversation AND owner = _owner FOR UPDATE;
  IF NOT FOUND THEN RETURN 'lost'; END IF;
  ${NOTIFY}
  IF _turnId IS NOT NULL THEN RETURN 'ours'; END IF;
  PERFORM @end_turns(_maxWaitMs, ARRAY[_conversation]);
  RETURN 'cancelled';` as string,
} as const;

const HELD = "_standing text := @hold(_namespace, _maxWaitMs, _conversation, _owner);";

export const postpone = {
  name: "postpone",
  kind: "write",
  parameters: {
    namespace: "text",
    maxWaitMs: "float8",
    conversation: "text",
    owner: "text",
    delayMs: "float8",
    faults: "integer",
    error: "text",
  },
  variables: HELD as string,
  body: `IF _standing <> 'ours' THEN RETURN to_json(_standing); END IF;
  UPDATE unpoll_inbox_conversations SET owner = NULL, due_at = _now + _delayMs, faults = _faults, error = _error
  WHERE key = _conversation;
  RETURN to_json(_standing);`,
} as const;

export const handBack = {
  name: "hand_back",
  kind: "write",
  parameters: { namespace: "text", maxWaitMs: "float8", conversation: "text", owner: "text" },
  variables: HELD as string,
  body: `IF _standing <> 'ours' THEN RETURN to_json(_standing); END IF;
  UPDATE unpoll_inbox_conversations SET owner = '', due_at = _now, attempts = attempts - 1
  WHERE key = _conversation;
  RETURN to_json(_standing);`,
} as const;

export const dissolve = {
  name: "dissolve",
  kind: "write",
  parameters: { namespace: "text", maxWaitMs: "float8", conversation: "text", owner: "text" },
  variables: `${HELD} _turn record;` as string,
  body: `IF _standing <> 'ours' THEN RETURN to_json(_standing); END IF;
  UPDATE unpoll_inbox_conversations SET waiting = waiting + turn_size, first_at = turn_since
  WHERE key = _conversation RETURNING turn_id, turn_keys INTO _turn;
  -- The messages of a turn that was retried are out of the queue, and must go back.
  UPDATE unpoll_inbox_messages SET conversation = _conversation WHERE key = ANY (_turn.turn_keys);
  DELETE FROM unpoll_inbox_steps WHERE turn_id = _turn.turn_id;
  PERFORM @end_turns(_maxWaitMs, ARRAY[_conversation]);
  RETURN to_json(_standing);`,
} as const;

export const fail = {
  name: "fail",
  kind: "write",
  parameters: {
    namespace: "text",
    maxWaitMs: "float8",
    conversation: "text",
    owner: "text",
    turnId: "text",
    attempts: "integer",
    error: "text",
    unsureStep: "text",
  },
  variables: `${HELD} _keys text[];` as string,
  body: `IF _standing = 'lost' AND EXISTS (SELECT FROM unpoll_inbox_failed
    WHERE turn_id = _turnId AND attempts = _attempts AND error = _error) THEN RETURN '"ours"'; END IF;
  IF _standing <> 'ours' THEN RETURN to_json(_standing); END IF;
  INSERT INTO unpoll_inbox_failed (turn_id, namespace, conversation, turn_keys, turn_size, attempts, error, failed_at)
  SELECT turn_id, namespace, key, turn_keys, turn_size, _attempts, _error, _now
  FROM unpoll_inbox_conversations WHERE key = _conversation RETURNING turn_keys INTO _keys;
  UPDATE unpoll_inbox_messages SET conversation = NULL WHERE key = ANY (_keys);
  DELETE FROM unpoll_inbox_steps WHERE turn_id = _turnId AND name = _unsureStep AND result IS NULL;
  PERFORM @end_turns(_maxWaitMs, ARRAY[_conversation]);
  RETURN to_json(_standing);`,
} as const;

import { STRIDE } from "../storage.ts";
import { IS_PAUSED, MESSAGE_ORDER, NOTIFY } from "./clauses.ts";

/** The agents after `lastAgent`, and then those before it, that have a conversation due by `until`. */
export const dueAgents = {
  name: "due_agents",
  kind: "helper",
  parameters: {
    namespace: "text",
    lastAgent: "text",
    until: "float8",
    held: "text[]",
    crashLimit: "integer",
    count: "integer",
  },
  returns: "text[]",
  variables: `_agents text[] := '{}'; _agent text; _mayStart boolean;
  _from text := _lastAgent || ' '; _to text := '~';`,
  body: `WHILE cardinality(_agents) < _count LOOP
    -- This skips past an agent, however many conversations it has, and steps over small ones.
    SELECT agent, is_due AND NOT ${IS_PAUSED} INTO _agent, _mayStart FROM (
      SELECT namespace, agent, due_at <= _until AS is_due, row_number() OVER (ROWS CURRENT ROW) AS place FROM (
        SELECT namespace, agent, due_at FROM unpoll_inbox_conversations
        WHERE namespace = _namespace AND num_nulls(owner) = 1 AND agent >= _from AND agent < _to
          AND key <> ALL (_held) AND crashes < _crashLimit
        ORDER BY agent, due_at + 0 LIMIT ${STRIDE}) AS line) AS c
    WHERE is_due OR place = ${STRIDE} LIMIT 1;
    IF FOUND THEN
      IF _mayStart THEN _agents := _agents || _agent; END IF;
      _from := _agent || ' ';
    ELSE
      EXIT WHEN _to = _lastAgent;
      _from := ''; _to := _lastAgent;
    END IF;
  END LOOP;
  RETURN _agents;` as string,
} as const;

// Claiming waits for no lock, so it cannot deadlock with the locks that completing has taken.
export const exchange = {
  name: "exchange",
  kind: "write",
  parameters: {
    namespace: "text",
    maxWaitMs: "float8",
    retentionMs: "float8",
    stateMs: "float8",
    keys: "text[]",
    owners: "text[]",
    stateKeys: "text[]",
    states: "text",
    claimId: "text",
    slots: "integer",
    held: "text[]",
    resumes: "boolean",
    takesOver: "boolean",
    crashLimit: "integer",
    expectsBacklog: "boolean",
    lastAgent: "text",
    horizonMs: "float8",
    maxMessages: "integer",
    leaseMs: "float8",
  },
  variables: `_cancelled text[]; _chosen text[] := '{}'; _ended text[]; _due text[]; _taken text[];
  _agents text[]; _served text; _free integer; _hasBacklog boolean := _expectsBacklog;
  _hasMore boolean := false; _nextDueMs float8;`,
  body: `IF _keys <> '{}' THEN
    _cancelled := @complete(_maxWaitMs, _retentionMs, _keys, _owners, _stateKeys, _states);
    -- A worker that has slots takes the conversations' next turns itself.
    IF _slots = 0 THEN ${NOTIFY} END IF;
  END IF;

  -- A turn that was handed back, or whose worker has crashed, had reached the front already.
  IF _resumes AND _slots > 0 THEN
    SELECT coalesce(array_agg(key) FILTER (WHERE turn_id IS NOT NULL), '{}'),
      array_agg(key) FILTER (WHERE turn_id IS NULL) INTO _chosen, _ended
    FROM (SELECT key, turn_id FROM unpoll_inbox_conversations AS c
      WHERE namespace = _namespace AND num_nulls(owner) = 0 AND due_at + 0 <= _now
        AND (owner = '' OR _takesOver) AND key <> ALL (_held)
        AND crashes + (owner <> '')::integer < _crashLimit AND NOT ${IS_PAUSED}
      ORDER BY due_at + 0 LIMIT _slots FOR UPDATE SKIP LOCKED) AS lapsed;
    IF _ended IS NOT NULL THEN PERFORM @end_turns(_maxWaitMs, _ended); END IF;
  END IF;
  _free := _slots - cardinality(_chosen);

  -- While there is a slot for all that is due, nobody has to take turns.
  IF _free > 0 AND NOT _hasBacklog THEN
    SELECT count(*) > _free, array_agg(key) FILTER (WHERE owner IS NULL AND key <> ALL (_held)
      AND crashes < _crashLimit AND NOT ${IS_PAUSED}) INTO _hasBacklog, _due
    FROM (SELECT key, namespace, agent, owner, crashes FROM unpoll_inbox_conversations
      WHERE namespace = _namespace AND due_at <= _now ORDER BY due_at LIMIT _free + 1) AS c;
    IF _due IS NOT NULL AND NOT _hasBacklog THEN
      _taken := ARRAY(SELECT key FROM unpoll_inbox_conversations
        WHERE key = ANY (_due) AND owner IS NULL AND due_at + 0 <= _now FOR UPDATE SKIP LOCKED);
      _hasMore := cardinality(_taken) < cardinality(_due);
    END IF;
  END IF;

  IF _free > 0 AND _hasBacklog THEN
    _agents := @due_agents(_namespace, _lastAgent, _now, _held, _crashLimit, _free);
    _hasMore := _agents <> '{}';
    -- With no look first, since that would walk over the rows that it has just been served, twice.
    IF cardinality(_agents) < _free AND NOT EXISTS (
      SELECT FROM unpoll_inbox_paused WHERE namespace = _namespace AND agent = _lastAgent
    ) THEN _agents := _agents || _lastAgent; END IF;
    -- Slots are dealt out like cards, and the next deal goes on after the agent that got the last.
    SELECT array_agg(key), (array_agg(agent ORDER BY card DESC))[1] INTO _taken, _served
    FROM unnest(_agents) WITH ORDINALITY AS next (name, place), LATERAL (
      SELECT key, agent, row_number() OVER () * cardinality(_agents) + place AS card FROM (
        SELECT key, agent FROM unpoll_inbox_conversations
        WHERE namespace = _namespace AND num_nulls(owner) = 1 AND agent = next.name
          AND due_at + 0 <= _now AND key <> ALL (_held) AND crashes < _crashLimit
        ORDER BY due_at + 0 LIMIT (_free - place) / cardinality(_agents) + 1
        FOR UPDATE SKIP LOCKED) AS oldest) AS hand;
  END IF;
  _chosen := _chosen || _taken;

  IF cardinality(_chosen) < _slots THEN
    _nextDueMs := CASE WHEN _hasMore THEN 0 ELSE (
      SELECT due_at - _now FROM unpoll_inbox_conversations
      WHERE namespace = _namespace AND due_at > _now AND due_at <= _now + _horizonMs
      ORDER BY due_at LIMIT 1) END;
  END IF;

  RETURN json_build_object(
    'cancelled', coalesce(_cancelled, '{}'), 'lastAgent', coalesce(_served, _lastAgent),
    'nextDueMs', ceil(_nextDueMs)::bigint,
    'turns', CASE WHEN _chosen = '{}' THEN '[]'
      ELSE @start_attempts(_stateMs, _chosen, _claimId, _maxMessages, _leaseMs) END);` as string,
} as const;

/** Leases conversations that the caller has locked, and gives a `ClaimedTurn` for each. */
export const startAttempts = {
  name: "start_attempts",
  kind: "helper",
  parameters: {
    stateMs: "float8",
    keys: "text[]",
    claimId: "text",
    maxMessages: "integer",
    leaseMs: "float8",
  },
  variables: "_fresh json[]; _resumed json[];",
  body: `-- A new turn takes the oldest messages. One more dates those that are left.
  WITH started AS (
    UPDATE unpoll_inbox_conversations AS c SET owner = _claimId || key, due_at = _now + _leaseMs,
      started_at = _now, attempts = 1, faults = 0, error = NULL,
      turn_id = gen_random_uuid(), turn_since = coalesce(first_at, _now),
      turn_keys = coalesce(oldest.keys[: _maxMessages], '{}'), turn_size = least(oldest.count, _maxMessages),
      waiting = CASE WHEN oldest.count > _maxMessages THEN greatest(waiting - _maxMessages, 1) ELSE 0 END,
      first_at = oldest.added_ats[_maxMessages + 1]
    FROM unnest(_keys) AS chosen, LATERAL (
      SELECT count(*), array_agg(key) AS keys, array_agg(event) AS events, array_agg(added_at) AS added_ats
      FROM (SELECT key, event, added_at FROM unpoll_inbox_messages WHERE conversation = chosen
        ORDER BY ${MESSAGE_ORDER} LIMIT _maxMessages + 1) AS messages) AS oldest
    WHERE key = ANY (_keys) AND key = chosen AND turn_id IS NULL
    RETURNING key AS conversation, owner, turn_id AS id, agent, attempts AS attempt, crashes, faults,
      waiting, round(_now - turn_since)::bigint AS "waitedMs", NULL::json AS steps,
      coalesce(oldest.events[: _maxMessages], '{}') AS events,
      (SELECT state FROM unpoll_inbox_states
        WHERE conversation = c.key AND turn_at + 0 > _now - _stateMs) AS state
  )
  SELECT array_agg(to_json(started)) INTO _fresh FROM started;
  IF cardinality(_fresh) = cardinality(_keys) THEN RETURN to_json(_fresh); END IF;

  WITH resumed AS (
    UPDATE unpoll_inbox_conversations AS c SET owner = _claimId || key, due_at = _now + _leaseMs,
      started_at = _now, attempts = attempts + 1, crashes = crashes + coalesce(owner <> '', false)::integer
    WHERE key = ANY (_keys) AND owner IS DISTINCT FROM _claimId || key
    RETURNING key AS conversation, owner, turn_id AS id, agent, attempts AS attempt, crashes, faults,
      waiting, round(_now - turn_since)::bigint AS "waitedMs",
      ARRAY(SELECT json_build_object('name', name, 'isOnce', is_once, 'isDone', result IS NOT NULL)
        FROM unpoll_inbox_steps WHERE turn_id = c.turn_id) AS steps,
      ARRAY(SELECT event FROM unpoll_inbox_messages WHERE key = ANY (c.turn_keys)
        ORDER BY ${MESSAGE_ORDER}) AS events,
      (SELECT state FROM unpoll_inbox_states
        WHERE conversation = c.key AND turn_at + 0 > _now - _stateMs) AS state
  )
  SELECT array_agg(to_json(resumed)) INTO _resumed FROM resumed;
  RETURN to_json(_resumed || _fresh);` as string,
} as const;

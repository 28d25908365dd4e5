// What a worker does while its turns run.
import { IS_PAUSED, IS_RUNNING, NOTIFY } from "./clauses.ts";
import { split } from "./routine.ts";

export const unclaim = {
  name: "unclaim",
  kind: "write",
  parameters: { namespace: "text", claimId: "text" },
  body: `UPDATE unpoll_inbox_conversations SET owner = '', due_at = _now, attempts = greatest(attempts - 1, 0)
  WHERE key = ANY (ARRAY(SELECT key FROM unpoll_inbox_conversations
    WHERE namespace = _namespace AND num_nulls(owner) = 0 AND owner = _claimId || key
    ORDER BY key || '' FOR UPDATE));
  IF FOUND THEN ${NOTIFY} END IF;
  RETURN NULL;` as string,
} as const;

export const renew = {
  name: "renew",
  kind: "write",
  parameters: { keys: "text[]", owners: "text[]", leaseMs: "float8" },
  variables: "_renewed text[];",
  body: `WITH renewed AS (
    UPDATE unpoll_inbox_conversations SET due_at = _now + _leaseMs
    WHERE key = ANY (ARRAY(SELECT key FROM unpoll_inbox_conversations
      WHERE key = ANY (_keys) AND owner = ANY (_owners) ORDER BY key FOR UPDATE))
    RETURNING owner
  )
  SELECT coalesce(array_agg(owner), '{}') INTO _renewed FROM renewed;
  RETURN to_json(_renewed);`,
} as const;

export const look = {
  name: "look",
  kind: "read",
  parameters: { keys: "text[]", owners: "text[]" },
  body: `RETURN to_json(ARRAY(
    SELECT json_build_object('owner', owner, 'waiting', waiting, 'isCancelled', turn_id IS NULL)
    FROM unpoll_inbox_conversations WHERE key = ANY (_keys) AND owner = ANY (_owners)));`,
} as const;

export const hasWork = {
  name: "has_work",
  kind: "read",
  parameters: { namespace: "text", isSoon: "boolean" },
  body: `RETURN to_json(
    @due_agents(_namespace, 'z', CASE WHEN _isSoon THEN _now ELSE 'Infinity' END, '{}', 2147483647, 1) <> '{}'
    OR EXISTS (SELECT FROM unpoll_inbox_conversations AS c
      WHERE namespace = _namespace AND num_nulls(owner) = 0 AND due_at + 0 < 'Infinity'
        AND (NOT ${IS_RUNNING} OR NOT _isSoon AND waiting + retries > 0) AND NOT ${IS_PAUSED})
    -- In its quiet period.
    OR EXISTS (SELECT FROM unpoll_inbox_conversations AS c
      WHERE namespace = _namespace AND due_at > _now AND turn_id IS NULL AND owner IS NULL
        AND NOT ${IS_PAUSED}));` as string,
} as const;

/** Gives the standing of each owner that still has its conversation. */
export const writeSteps = {
  name: "write_steps",
  kind: "write",
  parameters: {
    keys: "text[]",
    owners: "text[]",
    actions: "text[]",
    names: "text[]",
    onces: "boolean[]",
    starts: "integer[]",
    results: "text",
  },
  variables: "_ours text[]; _turns text[]; _standings json;",
  body: `SELECT array_agg(owner), array_agg(turn_id),
    json_object_agg(owner, CASE WHEN turn_id IS NULL THEN 'cancelled' ELSE 'ours' END)
  INTO _ours, _turns, _standings
  FROM (SELECT owner, turn_id FROM unpoll_inbox_conversations
    WHERE key = ANY (_keys) AND owner = ANY (_owners) ORDER BY key FOR UPDATE) AS locked;

  INSERT INTO unpoll_inbox_steps AS s (turn_id, name, conversation, is_once, start, added_at, result)
  SELECT _turns[array_position(_ours, owner)], name, key, is_once, start, _now + place / 1000.0, result
  FROM unnest(_keys, _owners, _actions, _names, _onces, _starts, ${split("_results")})
    WITH ORDINALITY AS given (key, owner, action, name, is_once, start, result, place)
  WHERE action <> 'undo' AND _turns[array_position(_ours, owner)] IS NOT NULL
  ON CONFLICT (turn_id, name) DO UPDATE SET result = excluded.result, start = excluded.start
  WHERE s.result IS NULL;

  FOR place IN 1 .. cardinality(_actions) LOOP
    CONTINUE WHEN _actions[place] <> 'undo';
    DELETE FROM unpoll_inbox_steps
    WHERE turn_id = _turns[array_position(_ours, _owners[place])] AND name = _names[place]
      AND start = _starts[place] AND result IS NULL;
  END LOOP;
  RETURN coalesce(_standings, '{}');` as string,
} as const;

export const stepResult = {
  name: "step_result",
  kind: "read",
  parameters: { turnId: "text", name: "text" },
  body: "RETURN (SELECT to_json(result) FROM unpoll_inbox_steps WHERE turn_id = _turnId AND name = _name);",
} as const;

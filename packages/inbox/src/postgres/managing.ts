// What the person on call changes.
import { NOTIFY } from "./clauses.ts";

export const ready = {
  name: "ready",
  kind: "write",
  parameters: {},
  variables: "_lacking text;",
  body: `SELECT format('%s ON %s', privilege, relname) INTO _lacking
  FROM pg_class, unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) AS privilege
  WHERE relname >= 'unpoll_inbox_' AND relname < 'unpoll_inboy' AND relkind = 'r'
    AND pg_table_is_visible(oid) AND NOT has_table_privilege(oid, privilege);
  IF FOUND THEN RAISE feature_not_supported USING MESSAGE = 'This role lacks a grant: ' || _lacking; END IF;
  UPDATE unpoll_inbox_format SET version = version;
  RETURN NULL;`,
} as const;

// Not IS NULL, for which PostgreSQL may walk the index of all the namespace's failed turns.
const IS_STILL_FAILED =
  "turn_id = _turnId AND namespace || '' = _namespace AND coalesce(retried_at, 0) = 0";

export const retry = {
  name: "retry",
  kind: "write",
  parameters: { namespace: "text", maxWaitMs: "float8", turnId: "text" },
  variables: "_key text; _isRetried boolean; _isIdle boolean;",
  body: `-- Only for the conversation's lock, which comes before the failed turn's.
  INSERT INTO unpoll_inbox_conversations AS c (key, namespace, agent, due_at)
  SELECT conversation, namespace, agent, _now FROM unpoll_inbox_failed WHERE ${IS_STILL_FAILED}
  ON CONFLICT (key) DO UPDATE SET retries = c.retries
  RETURNING key, turn_id IS NULL AND owner IS NULL INTO _key, _isIdle;
  IF NOT FOUND THEN RETURN 'false'; END IF;

  UPDATE unpoll_inbox_failed SET retried_at = _now WHERE ${IS_STILL_FAILED};
  _isRetried := FOUND;
  UPDATE unpoll_inbox_conversations SET retries = retries + _isRetried::integer WHERE key = _key;
  IF _isIdle THEN PERFORM @end_turns(_maxWaitMs, ARRAY[_key]); END IF;
  ${NOTIFY}
  RETURN to_json(_isRetried);` as string,
} as const;

export const discard = {
  name: "discard",
  kind: "write",
  parameters: { namespace: "text", retentionMs: "float8", turnId: "text" },
  variables: "_keys text[];",
  body: `DELETE FROM unpoll_inbox_failed WHERE ${IS_STILL_FAILED} RETURNING turn_keys INTO _keys;
  IF NOT FOUND THEN RETURN 'false'; END IF;
  PERFORM @erase_turn(_retentionMs, _turnId, _keys);
  RETURN 'true';` as string,
} as const;

export const pause = {
  name: "pause",
  kind: "write",
  parameters: { namespace: "text", agent: "text" },
  body: `INSERT INTO unpoll_inbox_paused (namespace, agent) VALUES (_namespace, _agent) ON CONFLICT DO NOTHING;
  RETURN NULL;`,
} as const;

export const resume = {
  name: "resume",
  kind: "write",
  parameters: { namespace: "text", agent: "text" },
  body: `DELETE FROM unpoll_inbox_paused WHERE namespace = _namespace AND agent = _agent;
  ${NOTIFY}
  RETURN NULL;` as string,
} as const;

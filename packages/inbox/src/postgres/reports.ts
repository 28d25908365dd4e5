import { IS_PAUSED, IS_RUNNING, MESSAGE_ORDER } from "./clauses.ts";

export const receipt = {
  name: "receipt",
  kind: "read",
  parameters: { key: "text" },
  body: "RETURN (SELECT to_json(progress) FROM unpoll_inbox_receipts WHERE key = _key AND expires_at + 0 > _now);",
} as const;

// After the clock has stepped back, an age is negative. Its size still shows that something is wrong.
export const stats = {
  name: "stats",
  kind: "report",
  parameters: { namespace: "text", agent: "text" },
  variables:
    "_paused text[] := ARRAY(SELECT agent FROM unpoll_inbox_paused WHERE namespace = _namespace);",
  body: `RETURN (SELECT json_build_object('waiting', coalesce(queued, 0) + coalesce(retried, 0),
    'running', running, 'failed', failed,
    'waitingMs', round(greatest(abs(_now - queued_since), abs(_now - retried_since), 0))::bigint,
    'runningMs', round(greatest(abs(_now - running_since), 0))::bigint)
  FROM (
    SELECT sum(waiting + CASE WHEN is_running THEN 0 ELSE turn_size END) AS queued,
      count(*) FILTER (WHERE is_running) AS running,
      min(greatest(started_at, turn_since)) FILTER (WHERE is_running) AS running_since,
      min(CASE WHEN is_running THEN first_at ELSE coalesce(turn_since, first_at) END)
        FILTER (WHERE agent NOT IN (SELECT unnest(_paused))) AS queued_since
    FROM (SELECT *, ${IS_RUNNING} AS is_running FROM unpoll_inbox_conversations
      -- Spelt so that one agent's rows can come from the two partial indexes.
      WHERE namespace = _namespace AND (_agent IS NULL
        OR agent = _agent AND (num_nulls(owner) = 0 OR num_nulls(owner) = 1))) AS c
  ) AS conversations, (
    SELECT sum(turn_size) AS retried,
      min(retried_at) FILTER (WHERE agent NOT IN (SELECT unnest(_paused))) AS retried_since
    FROM unpoll_inbox_failed
    WHERE namespace = _namespace AND retried_at IS NOT NULL AND (_agent IS NULL OR agent = _agent)
  ) AS retries, (
    SELECT count(*) AS failed FROM unpoll_inbox_failed
    WHERE namespace = _namespace AND retried_at IS NULL AND (_agent IS NULL OR agent = _agent)
  ) AS failures);` as string,
} as const;

export const failed = {
  name: "failed",
  kind: "read",
  parameters: { namespace: "text", agent: "text", after: "text", limit: "integer" },
  variables: `_ids text[];
  _since float8 := coalesce((SELECT failed_at FROM unpoll_inbox_failed WHERE turn_id = _after), '-Infinity');`,
  body: `-- The index has no ids, so the turns that failed in one instant are fetched together.
  IF _agent IS NULL THEN
    _ids := ARRAY(SELECT turn_id FROM unpoll_inbox_failed
      WHERE namespace = _namespace AND retried_at IS NULL AND failed_at >= _since
        AND (failed_at > _since OR turn_id > _after)
      ORDER BY failed_at FETCH FIRST (_limit) ROWS WITH TIES);
  ELSE
    _ids := ARRAY(SELECT turn_id FROM unpoll_inbox_failed
      WHERE namespace = _namespace AND retried_at IS NULL AND agent BETWEEN _agent AND _agent
        AND (agent, failed_at) >= (_agent, _since) AND (failed_at > _since OR turn_id > _after)
      ORDER BY agent, failed_at FETCH FIRST (_limit) ROWS WITH TIES);
  END IF;
  RETURN to_json(ARRAY(
    SELECT json_build_object('id', turn_id, 'agent', agent, 'attempts', attempts, 'error', error,
      'failedAt', floor(failed_at)::bigint,
      'events', ARRAY(SELECT event FROM unpoll_inbox_messages WHERE key = ANY (f.turn_keys) ORDER BY ${MESSAGE_ORDER}))
    FROM unpoll_inbox_failed AS f WHERE turn_id = ANY (_ids) ORDER BY failed_at, turn_id LIMIT _limit));` as string,
} as const;

export const inspect = {
  name: "inspect",
  kind: "read",
  parameters: { namespace: "text", agent: "text", conversation: "text" },
  body: `RETURN (SELECT json_build_object(
    'isPaused', (SELECT ${IS_PAUSED} FROM (SELECT _namespace AS namespace, _agent AS agent) AS c),
    'failed', count(*) FILTER (WHERE retried_at IS NULL),
    'retried', coalesce(sum(turn_size) FILTER (WHERE retried_at IS NOT NULL), 0),
    'conversation', (SELECT json_build_object('isRunning', ${IS_RUNNING}, 'dueAt', floor(due_at)::bigint,
        'waiting', waiting, 'turnId', turn_id, 'turnSize', c.turn_size, 'attempts', c.attempts,
        'startedAt', CASE WHEN started_at >= turn_since THEN floor(started_at)::bigint END, 'error', c.error,
        'steps', ARRAY(SELECT name FROM unpoll_inbox_steps WHERE turn_id = c.turn_id ORDER BY added_at))
      FROM unpoll_inbox_conversations AS c WHERE key = _conversation))
  FROM unpoll_inbox_failed WHERE conversation = _conversation);` as string,
} as const;

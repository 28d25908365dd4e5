import type { Counts, FailedPage, FailedRow, Inspected } from "../storage.ts";
import { eventsOf } from "./starting.ts";
import type { Transaction } from "./transaction.ts";

export function receipt(t: Transaction, key: string): number | null {
  const row = t.get<{
    progress: number;
  }>`SELECT progress FROM unpoll_inbox_receipts BY KEY
    WHERE key = ${key} AND expires_at > ${t.now}`;
  return row ? Number(row.progress) : null;
}

type Sums = Record<
  "waiting" | "running" | "failed" | "waiting_since" | "running_since",
  number | null
>;

export function stats(t: Transaction, agent: string | null): Counts {
  const { now } = t;
  const { namespace } = t.settings;
  const inLine =
    agent === null
      ? t.get<Sums>`SELECT sum(waiting + turn_size) AS waiting,
          min(coalesce(turn_since, first_at)) FILTER (WHERE agent NOT IN
            (SELECT agent FROM unpoll_inbox_paused WHERE namespace = ${namespace})) AS waiting_since
          FROM unpoll_inbox_conversations NOT INDEXED WHERE namespace = ${namespace} AND owner IS NULL`
      : t.get<Sums>`SELECT sum(waiting + turn_size) AS waiting,
          min(coalesce(turn_since, first_at)) FILTER (WHERE agent NOT IN
            (SELECT agent FROM unpoll_inbox_paused WHERE namespace = ${namespace})) AS waiting_since
          FROM unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_line
          WHERE namespace = ${namespace} AND owner IS NULL AND agent = ${agent}`;
  const leased = t.get<Sums>`SELECT sum(waiting + turn_size * NOT is_running) AS waiting, sum(is_running) AS running,
      min(max(coalesce(started_at, 0), coalesce(turn_since, 0))) FILTER (WHERE is_running) AS running_since,
      min(CASE WHEN is_running THEN first_at ELSE coalesce(turn_since, first_at) END) FILTER (WHERE agent NOT IN
        (SELECT agent FROM unpoll_inbox_paused WHERE namespace = ${namespace})) AS waiting_since
    FROM (SELECT *, owner <> '' AND due_at > ${now} AS is_running
      FROM unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_leases
      WHERE namespace = ${namespace} AND owner IS NOT NULL AND agent = coalesce(${agent}, agent))`;
  const retried = t.get<Sums>`SELECT sum(turn_size) AS waiting, min(retried_at) FILTER (WHERE agent NOT IN
      (SELECT agent FROM unpoll_inbox_paused WHERE namespace = ${namespace})) AS waiting_since
    FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_retried
    WHERE retried_at IS NOT NULL AND namespace = ${namespace} AND agent = coalesce(${agent}, agent)`;
  const failures =
    agent === null
      ? t.get<Sums>`SELECT count(*) AS failed FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_oldest
          WHERE namespace = ${namespace} AND retried_at IS NULL`
      : t.get<Sums>`SELECT count(*) AS failed FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_agent
          WHERE namespace = ${namespace} AND agent = ${agent} AND retried_at IS NULL`;

  // After the clock has stepped back, an age is negative. Its size still shows that something is wrong.
  const age = (since: number | null | undefined): number => Math.abs(now - Number(since ?? now));
  const parts = [inLine, leased, retried];
  return {
    waiting: parts.reduce((sum, part) => sum + Number(part?.waiting), 0),
    running: Number(leased?.running),
    failed: Number(failures?.failed),
    waitingMs: Math.max(...parts.map((part) => age(part?.waiting_since))),
    runningMs: age(leased?.running_since),
  };
}

type Listed = Omit<FailedRow, "events"> & { turn_keys: string };

export function failed(t: Transaction, { agent, after, limit }: FailedPage): FailedRow[] {
  const { namespace } = t.settings;
  const last = t.get<{ failed_at: number; place: number }>`
    SELECT failed_at, rowid AS place FROM unpoll_inbox_failed BY KEY WHERE turn_id = ${after ?? ""}`;
  const [since, place] = [last?.failed_at ?? -1, Number(last?.place ?? 0)];
  const rows =
    agent === null
      ? t.all<Listed>`SELECT turn_id AS id, agent, attempts, error, failed_at AS failedAt, turn_keys
          FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_oldest
          WHERE namespace = ${namespace} AND retried_at IS NULL AND (failed_at, rowid) > (${since}, ${place})
          ORDER BY failed_at, rowid LIMIT ${limit}`
      : t.all<Listed>`SELECT turn_id AS id, agent, attempts, error, failed_at AS failedAt, turn_keys
          FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_agent
          WHERE namespace = ${namespace} AND agent = ${agent} AND retried_at IS NULL
            AND (failed_at, rowid) > (${since}, ${place})
          ORDER BY failed_at, rowid LIMIT ${limit}`;
  return rows.map((row) => ({
    ...row,
    attempts: Number(row.attempts),
    events: eventsOf(t, row.turn_keys),
  }));
}

export function inspect(t: Transaction, agent: string, conversation: string): Inspected {
  const { inspected } = t.get`SELECT json_object(
      'isPaused', json(iif(EXISTS (SELECT 1 FROM unpoll_inbox_paused BY KEY
        WHERE namespace = ${t.settings.namespace} AND agent = ${agent}), 'true', 'false')),
      'failed', count(*) FILTER (WHERE retried_at IS NULL),
      'retried', coalesce(sum(turn_size) FILTER (WHERE retried_at IS NOT NULL), 0),
      'conversation', json((SELECT json_object(
          'isRunning', json(iif(owner <> '' AND due_at > ${t.now}, 'true', 'false')), 'dueAt', due_at,
          'waiting', waiting, 'turnId', c.turn_id, 'turnSize', c.turn_size, 'attempts', c.attempts,
          'startedAt', iif(started_at >= turn_since, started_at, NULL), 'error', c.error,
          'steps', json((SELECT json_group_array(name) FROM (
            SELECT name FROM unpoll_inbox_steps BY KEY WHERE turn_id = c.turn_id ORDER BY rowid))))
        FROM unpoll_inbox_conversations AS c BY KEY
        WHERE key = ${conversation}))) AS inspected
    FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_conversation
    WHERE conversation = ${conversation}` as { inspected: string };
  return JSON.parse(inspected);
}

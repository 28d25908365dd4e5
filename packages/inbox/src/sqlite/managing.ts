// What the person on call changes.
import { FORMAT_VERSION } from "../storage.ts";
import { endTurnIfIdle, eraseTurn, type TurnRow } from "./ending.ts";
import type { Transaction } from "./transaction.ts";

/** SQLite would skip the write for an update that changes nothing. */
export function ready(t: Transaction): void {
  const row = t.get<{ version: number }>`SELECT version FROM unpoll_inbox_format`;
  t.run`DELETE FROM unpoll_inbox_format`;
  t.run`INSERT INTO unpoll_inbox_format (version) VALUES (${Number(row?.version ?? FORMAT_VERSION)})`;
}

type FailedTurnRow = TurnRow & { conversation: string; agent: string };

const stillFailed = (t: Transaction, turnId: string): FailedTurnRow | undefined =>
  t.get`SELECT turn_id, turn_keys, conversation, agent FROM unpoll_inbox_failed BY KEY
    WHERE turn_id = ${turnId} AND namespace = ${t.settings.namespace} AND retried_at IS NULL`;

export function retry(t: Transaction, turnId: string): boolean {
  const turn = stillFailed(t, turnId);
  if (!turn) return false;
  t.run`UPDATE unpoll_inbox_failed BY KEY SET retried_at = ${t.now} WHERE turn_id = ${turnId}`;
  t.run`INSERT INTO unpoll_inbox_conversations (key, namespace, agent, due_at, retries)
    VALUES (${turn.conversation}, ${t.settings.namespace}, ${turn.agent}, ${t.now}, 1)
    ON CONFLICT (key) DO UPDATE SET retries = retries + 1`;
  endTurnIfIdle(t, turn.conversation);
  return true;
}

export function discard(t: Transaction, turnId: string): boolean {
  const turn = stillFailed(t, turnId);
  if (!turn) return false;
  eraseTurn(t, turn);
  t.run`DELETE FROM unpoll_inbox_failed BY KEY WHERE turn_id = ${turnId}`;
  return true;
}

export function pause(t: Transaction, agent: string): void {
  t.run`INSERT INTO unpoll_inbox_paused (namespace, agent) VALUES (${t.settings.namespace}, ${agent})
    ON CONFLICT DO NOTHING`;
}

export function resume(t: Transaction, agent: string): void {
  t.run`DELETE FROM unpoll_inbox_paused BY KEY WHERE namespace = ${t.settings.namespace} AND agent = ${agent}`;
}

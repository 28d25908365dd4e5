// What a worker does while its turns run.
import type { Hold, Sighting, Standing, StepChange, WorkScope } from "../storage.ts";
import { dueAgents } from "./claiming.ts";
import type { Transaction } from "./transaction.ts";

export function unclaim(t: Transaction, claimId: string): void {
  t.run`UPDATE unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_leases
    SET owner = '', due_at = ${t.now}, attempts = max(attempts - 1, 0)
    WHERE namespace = ${t.settings.namespace} AND owner IS NOT NULL AND owner = ${claimId} || key`;
}

export function renew(t: Transaction, holds: Hold[], leaseMs: number): string[] {
  const isRenewed = ({ conversation, owner }: Hold): number =>
    t.run`UPDATE unpoll_inbox_conversations BY KEY SET due_at = ${t.now + leaseMs}
      WHERE key = ${conversation} AND owner = ${owner}`;
  return holds.filter(isRenewed).map(({ owner }) => owner);
}

export function look(t: Transaction, holds: Hold[]): Sighting[] {
  return holds.flatMap(({ conversation, owner }) => {
    const row = t.get<{ waiting: number; turn_id: string | null }>`
      SELECT waiting, turn_id FROM unpoll_inbox_conversations BY KEY
      WHERE key = ${conversation} AND owner = ${owner}`;
    return row ? [{ owner, waiting: Number(row.waiting), isCancelled: row.turn_id === null }] : [];
  });
}

export function hasWork(t: Transaction, scope: WorkScope): boolean {
  const { now, settings } = t;
  const anyone = { lastAgent: "", held: [], crashLimit: Number.MAX_VALUE };
  if (dueAgents(t, anyone, scope === "soon" ? now : Number.MAX_VALUE, 1).length > 0) return true;
  const leased = t.get`SELECT 1 FROM unpoll_inbox_conversations AS c INDEXED BY unpoll_inbox_conversations_leases
    WHERE namespace = ${settings.namespace} AND owner IS NOT NULL
      AND (owner = '' OR due_at <= ${now} OR ${Number(scope === "ever")} AND waiting + retries > 0)
      AND NOT EXISTS (SELECT 1 FROM unpoll_inbox_paused BY KEY WHERE namespace = c.namespace AND agent = c.agent)`;
  const quiet = t.get`SELECT 1 FROM unpoll_inbox_conversations AS c INDEXED BY unpoll_inbox_conversations_due
    WHERE namespace = ${settings.namespace} AND due_at > ${now} AND turn_id IS NULL AND owner IS NULL
      AND NOT EXISTS (SELECT 1 FROM unpoll_inbox_paused BY KEY WHERE namespace = c.namespace AND agent = c.agent)`;
  return Boolean(leased ?? quiet);
}

export function writeStep(
  t: Transaction,
  { conversation, owner }: Hold,
  change: StepChange,
): Standing {
  const { does, name, isOnce, start, result } = change;
  const row = t.get<{
    turn_id: string | null;
  }>`SELECT turn_id FROM unpoll_inbox_conversations BY KEY
    WHERE key = ${conversation} AND owner = ${owner}`;
  if (!row) return "lost";
  if (row.turn_id === null) return "cancelled";
  if (does === "undo") {
    t.run`DELETE FROM unpoll_inbox_steps BY KEY
      WHERE turn_id = ${row.turn_id} AND name = ${name} AND start = ${start} AND result IS NULL`;
  } else {
    t.run`INSERT INTO unpoll_inbox_steps (turn_id, name, conversation, is_once, start, result)
      VALUES (${row.turn_id}, ${name}, ${conversation}, ${Number(isOnce)}, ${start}, ${result})
      ON CONFLICT (turn_id, name) DO UPDATE SET result = excluded.result, start = excluded.start WHERE result IS NULL`;
  }
  return "ours";
}

export function stepResult(t: Transaction, turnId: string, name: string): string | null {
  const row = t.get<{
    result: string | null;
  }>`SELECT result FROM unpoll_inbox_steps BY KEY
    WHERE turn_id = ${turnId} AND name = ${name}`;
  return row?.result ?? null;
}

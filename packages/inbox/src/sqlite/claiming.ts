import {
  type Claim,
  type ClaimedTurn,
  type Completion,
  type Exchanged,
  STRIDE,
} from "../storage.ts";
import { complete, endTurn } from "./ending.ts";
import { startAttempts } from "./starting.ts";
import type { Transaction } from "./transaction.ts";

type Key = { key: string };

export function exchange(t: Transaction, done: Completion[], claim: Claim): Exchanged {
  const cancelled = done.length > 0 ? complete(t, done) : [];
  const { slots, horizonMs } = claim;
  const held = JSON.stringify(claim.held);
  const turns: ClaimedTurn[] = [];
  const start = (rows: Key[]): unknown =>
    turns.push(
      ...startAttempts(
        t,
        rows.map(({ key }) => key),
        claim,
      ),
    );
  let { lastAgent } = claim;

  if (claim.resumes && slots > 0) start(lapsed(t, claim, held));
  const free = slots - turns.length;
  const all = free > 0 && !claim.expectsBacklog ? allDue(t, claim, held, free) : undefined;
  if (all) start(all);
  while (!all && turns.length < slots) {
    const agents = dueAgents(t, { ...claim, lastAgent }, t.now, slots - turns.length);
    if (agents.length === 0) break;
    // Slots are dealt out like cards, and the next deal goes on after the agent that got the last.
    const cards = slots - turns.length;
    const hand = (agent: string, place: number): Key[] =>
      t.all`SELECT key FROM unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_line
        WHERE namespace = ${t.settings.namespace} AND owner IS NULL AND agent = ${agent} AND due_at <= ${t.now}
          AND key NOT IN (SELECT value FROM json_each(${held})) AND crashes < ${claim.crashLimit}
        ORDER BY due_at LIMIT ${Math.ceil((cards - place) / agents.length)} + 0`;
    start(agents.flatMap(hand));
    lastAgent = agents[(cards - 1) % agents.length] as string;
  }

  const next =
    turns.length < slots
      ? t.get<{
          due_at: number;
        }>`SELECT due_at FROM unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_due
          WHERE namespace = ${t.settings.namespace} AND due_at > ${t.now} AND due_at <= ${t.now + horizonMs}
          ORDER BY due_at LIMIT 1`
      : undefined;
  return { cancelled, turns, lastAgent, nextDueMs: next ? next.due_at - t.now : null };
}

/** A turn that was handed back, or whose worker has crashed, had reached the front already. */
function lapsed(t: Transaction, { slots, takesOver, crashLimit }: Claim, held: string): Key[] {
  const rows = t.all<Key & { turn_id: string | null }>`
    SELECT key, turn_id FROM unpoll_inbox_conversations AS c INDEXED BY unpoll_inbox_conversations_leases
    WHERE namespace = ${t.settings.namespace} AND owner IS NOT NULL AND due_at <= ${t.now}
      AND (owner = '' OR ${Number(takesOver)}) AND key NOT IN (SELECT value FROM json_each(${held}))
      AND crashes + (owner <> '') < ${crashLimit}
      AND NOT EXISTS (SELECT 1 FROM unpoll_inbox_paused BY KEY WHERE namespace = c.namespace AND agent = c.agent)
    ORDER BY due_at LIMIT ${slots} + 0`;
  for (const { key, turn_id } of rows) if (turn_id === null) endTurn(t, key);
  return rows.filter(({ turn_id }) => turn_id !== null);
}

/** While there is a slot for all that is due, nobody has to take turns. Otherwise this gives nothing. */
function allDue(
  t: Transaction,
  { crashLimit }: Claim,
  held: string,
  free: number,
): Key[] | undefined {
  const rows = t.all<Key & { is_free: number }>`
    SELECT key, owner IS NULL AND key NOT IN (SELECT value FROM json_each(${held})) AND crashes < ${crashLimit}
      AND NOT EXISTS (SELECT 1 FROM unpoll_inbox_paused BY KEY WHERE namespace = c.namespace AND agent = c.agent) AS is_free
    FROM unpoll_inbox_conversations AS c INDEXED BY unpoll_inbox_conversations_due
    WHERE namespace = ${t.settings.namespace} AND due_at <= ${t.now} ORDER BY due_at LIMIT ${free} + 1`;
  return rows.length > free ? undefined : rows.filter(({ is_free }) => is_free);
}

/** The next agents after `lastAgent`, round to it again, that have a conversation due by `until`. */
export function dueAgents(
  t: Transaction,
  { lastAgent, held, crashLimit }: Pick<Claim, "lastAgent" | "held" | "crashLimit">,
  until: number,
  count: number,
): string[] {
  const agents: string[] = [];
  let [from, hasWrapped] = [`${lastAgent} `, false];
  while (agents.length < count) {
    const next = nextInLine(t, from, until, JSON.stringify(held), crashLimit);
    if (hasWrapped && (!next || next.agent > lastAgent)) break;
    if (next?.may_start) agents.push(next.agent);
    if (next?.agent === lastAgent) break;
    [from, hasWrapped] = next ? [`${next.agent} `, hasWrapped] : ["", true];
  }
  return agents;
}

/** The first agent from `from` on that has a conversation due, or else the one that a stride ends in. */
function nextInLine(
  t: Transaction,
  from: string,
  until: number,
  held: string,
  crashLimit: number,
): { agent: string; may_start: number } | undefined {
  const { namespace } = t.settings;
  return (
    t.get`SELECT agent, NOT EXISTS (
        SELECT 1 FROM unpoll_inbox_paused BY KEY WHERE namespace = ${namespace} AND agent = c.agent) AS may_start
      FROM (SELECT agent, due_at FROM unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_line
        WHERE namespace = ${namespace} AND owner IS NULL AND agent >= ${from}
          AND key NOT IN (SELECT value FROM json_each(${held})) AND crashes < ${crashLimit}
        ORDER BY agent, due_at LIMIT ${STRIDE} + 0) AS c
      WHERE due_at <= ${until} LIMIT 1` ??
    t.get`SELECT agent, 0 AS may_start FROM unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_line
      WHERE namespace = ${namespace} AND owner IS NULL AND agent >= ${from}
        AND key NOT IN (SELECT value FROM json_each(${held})) AND crashes < ${crashLimit}
      ORDER BY agent, due_at LIMIT 1 OFFSET ${STRIDE} - 1`
  );
}

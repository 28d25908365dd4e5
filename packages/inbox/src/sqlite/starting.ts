import { randomUUID } from "node:crypto";
import type { Claim, ClaimedTurn } from "../storage.ts";
import type { Transaction } from "./transaction.ts";

interface Conversation {
  key: string;
  agent: string;
  waiting: number;
  first_at: number | null;
  turn_id: string | null;
  crashes: number;
  state: string | null;
}

interface FrozenTurn {
  turn_keys: string;
  turn_since: number;
  attempts: number;
  faults: number;
  owner: string | null;
}

export function startAttempts(t: Transaction, keys: string[], claim: Claim): ClaimedTurn[] {
  if (keys.length === 0) return [];
  return t.all<Conversation>`
    SELECT key, agent, waiting, first_at, turn_id, crashes,
      (SELECT state FROM unpoll_inbox_states BY KEY
        WHERE conversation = key AND turn_at > ${t.now - t.settings.stateMs}) AS state
    FROM unpoll_inbox_conversations BY KEY
    WHERE key IN (SELECT value FROM json_each(${JSON.stringify(keys)}))`.map((row) =>
    (row.turn_id === null ? startTurn : resumeTurn)(t, row, claim),
  );
}

function startTurn(t: Transaction, row: Conversation, claim: Claim): ClaimedTurn {
  const { key } = row;
  const { maxMessages, leaseMs, claimId } = claim;
  // A new turn takes the oldest messages. One more dates those that are left.
  const messages = t.all<{ key: string; event: string; added_at: number }>`
    SELECT key, event, added_at FROM unpoll_inbox_messages INDEXED BY unpoll_inbox_messages_queue
    WHERE conversation = ${key} ORDER BY occurred_at, stored_at, stored_fraction, added_at, position LIMIT ${maxMessages} + 1`;
  const [next] = messages.splice(maxMessages);
  const [id, owner, since] = [randomUUID(), claimId + key, row.first_at ?? t.now];
  const waiting = next ? Math.max(Number(row.waiting) - maxMessages, 1) : 0;
  t.run`UPDATE unpoll_inbox_conversations BY KEY SET
    owner = ${owner}, due_at = ${t.now + leaseMs}, started_at = ${t.now}, attempts = 1, faults = 0, error = NULL,
    turn_id = ${id}, turn_keys = ${JSON.stringify(messages.map((message) => message.key))},
    turn_size = ${messages.length}, turn_since = ${since}, waiting = ${waiting}, first_at = ${next?.added_at ?? null}
    WHERE key = ${key}`;
  return {
    conversation: key,
    owner,
    id,
    agent: row.agent,
    attempt: 1,
    crashes: Number(row.crashes),
    faults: 0,
    waiting,
    waitedMs: t.now - since,
    events: messages.map(({ event }) => event),
    state: row.state,
    steps: null,
  };
}

function resumeTurn(t: Transaction, row: Conversation, claim: Claim): ClaimedTurn {
  const { key } = row;
  const turn = t.get`SELECT turn_keys, turn_since, attempts, faults, owner
    FROM unpoll_inbox_conversations BY KEY WHERE key = ${key}` as FrozenTurn;
  const [id, owner] = [row.turn_id as string, claim.claimId + key];
  // A due turn that still has an owner has outlived its lease.
  const [attempt, crashes] = [
    Number(turn.attempts) + 1,
    Number(row.crashes) + (turn.owner ? 1 : 0),
  ];
  t.run`UPDATE unpoll_inbox_conversations BY KEY SET
    owner = ${owner}, due_at = ${t.now + claim.leaseMs}, started_at = ${t.now}, attempts = ${attempt}, crashes = ${crashes}
    WHERE key = ${key}`;
  const steps = t.all<{ name: string; is_once: number; is_done: number }>`
    SELECT name, is_once, result IS NOT NULL AS is_done FROM unpoll_inbox_steps BY KEY WHERE turn_id = ${id}`;
  return {
    conversation: key,
    owner,
    id,
    agent: row.agent,
    attempt,
    crashes,
    faults: Number(turn.faults),
    waiting: Number(row.waiting),
    waitedMs: t.now - turn.turn_since,
    events: eventsOf(t, turn.turn_keys),
    state: row.state,
    steps: steps.map(({ name, is_once, is_done }) => ({
      name,
      isOnce: !!is_once,
      isDone: !!is_done,
    })),
  };
}

export function eventsOf(t: Transaction, turnKeys: string): string[] {
  return t.all<{
    event: string;
  }>`SELECT event FROM unpoll_inbox_messages BY KEY
    WHERE key IN (SELECT value FROM json_each(${turnKeys}))
    ORDER BY occurred_at, stored_at, stored_fraction, added_at, position`.map(({ event }) => event);
}

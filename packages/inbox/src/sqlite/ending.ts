// How an attempt ends.
import type { Completion, Failure, Hold, Postponement, Standing } from "../storage.ts";
import type { Transaction } from "./transaction.ts";

export type TurnRow = { turn_id: string; turn_keys: string };

/** Runs `record` if the turn is still ours. A cancelled attempt has nothing left to record. */
function holding(t: Transaction, hold: Hold, record: (turn: TurnRow) => void): Standing {
  const turn = t.get<TurnRow>`SELECT turn_id, turn_keys FROM unpoll_inbox_conversations BY KEY
    WHERE key = ${hold.conversation} AND owner = ${hold.owner}`;
  if (!turn) return "lost";
  if (turn.turn_id === null) endTurn(t, hold.conversation);
  else record(turn);
  return turn.turn_id === null ? "cancelled" : "ours";
}

/** Makes a conversation ready for its next turn, if it has one. */
export function endTurn(t: Transaction, key: string): void {
  const isOver = t.run`DELETE FROM unpoll_inbox_conversations BY KEY
    WHERE key = ${key} AND waiting = 0 AND retries = 0`;
  if (!isOver) prepareNextTurn(t, key);
}

function prepareNextTurn(t: Transaction, key: string): void {
  const hasNoRetries = t.run`UPDATE unpoll_inbox_conversations BY KEY SET
    turn_id = NULL, turn_keys = NULL, turn_size = 0, turn_since = NULL, attempts = 0, crashes = 0, faults = 0,
    error = NULL, owner = NULL, due_at = coalesce(min(quiet_at, first_at + ${t.settings.maxWaitMs}), ${t.now})
    WHERE key = ${key} AND retries = 0`;
  if (hasNoRetries) return;
  // The turn that was retried first comes next.
  const next = t.get<TurnRow & { turn_size: number; retried_at: number }>`
    SELECT turn_id, turn_keys, turn_size, retried_at FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_retried
    WHERE conversation = ${key} AND retried_at IS NOT NULL ORDER BY retried_at, failed_at LIMIT 1`;
  if (!next) {
    t.run`UPDATE unpoll_inbox_conversations BY KEY SET retries = 0 WHERE key = ${key}`;
    return endTurn(t, key);
  }
  t.run`DELETE FROM unpoll_inbox_failed BY KEY WHERE turn_id = ${next.turn_id}`;
  t.run`UPDATE unpoll_inbox_conversations BY KEY SET
    turn_id = ${next.turn_id}, turn_keys = ${next.turn_keys}, turn_size = ${Number(next.turn_size)},
    turn_since = ${next.retried_at}, retries = retries - 1, attempts = 0, crashes = 0, faults = 0,
    error = NULL, owner = NULL, due_at = ${t.now}
    WHERE key = ${key}`;
}

/** The same, unless a turn or an attempt is under way, whose end will see to it. */
export function endTurnIfIdle(t: Transaction, key: string): void {
  const isIdle = t.get`SELECT 1 FROM unpoll_inbox_conversations BY KEY
    WHERE key = ${key} AND turn_id IS NULL AND owner IS NULL`;
  if (isIdle) endTurn(t, key);
}

/** Leaves the messages nothing but their keys. `keys` is a JSON list. */
export function eraseMessages(t: Transaction, keys: string): void {
  t.hasErased = true;
  t.run`UPDATE unpoll_inbox_messages BY KEY SET
    conversation = NULL, event = NULL, occurred_at = NULL, stored_at = NULL, stored_fraction = NULL,
    added_at = NULL, position = NULL, expires_at = ${t.now + t.settings.retentionMs}
    WHERE key IN (SELECT value FROM json_each(${keys}))`;
}

export function eraseSteps(t: Transaction, turnId: string): void {
  t.hasErased = true;
  t.run`DELETE FROM unpoll_inbox_steps BY KEY WHERE turn_id = ${turnId}`;
}

export function eraseTurn(t: Transaction, turn: TurnRow): void {
  eraseMessages(t, turn.turn_keys);
  eraseSteps(t, turn.turn_id);
}

export function eraseState(t: Transaction, conversation: string): void {
  t.hasErased = true;
  t.run`DELETE FROM unpoll_inbox_states BY KEY WHERE conversation = ${conversation}`;
}

/** Gives the owners whose turns had been cancelled. Most of it is one statement for all the turns. */
export function complete(t: Transaction, done: Completion[]): string[] {
  const rows = t.all<TurnRow & { key: string; owner: string; is_last: number }>`
    SELECT key, owner, turn_id, turn_keys, waiting + retries = 0 AS is_last FROM unpoll_inbox_conversations BY KEY
    WHERE key IN (SELECT value FROM json_each(${JSON.stringify(done.map((turn) => turn.conversation))}))`;
  const states = new Map(done.map(({ owner, state }) => [owner, state]));
  const ours = rows.filter(({ owner }) => states.has(owner));
  const turns = ours.filter(({ turn_id }) => turn_id !== null);

  eraseMessages(t, JSON.stringify(turns.flatMap(({ turn_keys }) => JSON.parse(turn_keys))));
  t.run`DELETE FROM unpoll_inbox_steps BY KEY
    WHERE turn_id IN (SELECT value FROM json_each(${JSON.stringify(turns.map((turn) => turn.turn_id))}))`;
  for (const { key, owner } of turns) keepState(t, key, states.get(owner));

  const emptied = ours.filter(({ is_last }) => is_last).map(({ key }) => key);
  t.run`DELETE FROM unpoll_inbox_conversations BY KEY
    WHERE key IN (SELECT value FROM json_each(${JSON.stringify(emptied)}))`;
  for (const { key, is_last } of ours) if (!is_last) prepareNextTurn(t, key);
  return ours.filter(({ turn_id }) => turn_id === null).map(({ owner }) => owner);
}

function keepState(t: Transaction, conversation: string, state: Completion["state"]): void {
  if (state === null) eraseState(t, conversation);
  else if (state !== undefined) {
    t.run`INSERT INTO unpoll_inbox_states (conversation, namespace, agent, turn_at, state)
      SELECT key, namespace, agent, ${t.now}, ${state} FROM unpoll_inbox_conversations BY KEY
      WHERE key = ${conversation}
      ON CONFLICT (conversation) DO UPDATE SET turn_at = excluded.turn_at, state = excluded.state`;
  }
}

export function postpone(
  t: Transaction,
  hold: Hold,
  { delayMs, faults, error }: Postponement,
): Standing {
  return holding(t, hold, () => {
    t.run`UPDATE unpoll_inbox_conversations BY KEY
      SET owner = NULL, due_at = ${t.now + delayMs}, faults = ${faults}, error = ${error}
      WHERE key = ${hold.conversation}`;
  });
}

export function handBack(t: Transaction, hold: Hold): Standing {
  return holding(t, hold, () => {
    t.run`UPDATE unpoll_inbox_conversations BY KEY
      SET owner = '', due_at = ${t.now}, attempts = attempts - 1 WHERE key = ${hold.conversation}`;
  });
}

export function dissolve(t: Transaction, hold: Hold): Standing {
  const { conversation } = hold;
  return holding(t, hold, (turn) => {
    t.run`UPDATE unpoll_inbox_conversations BY KEY
      SET waiting = waiting + turn_size, first_at = turn_since WHERE key = ${conversation}`;
    // The messages of a turn that was retried are out of the queue, and must go back.
    t.run`UPDATE unpoll_inbox_messages BY KEY SET conversation = ${conversation}
      WHERE key IN (SELECT value FROM json_each(${turn.turn_keys}))`;
    eraseSteps(t, turn.turn_id);
    endTurn(t, conversation);
  });
}

// A commit's answer is never lost here, so no call repeats one that has landed.
export function fail(
  t: Transaction,
  hold: Hold,
  { attempts, error, unsureStep }: Failure,
): Standing {
  return holding(t, hold, (turn) => {
    t.run`INSERT INTO unpoll_inbox_failed (turn_id, namespace, conversation, turn_keys, turn_size, attempts, error, failed_at)
      SELECT turn_id, namespace, key, turn_keys, turn_size, ${attempts}, ${error}, ${t.now}
      FROM unpoll_inbox_conversations BY KEY WHERE key = ${hold.conversation}`;
    t.run`UPDATE unpoll_inbox_messages BY KEY SET conversation = NULL
      WHERE key IN (SELECT value FROM json_each(${turn.turn_keys}))`;
    t.run`DELETE FROM unpoll_inbox_steps BY KEY
      WHERE turn_id = ${turn.turn_id} AND name = ${unsureStep} AND result IS NULL`;
    endTurn(t, hold.conversation);
  });
}

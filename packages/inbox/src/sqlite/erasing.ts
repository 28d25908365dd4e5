// Removing content before its turn is done, and rows whose time is up.
import { AT_ONCE, type Erased, type Swept } from "../storage.ts";
import {
  endTurnIfIdle,
  eraseMessages,
  eraseState,
  eraseSteps,
  eraseTurn,
  type TurnRow,
} from "./ending.ts";
import type { Transaction } from "./transaction.ts";

/** A message's place in the order. */
export type Place = [
  occurredAt: number,
  storedAt: number,
  fraction: number,
  addedAt: number,
  position: number,
];

/** How much more one transaction may erase. */
type Allowance = { messages: number; failedTurns: number };

const AFTER_ALL: Place = [Number.MAX_VALUE, 0, 0, 0, 0];

/** Erases a conversation's messages from before `place`. */
export function dropBefore(
  t: Transaction,
  key: string,
  [a, b, c, d, e]: Place,
  left: Allowance = { messages: Number.MAX_SAFE_INTEGER, failedTurns: Number.MAX_SAFE_INTEGER },
): void {
  const holdsLater = ({ turn_keys }: TurnRow): unknown =>
    t.get`SELECT 1 FROM unpoll_inbox_messages BY KEY
      WHERE key IN (SELECT value FROM json_each(${turn_keys}))
        AND (occurred_at, stored_at, stored_fraction, added_at, position) >= (${a}, ${b}, ${c}, ${d}, ${e})`;

  const current = t.get<TurnRow>`SELECT turn_id, turn_keys FROM unpoll_inbox_conversations BY KEY
    WHERE key = ${key} AND turn_id IS NOT NULL`;
  const kept = current && holdsLater(current) ? current : undefined;
  if (current && !kept) {
    eraseTurn(t, current);
    // A running attempt keeps its lease, so that the next turn cannot overlap it.
    t.run`UPDATE unpoll_inbox_conversations BY KEY SET
      turn_id = NULL, turn_keys = NULL, turn_size = 0, turn_since = NULL, attempts = 0, crashes = 0, faults = 0,
      error = NULL, owner = CASE WHEN owner <> '' AND due_at > ${t.now} THEN owner END
      WHERE key = ${key}`;
  }

  const failed = t.all<TurnRow & { retried_at: number | null }>`
    SELECT turn_id, turn_keys, retried_at FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_conversation
    WHERE conversation = ${key} LIMIT ${left.failedTurns} + 0`.filter((turn) => !holdsLater(turn));
  for (const turn of failed) {
    eraseTurn(t, turn);
    t.run`DELETE FROM unpoll_inbox_failed BY KEY WHERE turn_id = ${turn.turn_id}`;
  }
  left.failedTurns -= failed.length;

  const keptKeys = kept?.turn_keys ?? "[]";
  const waiting = t.all<{
    key: string;
  }>`SELECT key FROM unpoll_inbox_messages INDEXED BY unpoll_inbox_messages_queue
    WHERE conversation = ${key} AND (occurred_at, stored_at, stored_fraction, added_at, position) < (${a}, ${b}, ${c}, ${d}, ${e})
      AND key NOT IN (SELECT value FROM json_each(${keptKeys})) LIMIT ${left.messages} + 0`;
  eraseMessages(t, JSON.stringify(waiting.map((message) => message.key)));
  left.messages -= waiting.length;

  const hasMore = t.get`SELECT 1 FROM unpoll_inbox_messages INDEXED BY unpoll_inbox_messages_queue
    WHERE conversation = ${key} AND key NOT IN (SELECT value FROM json_each(${keptKeys}))`
    ? 1
    : 0;
  t.run`UPDATE unpoll_inbox_conversations BY KEY SET
    retries = retries - ${failed.filter(({ retried_at }) => retried_at !== null).length},
    waiting = max(waiting - ${waiting.length}, 1) * ${hasMore}, first_at = CASE WHEN ${hasMore} THEN first_at END
    WHERE key = ${key}`;
  endTurnIfIdle(t, key);
}

export function erase(t: Transaction, agent: string, conversation: string | null): Erased {
  const keys = conversation === null ? conversationsOf(t, agent) : ifKnown(t, conversation);
  const left = { ...AT_ONCE };
  for (const key of keys) {
    dropBefore(t, key, AFTER_ALL, left);
    eraseState(t, key);
    if (left.messages === 0 || left.failedTurns === 0) return { wasFound: true, hasMore: true };
  }
  return { wasFound: keys.length > 0, hasMore: keys.length >= AT_ONCE.conversations };
}

function ifKnown(t: Transaction, key: string): string[] {
  const found = t.get`
    SELECT 1 FROM unpoll_inbox_conversations BY KEY WHERE key = ${key}
    UNION ALL SELECT 1 FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_conversation WHERE conversation = ${key}
    UNION ALL SELECT 1 FROM unpoll_inbox_states BY KEY WHERE conversation = ${key}`;
  return found ? [key] : [];
}

function conversationsOf(t: Transaction, agent: string): string[] {
  const [{ namespace }, limit] = [t.settings, AT_ONCE.conversations];
  return t.all<{ key: string }>`
    SELECT key FROM unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_leases
      WHERE namespace = ${namespace} AND owner IS NOT NULL AND agent = ${agent} AND turn_size + waiting + retries > 0
    UNION ALL SELECT key FROM unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_line
      WHERE namespace = ${namespace} AND owner IS NULL AND agent = ${agent}
    UNION ALL SELECT conversation FROM unpoll_inbox_failed INDEXED BY unpoll_inbox_failed_agent
      WHERE namespace = ${namespace} AND agent = ${agent} AND retried_at IS NULL
    UNION ALL SELECT conversation FROM unpoll_inbox_states INDEXED BY unpoll_inbox_states_agent
      WHERE namespace = ${namespace} AND agent = ${agent}
    LIMIT ${limit}`.map(({ key }) => key);
}

export function sweep(t: Transaction, afterTurnId: string): Swept {
  const [{ now, settings }, limit] = [t, AT_ONCE.expired];
  const states = t.run`DELETE FROM unpoll_inbox_states BY KEY WHERE conversation IN (
    SELECT conversation FROM unpoll_inbox_states INDEXED BY unpoll_inbox_states_oldest
    WHERE namespace = ${settings.namespace} AND turn_at <= ${now - settings.stateMs} LIMIT ${limit})`;
  t.hasErased ||= states > 0;
  const counts = [
    states,
    t.run`DELETE FROM unpoll_inbox_messages BY KEY WHERE key IN (
      SELECT key FROM unpoll_inbox_messages INDEXED BY unpoll_inbox_messages_expiry WHERE expires_at <= ${now} LIMIT ${limit})`,
    t.run`DELETE FROM unpoll_inbox_receipts BY KEY WHERE key IN (
      SELECT key FROM unpoll_inbox_receipts INDEXED BY unpoll_inbox_receipts_expiry WHERE expires_at <= ${now} LIMIT ${limit})`,
    t.run`DELETE FROM unpoll_inbox_cancels BY KEY WHERE conversation IN (
      SELECT conversation FROM unpoll_inbox_cancels INDEXED BY unpoll_inbox_cancels_expiry WHERE expires_at <= ${now} LIMIT ${limit})`,
    // Times that lie ahead show that the clock has stepped back, and would stall their turns.
    t.run`UPDATE unpoll_inbox_conversations BY KEY SET due_at = ${now}, quiet_at = ${now},
      first_at = min(first_at, ${now}), turn_since = min(turn_since, ${now})
      WHERE key IN (SELECT key FROM unpoll_inbox_conversations INDEXED BY unpoll_inbox_conversations_due
        WHERE namespace = ${settings.namespace} AND due_at > ${now} AND coalesce(owner, '') = ''
          AND coalesce(turn_since, first_at) > ${now + 1000} LIMIT ${limit})`,
  ];

  // Steps outlive a turn that was ended by hand, or by a release that has none.
  const page = t.all<{ turn_id: string; is_kept: number }>`
    SELECT turn_id,
      EXISTS (SELECT 1 FROM unpoll_inbox_conversations BY KEY WHERE key = s.conversation AND turn_id = s.turn_id)
      OR EXISTS (SELECT 1 FROM unpoll_inbox_failed BY KEY WHERE turn_id = s.turn_id) AS is_kept
    FROM unpoll_inbox_steps AS s BY KEY
    WHERE turn_id > ${afterTurnId} ORDER BY turn_id LIMIT ${limit}`;
  for (const { turn_id, is_kept } of page) if (!is_kept) eraseSteps(t, turn_id);
  return { hasMore: counts.includes(limit), afterTurnId: page[limit - 1]?.turn_id ?? "" };
}

// The rules of arriving and claiming. Each database builds its busiest statements around them.
//
// A conversation's one `due_at` is the end of its quiet period, of its back-off or of its lease.
// Its row is locked before any change to it, or any read of its messages that leads to one.
import { CONVERSATIONS, type Dialect, MESSAGES, RECEIPTS } from "./dialect.ts";
import { MESSAGE_ORDER } from "./schema.ts";

export const MESSAGE_COLUMNS =
  "key, conversation, occurred_at, stored_at, stored_fraction, position, event, added_at";

/** When waiting messages make a turn: once their sender is quiet, or the first has waited enough. */
export function readyAt({ least }: Dialect, quietAt: string, firstAt: string): string {
  return `${least}(${quietAt}, ${firstAt} + :maxWaitMs)`;
}

/** Counts new messages in. `rest` follows the SELECT list, and brings `key` and `count` in scope. */
export function countArrivals(dialect: Dialect, key: string, count: string, rest: string): string {
  const firstAt = "coalesce(c.first_at, :now)";
  return `INSERT INTO ${CONVERSATIONS} AS c (key, namespace, waiting, first_at, quiet_at, due_at)
  SELECT ${key}, :namespace, ${count}, :now, :now + :quietMs,
    ${readyAt(dialect, ":now + :quietMs", ":now")}
  ${rest}
  ON CONFLICT (key) DO UPDATE SET
    waiting = c.waiting + excluded.waiting, first_at = ${firstAt}, quiet_at = excluded.quiet_at,
    -- A message moves no lease or back-off, and costs a conversation that is due no place in line.
    due_at = CASE WHEN c.turn_id IS NOT NULL OR c.due_at <= :now THEN c.due_at
      ELSE ${readyAt(dialect, "excluded.quiet_at", firstAt)} END`;
}

/** `source` is the rest of a SELECT list and its clauses, after which `expires_at` comes first. */
export function raiseReceipts({ greatest }: Dialect, source: string): string {
  return `INSERT INTO ${RECEIPTS} AS r (expires_at, key, progress)
  SELECT :now + :retentionMs, ${source}
  ON CONFLICT (key) DO UPDATE SET
    progress = ${greatest}(r.progress, excluded.progress), expires_at = excluded.expires_at`;
}

/** A due turn that still has an owner has outlived its lease. */
const CRASHES = "crashes + CASE WHEN owner IS NULL THEN 0 ELSE 1 END";

function claimable({ among }: Dialect): string {
  return `FROM ${CONVERSATIONS} WHERE namespace = :namespace AND NOT (key ${among(":held")})
    AND (owner IS NULL OR :takesOver = 1) AND ${CRASHES} < :crashLimit`;
}

export function dueConversations(dialect: Dialect): string {
  return `SELECT key, turn_id ${claimable(dialect)} AND due_at <= :now ORDER BY due_at LIMIT :slots`;
}

export function nextDue(dialect: Dialect): string {
  return `SELECT due_at - :now AS ms ${claimable(dialect)} ORDER BY due_at LIMIT 1`;
}

/** A new turn's messages, and one more, whose arrival dates those that are left. */
export function oldestMessages(conversation: string): string {
  return `SELECT key, event, added_at FROM ${MESSAGES} WHERE conversation = ${conversation}
    ORDER BY ${MESSAGE_ORDER} LIMIT :maxMessages + 1`;
}

/** An attempt's token. A worker that never hears the answer to its claim can still tell it. */
export const OWNER = ":claimId || key";

/** The SET list that starts an attempt. */
export const TAKE_LEASE: string = `owner = ${OWNER}, due_at = :now + :leaseMs,
  attempts = attempts + 1, crashes = ${CRASHES}`;

/** The SET list that fixes a new turn's id and messages, for every attempt at it. */
export function freezeTurn(id: string, keys: string, size: string, nextAddedAt: string): string {
  return `turn_id = ${id}, turn_keys = ${keys}, turn_size = ${size}, turn_since = first_at,
    waiting = waiting - ${size}, first_at = ${nextAddedAt}`;
}

/** What a claim returns of a conversation, as a `ClaimedTurn` names it. */
export const CLAIMED_COLUMNS = `key AS conversation, owner, turn_id AS id, attempts AS attempt,
  crashes, waiting, :now - turn_since AS "waitedMs"`;

/** The events of a turn that is being tried again. */
export function frozenMessages({ amongTurnKeys, byKey }: Dialect, conversation: string): string {
  return `SELECT event FROM ${byKey(MESSAGES)}
    WHERE key ${amongTurnKeys(CONVERSATIONS, `t.key = ${conversation}`)} ORDER BY ${MESSAGE_ORDER}`;
}

// How a turn ends, and what happens to a failed one. Both databases run these as they are.
import { readyAt } from "./clauses.ts";
import { CONVERSATIONS, type Dialect, FAILED, MESSAGES } from "./dialect.ts";

/** A gate ends its script if it changes no row. Each script begins with one. */
export type Step = string | { gate: string };

export type ScriptName = "complete" | "postpone" | "dissolve" | "fail" | "retry" | "discard";

/** The fence. An owner token is made for one attempt, so it can match no other. */
export function ours({ among }: Dialect): string {
  return `t.key ${among(":keys")} AND t.owner ${among(":owners")}`;
}

/** Everything that waits for conversations' locks takes them in the order of their keys. */
export function lockOurs(dialect: Dialect): string {
  return dialect.amongLocked(
    `SELECT t.key FROM ${dialect.byKey(CONVERSATIONS, "t")} WHERE ${ours(dialect)} ORDER BY t.key`,
  );
}

const ERASED = `conversation = NULL, event = NULL, occurred_at = NULL, stored_at = NULL,
  stored_fraction = NULL, added_at = NULL, position = NULL, expires_at = :now + :retentionMs`;

const NO_TURN = `turn_id = NULL, turn_keys = NULL, turn_size = 0, turn_since = NULL,
  attempts = 0, crashes = 0, owner = NULL`;

/** The steps that follow the locking of `ours`, which the database adds if it needs to. */
export function scripts(dialect: Dialect): Record<ScriptName, Step[]> {
  const { among, amongTurnKeys, byKey } = dialect;
  const isOurs = ours(dialect);
  const inOurTurns = `key ${amongTurnKeys(CONVERSATIONS, isOurs)}`;
  const isFailedTurn = "t.turn_id = :turnId AND t.namespace = :namespace";
  // Not IS NULL, for which PostgreSQL may walk the index of all the namespace's failed turns.
  const isStillFailed = `${isFailedTurn} AND coalesce(retried_at, 0) = 0`;

  /** Makes the turn that was retried first the next, in the chosen conversations that have none. */
  const promoteRetried = (isChosen: string): Step[] => [
    {
      gate: `UPDATE ${byKey(CONVERSATIONS, "t")} SET retries = retries - 1, due_at = :now,
        (turn_id, turn_keys, turn_size, turn_since) = (
          SELECT turn_id, turn_keys, turn_size, retried_at FROM ${FAILED}
          WHERE conversation = t.key AND retried_at IS NOT NULL ORDER BY retried_at, failed_at LIMIT 1)
        WHERE ${isChosen} AND turn_id IS NULL AND retries > 0`,
    },
    `DELETE FROM ${byKey(FAILED)} WHERE retried_at IS NOT NULL
      AND turn_id IN (SELECT t.turn_id FROM ${byKey(CONVERSATIONS, "t")} WHERE ${isChosen})`,
  ];

  const endTurn: Step[] = [
    `DELETE FROM ${byKey(CONVERSATIONS, "t")} WHERE ${isOurs} AND waiting = 0 AND retries = 0`,
    {
      gate: `UPDATE ${byKey(CONVERSATIONS, "t")} SET ${NO_TURN},
        due_at = coalesce(${readyAt(dialect, "quiet_at", "first_at")}, :now) WHERE ${isOurs}`,
    },
    ...promoteRetried(`t.key ${among(":keys")}`),
  ];

  return {
    complete: [{ gate: `UPDATE ${byKey(MESSAGES)} SET ${ERASED} WHERE ${inOurTurns}` }, ...endTurn],

    postpone: [
      {
        gate: `UPDATE ${byKey(CONVERSATIONS, "t")}
          SET owner = NULL, due_at = :now + :delayMs, attempts = :attempts WHERE ${isOurs}`,
      },
    ],

    // The messages of a turn that was retried are out of the queue, and must go back.
    dissolve: [
      { gate: `UPDATE ${byKey(MESSAGES)} SET conversation = :conversation WHERE ${inOurTurns}` },
      `UPDATE ${byKey(CONVERSATIONS, "t")} SET waiting = waiting + turn_size, first_at = turn_since
        WHERE ${isOurs}`,
      ...endTurn,
    ],

    fail: [
      {
        gate: `INSERT INTO ${FAILED}
          (turn_id, namespace, conversation, turn_keys, turn_size, attempts, error, failed_at)
          SELECT turn_id, namespace, key, turn_keys, turn_size, :attempts, :error, :now
          FROM ${byKey(CONVERSATIONS, "t")} WHERE ${isOurs}`,
      },
      `UPDATE ${byKey(MESSAGES)} SET conversation = NULL WHERE ${inOurTurns}`,
      ...endTurn,
    ],

    retry: [
      {
        gate: `UPDATE ${byKey(FAILED, "t")} SET retried_at = :now
          WHERE ${isStillFailed}`,
      },
      `INSERT INTO ${CONVERSATIONS} AS c (key, namespace, due_at, retries)
        SELECT conversation, namespace, :now, 1 FROM ${byKey(FAILED, "t")} WHERE ${isFailedTurn}
        ON CONFLICT (key) DO UPDATE SET retries = c.retries + 1`,
      ...promoteRetried(
        `t.key = (SELECT conversation FROM ${byKey(FAILED)} WHERE turn_id = :turnId)`,
      ),
    ],

    discard: [
      // Changes nothing, but locks the row against a retry.
      {
        gate: `UPDATE ${byKey(FAILED, "t")} SET error = error WHERE ${isStillFailed}`,
      },
      `UPDATE ${byKey(MESSAGES)} SET ${ERASED} WHERE key ${amongTurnKeys(FAILED, isFailedTurn)}`,
      `DELETE FROM ${byKey(FAILED, "t")} WHERE ${isFailedTurn}`,
    ],
  };
}

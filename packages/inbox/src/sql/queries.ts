// Single statements that give rows. Both databases run these as they are.
import { OWNER } from "./clauses.ts";
import { CONVERSATIONS, type Dialect, FAILED, MESSAGES, RECEIPTS } from "./dialect.ts";
import { MESSAGE_ORDER } from "./schema.ts";
import { lockOurs } from "./scripts.ts";

export type QueryName =
  | "renew"
  | "unclaim"
  | "hasFailedSo"
  | "waitingBehind"
  | "anyWaiting"
  | "stats"
  | "failed"
  | "receipt"
  | "sweepMessages"
  | "sweepReceipts";

const IS_RUNNING = "(owner IS NOT NULL AND due_at > :now)";

export function queries(dialect: Dialect): Record<QueryName, string> {
  const { among, amongLocked, byExpiry, byKey } = dialect;
  const sweep = (table: string): string => {
    const expired = `SELECT key FROM ${byExpiry(table)} WHERE expires_at <= :now ORDER BY expires_at LIMIT :limit`;
    return `DELETE FROM ${byKey(table)} WHERE key ${amongLocked(expired, "SKIP LOCKED")} RETURNING 1 AS swept`;
  };

  return {
    renew: `UPDATE ${byKey(CONVERSATIONS)} SET due_at = :now + :leaseMs
      WHERE key ${lockOurs(dialect)} RETURNING owner`,

    // The time only keeps the search out of the backlog.
    unclaim: `UPDATE ${byKey(CONVERSATIONS)} SET owner = NULL, due_at = :now, attempts = attempts - 1
      WHERE key ${amongLocked(`SELECT key FROM ${CONVERSATIONS} WHERE namespace = :namespace
        AND due_at > :now - :agoMs AND owner = ${OWNER} ORDER BY key`)} RETURNING key`,

    hasFailedSo: `SELECT 1 AS found FROM ${FAILED}
      WHERE turn_id = :turnId AND attempts = :attempts AND error = :error`,

    waitingBehind: `SELECT key, waiting FROM ${byKey(CONVERSATIONS)} WHERE key ${among(":keys")}`,

    anyWaiting: `SELECT 1 AS found FROM ${CONVERSATIONS} WHERE namespace = :namespace
      AND (waiting > 0 OR retries > 0 OR NOT ${IS_RUNNING}) LIMIT 1`,

    stats: `SELECT * FROM (
        SELECT sum(waiting + CASE WHEN ${IS_RUNNING} THEN 0 ELSE turn_size END) AS queued,
          sum(CASE WHEN ${IS_RUNNING} THEN 1 ELSE 0 END) AS running,
          :now - min(CASE WHEN ${IS_RUNNING} THEN first_at ELSE coalesce(turn_since, first_at) END)
            AS "queuedMs"
        FROM ${CONVERSATIONS} WHERE namespace = :namespace
      ) AS conversations, (
        SELECT sum(turn_size) AS retried, :now - min(retried_at) AS "retriedMs"
        FROM ${FAILED} WHERE namespace = :namespace AND retried_at IS NOT NULL
      ) AS retries, (
        SELECT count(*) AS failed FROM ${FAILED} WHERE namespace = :namespace AND retried_at IS NULL
      ) AS failures`,

    failed: `SELECT turn_id AS id, attempts, error, failed_at AS "failedAt", event FROM (
        SELECT * FROM ${FAILED} WHERE namespace = :namespace AND retried_at IS NULL
        ORDER BY failed_at LIMIT :limit
      ) AS f JOIN ${byKey(MESSAGES, "m")} ON m.key ${among("f.turn_keys")}
      ORDER BY failed_at, ${MESSAGE_ORDER}`,

    receipt: `SELECT progress FROM ${RECEIPTS} WHERE key = :key AND expires_at > :now`,

    sweepMessages: sweep(MESSAGES),
    sweepReceipts: sweep(RECEIPTS),
  };
}

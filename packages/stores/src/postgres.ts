import { type ClaimResult, type DedupeStore, misuse } from "@unpoll-webhooks/core";
import { SWEEP_ROWS, sweepSchedule } from "./sweep.ts";

/** A `Pool` from the `pg` package. */
export interface PostgresPool {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

// IF NOT EXISTS alone fails when replicas race, hence the lock. Looking first lets a role
// without CREATE use a table that was made for it.
const CREATE = `DO $$ BEGIN
  IF to_regclass('unpoll_dedupe') IS NULL THEN
    PERFORM pg_advisory_xact_lock(hashtext('unpoll_dedupe'));
    CREATE TABLE IF NOT EXISTS unpoll_dedupe (
      key text COLLATE "C" PRIMARY KEY,
      owner text,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX IF NOT EXISTS unpoll_dedupe_expires_at ON unpoll_dedupe (expires_at);
  END IF;
END $$`;

const after = (milliseconds: string): string => `now() + ${milliseconds}::float8 * interval '1 ms'`;

// A handled row has no owner. One that is handled while this runs reads as in_progress, which is safe.
const CLAIM = `WITH handled AS (
  SELECT FROM unpoll_dedupe WHERE key = $1 AND owner IS NULL AND expires_at > now()
), taken AS (
  INSERT INTO unpoll_dedupe AS held (key, owner, expires_at)
  SELECT $1, $2, ${after("$3")} WHERE NOT EXISTS (SELECT FROM handled)
  ON CONFLICT (key) DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at
  WHERE held.expires_at <= now() OR held.owner = excluded.owner
  RETURNING 1
)
SELECT CASE
  WHEN EXISTS (SELECT FROM taken) THEN 'claimed'
  WHEN EXISTS (SELECT FROM handled) THEN 'duplicate'
  ELSE 'in_progress'
END AS result`;

const RENEW = `UPDATE unpoll_dedupe SET expires_at = ${after("$3")}
WHERE key = $1 AND owner = $2 RETURNING 1`;

const COMPLETE = `INSERT INTO unpoll_dedupe (key, owner, expires_at) VALUES ($1, NULL, ${after("$2")})
ON CONFLICT (key) DO UPDATE SET owner = NULL, expires_at = excluded.expires_at`;

const RELEASE = "DELETE FROM unpoll_dedupe WHERE key = $1 AND owner = $2";

const SWEEP = `DELETE FROM unpoll_dedupe WHERE key = ANY (ARRAY(
  SELECT key FROM unpoll_dedupe WHERE expires_at <= now()
  ORDER BY expires_at LIMIT ${SWEEP_ROWS} FOR UPDATE SKIP LOCKED
))`;

/** A dedupe store in PostgreSQL, on your own pool. It creates and cleans its table itself. */
export function postgresStore(pool: PostgresPool): DedupeStore {
  if (typeof pool?.query !== "function") throw misuse("postgresStore needs a Pool from pg.");
  const sweepIsDue = sweepSchedule();
  // Not a shared promise: one stalled connection would then hold up every call.
  let hasTable = false;

  async function query(text: string, ...values: unknown[]): Promise<unknown[]> {
    try {
      if (!hasTable) await pool.query(CREATE);
      hasTable = true;
      return (await pool.query(text, values)).rows;
    } catch (error) {
      // The next call looks for the table again: it may never have been made, or be gone.
      hasTable = false;
      throw error;
    }
  }

  return {
    async claim(key, owner, leaseMs) {
      const [row] = await query(CLAIM, key, owner, leaseMs);
      return (row as { result: ClaimResult }).result;
    },
    renew: async (key, owner, leaseMs) => (await query(RENEW, key, owner, leaseMs)).length > 0,
    async complete(key, retentionMs) {
      await query(COMPLETE, key, retentionMs);
      if (sweepIsDue()) await query(SWEEP);
    },
    release: async (key, owner) => void (await query(RELEASE, key, owner)),
  };
}

// Every statement that waits for rows locks them in the order of their keys, so none can deadlock.
import { SWEEP_ROWS } from "./sweep.ts";

// IF NOT EXISTS alone fails when replicas race, hence the lock. Looking first lets a role
// without CREATE use a table that was made for it.
export const CREATE = `DO $$ BEGIN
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

const ASKED = "unnest($1::text[], $2::text[], $3::float8[]) AS asked (key, owner, milliseconds)";
const after = (milliseconds: string): string => `now() + ${milliseconds} * interval '1 ms'`;

// A handled row has no owner.
const YIELDS = "excluded.owner IS NULL OR held.expires_at <= now() OR held.owner = excluded.owner";

// A row that does not yield is written back as it was, so that RETURNING tells who has it. A
// second look at the table would cost more to plan than the whole of this costs to run.
const upsert = (rows: string): string => `INSERT INTO unpoll_dedupe AS held (key, owner, expires_at)
${rows}
ON CONFLICT (key) DO UPDATE SET
  owner = CASE WHEN ${YIELDS} THEN excluded.owner ELSE held.owner END,
  expires_at = CASE WHEN ${YIELDS} THEN excluded.expires_at ELSE held.expires_at END
RETURNING key, owner`;

/** Claims keys, and completes those given with no owner. It gives each key's owner. */
export const CLAIM_OR_COMPLETE: string = upsert(
  `SELECT key, owner, ${after("milliseconds")} FROM ${ASKED} ORDER BY key COLLATE "C"`,
);

// A lone call spends most of its time being planned, so it gets a simpler statement.
export const CLAIM_ONE: string = upsert(`VALUES ($1, $2, ${after("$3::float8")})`);

export const COMPLETE_ONE: string = `INSERT INTO unpoll_dedupe (key, owner, expires_at)
VALUES ($1, $2, ${after("$3::float8")})
ON CONFLICT (key) DO UPDATE SET owner = NULL, expires_at = excluded.expires_at
RETURNING key, owner`;

/** Renews claims, and releases those given with no duration. It gives the rows that it renewed. */
export const RENEW_OR_RELEASE: string = `WITH owned AS (
  SELECT held.key, milliseconds FROM unpoll_dedupe AS held
  JOIN ${ASKED} ON held.key = asked.key AND held.owner = asked.owner
  ORDER BY held.key COLLATE "C" FOR UPDATE OF held
), released AS (
  DELETE FROM unpoll_dedupe WHERE key IN (SELECT key FROM owned WHERE milliseconds IS NULL)
)
UPDATE unpoll_dedupe AS held SET expires_at = ${after("milliseconds")} FROM owned
WHERE held.key = owned.key AND held.key NOT IN (SELECT key FROM owned WHERE milliseconds IS NULL)
RETURNING held.key, held.owner`;

export const SWEEP: string = `DELETE FROM unpoll_dedupe WHERE key = ANY (ARRAY(
  SELECT key FROM unpoll_dedupe WHERE expires_at <= now()
  ORDER BY expires_at LIMIT ${SWEEP_ROWS} FOR UPDATE SKIP LOCKED
))`;

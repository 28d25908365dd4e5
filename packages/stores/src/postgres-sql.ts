// Every statement that waits for rows locks them in the order of their keys, so none can deadlock.
import type { Layout, Query } from "@unpoll-webhooks/database";
import { SWEEP_ROWS } from "./sweep.ts";

export const LAYOUT: Layout = {
  tables: ["unpoll_dedupe"],
  lock: "unpoll_dedupe",
  isCurrent:
    "EXISTS (SELECT FROM pg_class WHERE relnamespace = _home AND relname = 'unpoll_dedupe')",
  create: `CREATE TABLE unpoll_dedupe (
      key text COLLATE "C" PRIMARY KEY,
      owner text,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX unpoll_dedupe_expires_at ON unpoll_dedupe (expires_at);`,
};

const ASKED = "unnest($1::text[], $2::text[], $3::float8[]) AS asked (key, owner, milliseconds)";
const after = (milliseconds: string): string => `now() + ${milliseconds} * interval '1 ms'`;

const OWNERS = "SELECT (SELECT json_object_agg(key, owner) FROM written)::text AS result";

// A handled row has no owner.
const YIELDS = "excluded.owner IS NULL OR held.expires_at <= now() OR held.owner = excluded.owner";

// A row that does not yield is written back as it was, so that RETURNING tells who has it. A
// second look at the table would cost more to plan than the whole of this costs to run.
const upsert = (rows: string): Query => ({
  isPrepared: true,
  text: (schema) => `WITH written AS (
  INSERT INTO ${schema}.unpoll_dedupe AS held (key, owner, expires_at) ${rows}
  ON CONFLICT (key) DO UPDATE SET
    owner = CASE WHEN ${YIELDS} THEN excluded.owner ELSE held.owner END,
    expires_at = CASE WHEN ${YIELDS} THEN excluded.expires_at ELSE held.expires_at END
  RETURNING key, owner
) ${OWNERS}`,
});

/** Claims keys, and completes those given with no owner. It gives each key's owner. */
export const CLAIM_OR_COMPLETE: Query = upsert(
  `SELECT key, owner, ${after("milliseconds")} FROM ${ASKED} ORDER BY key COLLATE "C"`,
);

// A lone call spends most of its time being planned, so it gets a simpler statement.
export const CLAIM_OR_COMPLETE_ONE: Query = upsert(`VALUES ($1, $2, ${after("$3::float8")})`);

/**
 * Renews claims, and releases those given with no duration. It gives the owners that it renewed.
 * The join must be planned for the table as it is, so this is not prepared.
 */
export const RENEW_OR_RELEASE: Query = {
  text: (schema) => `WITH owned AS (
  SELECT held.key, milliseconds FROM ${schema}.unpoll_dedupe AS held
  JOIN ${ASKED} ON held.key = asked.key AND held.owner = asked.owner
  ORDER BY held.key COLLATE "C" FOR UPDATE OF held
), released AS (
  DELETE FROM ${schema}.unpoll_dedupe WHERE key IN (SELECT key FROM owned WHERE milliseconds IS NULL)
), written AS (
  UPDATE ${schema}.unpoll_dedupe AS held SET expires_at = ${after("milliseconds")} FROM owned
  WHERE held.key = owned.key AND held.key NOT IN (SELECT key FROM owned WHERE milliseconds IS NULL)
  RETURNING held.key, held.owner
) ${OWNERS}`,
};

export const SWEEP: Query = {
  text: (schema) => `WITH swept AS (
  DELETE FROM ${schema}.unpoll_dedupe WHERE key = ANY (ARRAY(
    SELECT key FROM ${schema}.unpoll_dedupe WHERE expires_at <= now()
    ORDER BY expires_at LIMIT ${SWEEP_ROWS} FOR UPDATE SKIP LOCKED))
) SELECT NULL AS result`,
};

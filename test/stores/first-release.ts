/** The PostgreSQL statements of release 0.1.0, which a replica may still run during a deploy. */
export function firstReleaseStore(pool) {
  const after = (milliseconds) => `now() + ${milliseconds}::float8 * interval '1 ms'`;
  const claim = `WITH handled AS (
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
  const renew = `UPDATE unpoll_dedupe SET expires_at = ${after("$3")} WHERE key = $1 AND owner = $2`;
  const complete = `INSERT INTO unpoll_dedupe (key, owner, expires_at) VALUES ($1, NULL, ${after("$2")})
    ON CONFLICT (key) DO UPDATE SET owner = NULL, expires_at = excluded.expires_at`;
  const release = "DELETE FROM unpoll_dedupe WHERE key = $1 AND owner = $2";
  return {
    claim: async (...values) => (await pool.query(claim, values)).rows[0].result,
    renew: async (...values) => (await pool.query(renew, values)).rowCount > 0,
    complete: (...values) => pool.query(complete, values),
    release: (...values) => pool.query(release, values),
  };
}

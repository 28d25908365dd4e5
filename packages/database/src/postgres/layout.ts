// Which schema holds our tables, and the script that makes them there.
import { misuse } from "@unpoll-webhooks/core";

/** What a user of the driver keeps in PostgreSQL. */
export interface Layout {
  /** The first marks the schema as ours. */
  tables: [string, ...string[]];
  /** Whether `create` has nothing left to do in the schema whose oid is `_home`. */
  isCurrent: string;
  /** PL/pgSQL that raises an error if the tables must not be used. It runs at each start. */
  check?: string;
  /** PL/pgSQL that makes what is missing. It runs under a lock, with the schema as its path. */
  create: string;
  /** The key of that lock. */
  lock: string;
}

const OWN_SCHEMA = "'unpoll'";
const MAX_NAME_BYTES = 63;

export function checkedSchema(schema: unknown): string | undefined {
  if (schema === undefined) return undefined;
  const isName = typeof schema === "string" && /^[^\p{Cc}\p{Cs}]+$/u.test(schema);
  if (isName && Buffer.byteLength(schema) <= MAX_NAME_BYTES) return schema;
  throw misuse(
    `schema must be a name of 1 to ${MAX_NAME_BYTES} bytes, with no control characters.`,
  );
}

/** All but letters and digits are escaped, so that no name can end a quote of any kind. */
function literal(text: string): string {
  const escaped = (character: string): string =>
    `\\x${Buffer.from(character)
      .toString("hex")
      .replace(/(..)(?!$)/g, "$1\\x")}`;
  return `E'${text.replace(/\W/gu, escaped)}'`;
}

const SESSION_PATH = "current_schemas(false)::text[]";

/** The path that the session began with, whatever has been SET since. */
const FIRST_PATH = `ARRAY(SELECT nspname::text FROM pg_settings,
    regexp_matches(reset_val, '"(?:[^"]|"")+"|[^\\s,]+', 'g') WITH ORDINALITY AS entry (parts, place)
    JOIN pg_namespace ON lower(parts[1]) = nspname OR parts[1] = '"' || replace(nspname, '"', '""') || '"'
      OR (parts[1] IN ('$user', '"$user"') AND nspname = current_user)
    WHERE name = 'search_path' AND has_schema_privilege(pg_namespace.oid, 'USAGE') ORDER BY place)`;

/** A query for the schemas that have the tables, as `holders`, and the one to use, as `schema`. */
function placement({ tables }: Layout, schema: string | undefined, path: string): string {
  const searched =
    schema === undefined
      ? `${SESSION_PATH} || path || CASE WHEN path = '{}' OR 'public' = ANY (path) THEN ARRAY[${OWN_SCHEMA}] END`
      : `ARRAY[${literal(schema)}]`;
  // In public, migration tools take the tables for leftovers, and default grants may expose them.
  const fresh =
    schema === undefined
      ? `CASE WHEN coalesce(path[1], 'public') = 'public' AND coalesce(
      has_schema_privilege(to_regnamespace(${OWN_SCHEMA}), 'CREATE'),
      has_database_privilege(current_database(), 'CREATE')) THEN ${OWN_SCHEMA}
    ELSE coalesce(path[1], ${OWN_SCHEMA}) END`
      : literal(schema);
  return `SELECT holders, coalesce(holders[1], ${fresh}) AS schema
  FROM (SELECT ${path} AS path) AS session, LATERAL (
    SELECT array_agg(nspname::text ORDER BY nspname) AS holders
    FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relname = '${tables[0]}' AND nspname = ANY (${searched})) AS existing`;
}

/** Those of our tables that everyone, or a role of Supabase's public API, has been granted. */
const exposures = ({ tables }: Layout): string =>
  `FROM pg_class, aclexplode(relacl) AS granted
    WHERE relnamespace = _home AND relname IN (${tables.map((table) => `'${table}'`).join(", ")})
    AND pg_has_role(relowner, 'USAGE') AND grantor = relowner AND grantee <> relowner
    AND (grantee = 0 OR pg_get_userbyid(grantee) IN ('anon', 'authenticated'))`;

export interface Survey {
  found: string[] | null;
  schema: string;
  quoted: string;
  isCurrent: boolean;
}

/** A statement whose result is a `Survey`. A session that `isShared` may have any path by now. */
export function surveyStatement(
  layout: Layout,
  schema: string | undefined,
  isShared: boolean,
): string {
  return `SELECT (SELECT json_build_object('found', holders, 'schema', schema,
    'quoted', quote_ident(schema), 'isCurrent', ${layout.isCurrent})
  FROM (${placement(layout, schema, isShared ? FIRST_PATH : SESSION_PATH)}) AS placed
  LEFT JOIN (SELECT oid AS _home, nspname FROM pg_namespace) AS homes ON nspname = schema
  )::text AS result`;
}

/** One statement that brings the tables up to date. With nothing to do, it needs no privilege. */
export function setUpScript(layout: Layout, schema: string | undefined, mayChange = true): string {
  return `DO $set_up$
DECLARE
  _found text[]; _schema text; _home oid; _revoke text;
  _path text := current_setting('search_path');
  _lock_timeout text := current_setting('lock_timeout');
BEGIN
  ${placement(layout, schema, SESSION_PATH)} INTO _found, _schema;
  IF cardinality(_found) > 1 THEN
    RAISE feature_not_supported USING MESSAGE =
      '${layout.tables[0]} is in several schemas. Choose one with the schema option: ' || _found::text;
  END IF;
  IF _found IS NOT NULL AND NOT has_schema_privilege(_schema, 'USAGE') THEN
    RAISE feature_not_supported USING MESSAGE = format(
      'This role cannot reach ${layout.tables[0]}. Run: GRANT USAGE ON SCHEMA %I TO %I', _schema, current_user);
  END IF;
  PERFORM set_config('search_path', quote_ident(_schema) || ', pg_temp', true);
  -- Every call waits behind a change to a table that is itself waiting for a lock.
  PERFORM set_config('lock_timeout', '1s', true);
  _home := (SELECT oid FROM pg_namespace WHERE nspname = _schema);
  ${layout.check ?? ""}
  IF ${mayChange} AND (NOT (${layout.isCurrent}) OR EXISTS (SELECT ${exposures(layout)})) THEN
    -- Replicas may start together.
    PERFORM pg_advisory_xact_lock(hashtext('${layout.lock}'));
    IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = _schema) THEN
      EXECUTE 'CREATE SCHEMA ' || quote_ident(_schema);
    END IF;
    _home := (SELECT oid FROM pg_namespace WHERE nspname = _schema);
    IF NOT (${layout.isCurrent}) THEN
${layout.create}
    END IF;
    FOR _revoke IN SELECT DISTINCT format('REVOKE ALL ON %I FROM %s CASCADE', relname,
      CASE grantee WHEN 0 THEN 'PUBLIC' ELSE pg_get_userbyid(grantee) END) ${exposures(layout)}
    LOOP EXECUTE _revoke; END LOOP;
  END IF;
  PERFORM set_config('search_path', _path, true), set_config('lock_timeout', _lock_timeout, true);
END $set_up$`;
}

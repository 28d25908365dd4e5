import * as clauses from "../sql/clauses.ts";
import { CONVERSATIONS, FORMAT, MESSAGES } from "../sql/dialect.ts";
import { type QueryName, queries } from "../sql/queries.ts";
import { FORMAT_VERSION, tables, UNKNOWN_FORMAT } from "../sql/schema.ts";
import { ours, type ScriptName, scripts } from "../sql/scripts.ts";
import { CHANNEL, POSTGRES } from "./dialect.ts";
import {
  type Statement,
  type StoredFunction,
  scriptBody,
  statement,
  storedFunction,
} from "./functions.ts";

export interface PostgresSql {
  setUp: string;
  statements: Record<ScriptName | QueryName | "add" | "receipts" | "exchange", Statement>;
}

const NOTIFY = `PERFORM pg_notify('${CHANNEL}', :namespace);`;
const NEW_ID = "gen_random_uuid()::text";

/** Built on first use, so that importing the dedupe store costs none of it. */
export function postgresSql(): PostgresSql {
  const scripted = mapValues(scripts(POSTGRES), (steps, name) => {
    const isFenced = name !== "retry" && name !== "discard";
    const lock = `PERFORM FROM ${CONVERSATIONS} AS t WHERE ${ours(POSTGRES)} ORDER BY t.key FOR UPDATE;`;
    // A worker that completes a turn claims the next itself.
    const body = scriptBody(steps, name === "complete" ? "" : NOTIFY);
    return storedFunction(name, {
      returns: "boolean",
      body: isFenced ? `${lock}\n  ${body}` : body,
    });
  });
  const [add, exchange] = [addFunction(), exchangeFunction(scripted.complete)];

  return {
    setUp: setUp([add, exchange, ...Object.values(scripted)]),
    statements: {
      ...mapValues(queries(POSTGRES), statement),
      // A number, since the app may parse booleans in its own way.
      ...mapValues(scripted, ({ call }) => statement(`SELECT ${call}::integer AS changed`)),
      add: statement(`SELECT ${add.call}`),
      exchange: statement(`SELECT * FROM ${exchange.call}`),
      receipts: statement(
        clauses.raiseReceipts(
          POSTGRES,
          `key, max(progress) FROM unnest(:keys, :progresses) AS given (key, progress),
            set_config('synchronous_commit',
              replace(current_setting('synchronous_commit'), 'off', 'on'), true)
          GROUP BY key ORDER BY key`,
        ),
      ),
    },
  };
}

// The sort needs every message in before the first conversation is locked. So a batch that waits
// for another's copy of a message holds nothing that the other needs.
function addFunction(): StoredFunction {
  return storedFunction("add", {
    returns: "void",
    body: `WITH added AS (
    INSERT INTO ${MESSAGES} (${clauses.MESSAGE_COLUMNS})
    SELECT *, :now FROM unnest(
      :keys, :conversations, :occurredAts, :storedAts, :storedFractions, :positions, :events
    ) AS given (key) ORDER BY key COLLATE "C"
    ON CONFLICT DO NOTHING RETURNING conversation
  )
  ${clauses.countArrivals(POSTGRES, "conversation", "count(*)", "FROM added GROUP BY 1 ORDER BY 1")};
  IF FOUND THEN ${NOTIFY} END IF;`,
  });
}

// Claiming waits for no lock, so it cannot deadlock with the locks that completing has taken.
function exchangeFunction(complete: StoredFunction): StoredFunction {
  return storedFunction("exchange", {
    returns: `TABLE (conversation text, owner text, id text, attempt integer, crashes integer,
      waiting integer, "waitedMs" float8, events text, "nextDueMs" float8)`,
    variables: "fresh text[]; frozen text[]; claimed integer;",
    body: `IF cardinality(:keys) > 0 THEN PERFORM ${complete.call}; END IF;

  SELECT array_agg(key) FILTER (WHERE turn_id IS NULL),
    array_agg(key) FILTER (WHERE turn_id IS NOT NULL), count(*)
  INTO fresh, frozen, claimed
  FROM (${clauses.dueConversations(POSTGRES)} FOR UPDATE SKIP LOCKED) AS due;

  IF fresh IS NOT NULL THEN
    RETURN QUERY UPDATE ${CONVERSATIONS} SET ${clauses.TAKE_LEASE},
      ${clauses.freezeTurn(NEW_ID, "oldest.keys[1 : :maxMessages]", "oldest.size", "oldest.next")}
    FROM unnest(fresh) AS chosen, LATERAL (
      SELECT array_agg(key) AS keys, array_agg(event) AS texts,
        least(count(*), :maxMessages) AS size, (array_agg(added_at))[:maxMessages + 1] AS next
      FROM (${clauses.oldestMessages("chosen")}) AS messages
    ) AS oldest
    WHERE key = ANY (fresh) AND key = chosen
    RETURNING ${clauses.CLAIMED_COLUMNS},
      array_to_string(oldest.texts[1 : :maxMessages], ','), NULL::float8;
  END IF;

  IF frozen IS NOT NULL THEN
    RETURN QUERY UPDATE ${CONVERSATIONS} AS c SET ${clauses.TAKE_LEASE} WHERE key = ANY (frozen)
    RETURNING ${clauses.CLAIMED_COLUMNS},
      array_to_string(ARRAY(${clauses.frozenMessages(POSTGRES, "c.key")}), ','), NULL::float8;
  END IF;

  IF claimed < :slots THEN
    "nextDueMs" := (${clauses.nextDue(POSTGRES)});
    RETURN NEXT;
  END IF;`,
  });
}

// Looking first lets a role without CREATE use what was made for it. The lock is for replicas that
// start together. Unlike to_regclass, a query of pg_class sees what its last holder has committed.
function setUp(functions: StoredFunction[]): string {
  const isMissing = `NOT EXISTS (SELECT FROM pg_class JOIN pg_namespace AS n ON n.oid = relnamespace
    WHERE relname = '${FORMAT}' AND nspname = ANY (current_schemas(false)))`;
  // A copy of the tables alone, as by pg_dump -t or logical replication, comes without them.
  const lacksFunctions = `(SELECT count(DISTINCT proname) FROM pg_proc
    JOIN pg_namespace AS n ON n.oid = pronamespace
    WHERE proname IN (${functions.map(({ name }) => `'${name}'`)})
      AND nspname = ANY (current_schemas(false))) < ${functions.length}`;
  const lock = "PERFORM pg_advisory_xact_lock(hashtext('unpoll_inbox'));";
  return `DO $setup$ BEGIN
  -- Any other would seem to work, until a message or an error had an emoji in it.
  IF getdatabaseencoding() NOT IN ('UTF8', 'SQL_ASCII') THEN
    RAISE feature_not_supported USING MESSAGE =
      'The inbox needs a database whose encoding is UTF8. This one has ' || getdatabaseencoding() || '.';
  END IF;
  IF ${isMissing} THEN
    ${lock}
    IF ${isMissing} THEN
      CREATE TABLE ${FORMAT} AS SELECT ${FORMAT_VERSION} AS version;
      ${tables(POSTGRES)}
    END IF;
  END IF;
  IF (SELECT version FROM ${FORMAT}) <> ${FORMAT_VERSION} THEN
    RAISE feature_not_supported USING MESSAGE = $message$${UNKNOWN_FORMAT}$message$;
  END IF;
  IF ${lacksFunctions} THEN
    ${lock}
    IF ${lacksFunctions} THEN
      ${functions.map(({ create }) => create).join("\n")}
    END IF;
  END IF;
END $setup$`;
}

function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries(record) as [Key, From][];
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)])) as Record<
    Key,
    To
  >;
}

import { createHash } from "node:crypto";
import type { Layout, Query } from "@unpoll-webhooks/database";
import { FORMAT_VERSION, PARTLY_GONE, UNKNOWN_FORMAT } from "../storage.ts";
import * as adding from "./adding.ts";
import * as claiming from "./claiming.ts";
import * as ending from "./ending.ts";
import * as erasing from "./erasing.ts";
import * as managing from "./managing.ts";
import { MIGRATIONS } from "./migrations.ts";
import * as reports from "./reports.ts";
import { definition, fullName, type Routine } from "./routine.ts";
import * as running from "./running.ts";

export interface InboxLayout extends Layout {
  /** The statement that calls each function. */
  calls: Map<Routine, Query>;
}

let built: InboxLayout | undefined;

/** Built on first use, so that importing the dedupe store costs none of it. */
export function inboxLayout(): InboxLayout {
  built ??= build();
  return built;
}

const quoted = (names: string[]): string => names.map((name) => `'${name}'`).join(", ");

const countTables = (names: string[]): string =>
  `(SELECT count(*) FROM pg_class WHERE relnamespace = _home AND relname IN (${quoted(names)}))`;

const refuse = (message: string): string =>
  `RAISE feature_not_supported USING MESSAGE = $message$${message}$message$;`;

function build(): InboxLayout {
  const routines = [adding, claiming, ending, erasing, managing, reports, running]
    .flatMap((module): Routine[] => Object.values(module))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const functions = (release: string): string =>
    routines.map((routine) => definition(routine, release)).join("\n\n");
  const release = createHash("sha256").update(functions("")).digest("hex").slice(0, 10);
  const migrations = MIGRATIONS.map(({ tables, sql }) => ({
    tables: tables.map((name) => `unpoll_inbox_${name}`),
    sql,
  }));
  const tables = migrations.flatMap((migration) => migration.tables);

  return {
    tables: ["unpoll_inbox_format", ...tables],
    lock: "unpoll_inbox",
    // A copy of the tables alone, as by pg_dump -t or logical replication, has no functions.
    isCurrent: `${countTables(tables)} = ${tables.length} AND (SELECT count(*) FROM pg_proc
    WHERE pronamespace = _home AND proname IN (${quoted(routines.map(({ name }) => fullName(name, release)))})
    ) = ${routines.length}`,
    check: `-- Any other would seem to work, until a message or an error had an emoji in it.
  IF getdatabaseencoding() NOT IN ('UTF8', 'SQL_ASCII') THEN
    RAISE feature_not_supported USING MESSAGE =
      'The inbox needs a database whose encoding is UTF8. This one has ' || getdatabaseencoding() || '.';
  END IF;
  IF _found IS NOT NULL THEN
    IF EXISTS (SELECT FROM unpoll_inbox_format WHERE version <> ${FORMAT_VERSION}) THEN ${refuse(UNKNOWN_FORMAT)} END IF;
  END IF;`,
    create: [
      ...migrations.map(
        ({ tables, sql }, index) => `-- Migration ${index + 1}
IF ${countTables(tables)} = 0 THEN${sql}
ELSIF ${countTables(tables)} < ${tables.length} THEN ${refuse(PARTLY_GONE)}
END IF;`,
      ),
      functions(release),
    ].join("\n\n"),
    calls: new Map(routines.map((routine) => [routine, call(routine, release)])),
  };
}

function call({ name, parameters }: Routine, release: string): Query {
  const values = Object.values(parameters).map((type, index) => `$${index + 1}::${type}`);
  const rest = `${fullName(name, release)}(${values.join(", ")})::text AS result`;
  return { text: (schema) => `SELECT ${schema}.${rest}`, isPrepared: true };
}

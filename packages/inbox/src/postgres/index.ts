import { assertKnownKeys } from "@unpoll-webhooks/core";
import {
  checkedSchema,
  type PostgresSource,
  postgresDriver,
  setUpScript,
} from "@unpoll-webhooks/database";
import { commandRefusal } from "../hosts.ts";
import { createInbox } from "../inbox.ts";
import { resolveInboxOptions } from "../options.ts";
import type { Inbox, PostgresInboxOptions } from "../types.ts";
import { inboxLayout } from "./layout.ts";
import { postgresStorage } from "./storage.ts";

/**
 * An inbox in PostgreSQL, at a URL or on your own pool, for any number of machines.
 *
 * @example
 * const inbox = postgresInbox(process.env.DATABASE_URL);
 * app.post("/webhook", unpollWebhook({ onEvent: inbox.add }));
 */
export function postgresInbox(database: PostgresSource, options: PostgresInboxOptions = {}): Inbox {
  const settings = resolveInboxOptions(options, ["schema"]);
  const driver = postgresDriver(database, {
    user: "postgresInbox",
    layout: inboxLayout(),
    schema: checkedSchema(options.schema),
    forbidden:
      "This role may not make or migrate the inbox's tables and functions. Run the SQL from inboxSql() as a role that may.",
    refusal: commandRefusal(),
  });
  return createInbox(postgresStorage(driver, settings), settings, options.isCancel);
}

/**
 * The SQL that makes or migrates the inbox's tables and functions, for an app that may run no DDL.
 * It is one statement, and safe to run twice.
 *
 * @example
 * writeFileSync("migrations/unpoll-inbox.sql", inboxSql({ schema: "unpoll" }));
 */
export function inboxSql(options: { schema?: string | undefined } = {}): string {
  assertKnownKeys(options, ["schema"], "inboxSql option");
  return `${setUpScript(inboxLayout(), checkedSchema(options.schema))};\n`;
}

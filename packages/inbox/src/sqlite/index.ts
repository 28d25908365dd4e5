import { type SqliteDatabase, sqliteDriver } from "@unpoll-webhooks/database";
import { commandRefusal } from "../hosts.ts";
import { createInbox } from "../inbox.ts";
import { resolveInboxOptions } from "../options.ts";
import type { Inbox, InboxOptions } from "../types.ts";
import { migrate } from "./migrations.ts";
import { sqliteStorage } from "./storage.ts";

/**
 * An inbox in SQLite, in a file or on your own connection, for one machine.
 *
 * @example
 * const inbox = sqliteInbox("inbox.db");
 * app.post("/webhook", unpollWebhook({ onEvent: inbox.add }));
 */
export function sqliteInbox(database: string | SqliteDatabase, options: InboxOptions = {}): Inbox {
  const settings = resolveInboxOptions(options);
  const refusal = commandRefusal();
  const driver = sqliteDriver(database, {
    user: "sqliteInbox",
    setUp: (opened) => migrate(opened, refusal),
    holdsContent: true,
    missing: refusal && (() => refusal(false)),
  });
  return createInbox(sqliteStorage(driver, settings), settings, options.isCancel);
}

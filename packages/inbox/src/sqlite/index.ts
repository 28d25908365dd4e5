import { ignore } from "@unpoll-webhooks/core";
import {
  deadlineIn,
  groupCommit,
  type SqliteDatabase,
  type SqliteDriver,
  sqliteDriver,
} from "@unpoll-webhooks/database";
import { createInbox } from "../inbox.ts";
import { type InboxSettings, resolveInboxOptions } from "../options.ts";
import { FORMAT } from "../sql/dialect.ts";
import { queries } from "../sql/queries.ts";
import { FORMAT_VERSION, tables, UNKNOWN_FORMAT } from "../sql/schema.ts";
import { scripts } from "../sql/scripts.ts";
import { CALL_TIMEOUT_MS, MAX_BATCH_LENGTH, type Storage, type Values } from "../storage.ts";
import type { Inbox, InboxOptions } from "../types.ts";
import { claim } from "./claim.ts";
import { ADD_MESSAGE, COUNT_ARRIVAL, RAISE_RECEIPT, SQLITE } from "./sql.ts";
import { Transaction } from "./transaction.ts";

interface Write {
  work(transaction: Transaction): unknown;
  /** The length of the event that it adds. Writes that add none go first. */
  length: number;
}

/** SQLite cannot tell a process that another has written, but asking is cheap. */
const WATCH_MS = 50;

/** An inbox in SQLite, on your own connection, for one machine. It creates its tables. */
export function sqliteInbox(database: SqliteDatabase, options: InboxOptions = {}): Inbox {
  const settings = resolveInboxOptions(options);
  const driver = sqliteDriver(database, { user: "sqliteInbox", setUp, syncsFully: true });
  return createInbox(sqliteStorage(driver, settings), settings);
}

function setUp(database: SqliteDatabase): void {
  // Otherwise erased text stays readable in the file's free space.
  database.exec("PRAGMA secure_delete = ON");
  // By the table and not its row, which an app's tests may delete along with all the others.
  if (!database.prepare("SELECT 1 FROM sqlite_master WHERE name = ?").get(FORMAT)) {
    database.exec(`CREATE TABLE ${FORMAT} (version integer NOT NULL);
      INSERT INTO ${FORMAT} VALUES (${FORMAT_VERSION}); ${tables(SQLITE)}`);
  }
  const found = database.prepare(`SELECT version FROM ${FORMAT}`).get() as
    | { version: number }
    | undefined;
  if (found && Number(found.version) !== FORMAT_VERSION) throw new Error(UNKNOWN_FORMAT);
}

function sqliteStorage(driver: SqliteDriver, settings: InboxSettings): Storage {
  const [steps, statements] = [scripts(SQLITE), queries(SQLITE)];

  // Receivers and workers in one process share each commit.
  const commit = groupCommit<Write, unknown>({
    write: (writes, deadline) =>
      driver.transaction((prepare) => {
        const transaction = new Transaction(prepare, settings);
        return writes.map(({ work }) => work(transaction));
      }, deadline),
    blamesItem: driver.blamesItem,
    timeoutMs: CALL_TIMEOUT_MS,
    isUrgent: ({ length }) => length === 0,
    weight: { of: ({ length }) => length, max: MAX_BATCH_LENGTH },
  });
  const write = <Result>(work: (transaction: Transaction) => Result, length = 0): Promise<Result> =>
    commit({ work, length }) as Promise<Result>;

  return {
    addMessage: (row) =>
      write((t) => t.change(ADD_MESSAGE, row) && t.change(COUNT_ARRIVAL, row), row.event.length),
    addReceipt: (row) => write((t) => t.change(RAISE_RECEIPT, row), row.key.length),
    exchange: (exchange) =>
      write((transaction) => {
        if (exchange.keys.length > 0) transaction.script(steps.complete, exchange);
        return claim(transaction, exchange);
      }),
    run: (script, values) => write((transaction) => transaction.script(steps[script], values)),
    query<Row>(name: keyof typeof statements, values: Values = {}) {
      const sql = statements[name];
      const work = (transaction: Transaction): Row[] => transaction.rows(sql, values);
      if (!sql.startsWith("SELECT")) return write(work);
      const deadline = deadlineIn(CALL_TIMEOUT_MS);
      return driver.read((prepare) => work(new Transaction(prepare, settings)), deadline);
    },
    watch: (onChange) => watchOtherWriters(driver, onChange),
  };
}

function watchOtherWriters(driver: SqliteDriver, onChange: () => void): () => void {
  let seen: unknown;
  const timer = setInterval(() => {
    const reading = driver.read(
      (prepare) => prepare("PRAGMA data_version").get() as { data_version: unknown },
      deadlineIn(WATCH_MS / 2),
    );
    reading.then(({ data_version: version }) => {
      if (version !== seen) onChange();
      seen = version;
    }, ignore);
  }, WATCH_MS);
  return () => clearInterval(timer);
}

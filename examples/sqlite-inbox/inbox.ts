// libsql needs no compiler. better-sqlite3 and node:sqlite have the same calls.
import Database from "libsql";
import {
  type ListedStatus,
  type MessageReceivedEvent,
  type MessageStatusEvent,
  occurredAt,
} from "unpoll-webhooks";
import { PROGRESS } from "../slow-agent.ts";

export interface Job {
  event: MessageReceivedEvent;
  sender: string;
  failures: number;
}

const SCHEMA = `
  PRAGMA busy_timeout = 2000;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL; -- an acknowledged message must survive a power cut
  CREATE TABLE IF NOT EXISTS inbox (
    id TEXT PRIMARY KEY,
    sender TEXT NOT NULL,
    occurred_at INTEGER NOT NULL,
    created_at TEXT NOT NULL, -- with no zone letter, so that fractions sort as text
    event TEXT,
    state TEXT NOT NULL DEFAULT 'waiting', -- then 'done' or 'failed'
    failures INTEGER NOT NULL DEFAULT 0,
    due_at INTEGER NOT NULL
  );
  CREATE INDEX IF NOT EXISTS waiting ON inbox (sender, occurred_at, created_at) WHERE state = 'waiting';
  CREATE TABLE IF NOT EXISTS receipts (message_id TEXT PRIMARY KEY, progress INTEGER NOT NULL)`;

/** A message waits this long, so that an earlier one that was overtaken can go first. */
const SORTING_MS = 500;

export class Inbox {
  readonly #database: Database.Database;

  constructor(path: string) {
    this.#database = new Database(path);
    this.#database.exec(SCHEMA);
  }

  /** The primary key makes a second copy do nothing, so saving is also the dedupe. */
  add(event: MessageReceivedEvent): void {
    this.#write(
      `INSERT INTO inbox (id, sender, occurred_at, created_at, event, due_at)
        VALUES (?, ?, ?, rtrim(?, 'Z'), ?, ?) ON CONFLICT (id) DO NOTHING`,
      event.id,
      event.data.from,
      occurredAt(event).getTime(),
      event.created_at,
      JSON.stringify(event),
      Date.now() + SORTING_MS,
    );
  }

  addReceipt({ data }: MessageStatusEvent<ListedStatus>): void {
    this.#write(
      `INSERT INTO receipts VALUES (?, ?)
        ON CONFLICT (message_id) DO UPDATE SET progress = max(progress, excluded.progress)`,
      data.id,
      PROGRESS[data.status],
    );
  }

  /** Each sender's oldest waiting message, if it is due. A retry holds back those behind it. */
  due(limit: number): Job[] {
    const rows = this.#database
      .prepare(`SELECT event, sender, failures FROM inbox WHERE rowid IN (
          SELECT first_value(rowid) OVER (PARTITION BY sender ORDER BY occurred_at, created_at)
          FROM inbox WHERE state = 'waiting'
        ) AND due_at <= ? ORDER BY due_at LIMIT ?`)
      .all(Date.now(), limit) as (Omit<Job, "event"> & { event: string })[];
    return rows.map((row) => ({ ...row, event: JSON.parse(row.event) }));
  }

  /** Keeps the id, to recognise a redelivery, and drops the content. */
  finish({ event }: Job): void {
    this.#write(
      "UPDATE inbox SET state = 'done', event = NULL, sender = '' WHERE id = ?",
      event.id,
    );
  }

  retry({ event }: Job, delayMs: number): void {
    this.#write(
      "UPDATE inbox SET failures = failures + 1, due_at = ? WHERE id = ?",
      Date.now() + delayMs,
      event.id,
    );
  }

  /** Keeps the message, for a person to look at, and lets the sender's next one go ahead. */
  giveUp({ event }: Job): void {
    this.#write("UPDATE inbox SET state = 'failed' WHERE id = ?", event.id);
  }

  close(): void {
    this.#database.close();
  }

  /** Takes the lock first: after a bare statement meets one, libsql drops the writes that follow. */
  #write(sql: string, ...values: (string | number)[]): void {
    this.#database.transaction(() => this.#database.prepare(sql).run(...values)).immediate();
  }
}

import type { Prepare } from "@unpoll-webhooks/database";
import type { InboxSettings } from "../options.ts";

type Value = string | number | null;

/** Our short way to name a table's primary key as its index. */
const BY_KEY = /(\w+)( AS \w+)? BY KEY/g;

const texts = new WeakMap<TemplateStringsArray, string>();

function textOf(parts: TemplateStringsArray): string {
  let text = texts.get(parts);
  if (text === undefined) {
    text = parts.join("?").replace(BY_KEY, "$1$2 INDEXED BY sqlite_autoindex_$1_1");
    texts.set(parts, text);
  }
  return text;
}

/**
 * Runs statements that are written as tagged templates, whose values are always bound. One writer
 * at a time has the whole database, so nothing needs a lock of its own.
 *
 * Statements name their index. ANALYZE or PRAGMA optimize often finds a queue nearly empty, and
 * SQLite would then scan it for each turn, however long it grew. A busy statement's LIMIT is a sum,
 * because SQLite compiles the statement again for each call if it is a bare parameter.
 */
export class Transaction {
  readonly settings: InboxSettings;
  readonly now: number;
  /** Whether content has been erased or replaced, of which the WAL still has a copy. */
  hasErased = false;
  readonly #prepare: Prepare;

  constructor(prepare: Prepare, settings: InboxSettings) {
    this.#prepare = prepare;
    this.settings = settings;
    // SQLite's clock, which an app's fake timers leave alone.
    const { now } = prepare(
      "SELECT round((julianday('now') - 2440587.5) * 86400000) AS now",
    ).get() as { now: number };
    this.now = now;
  }

  /** Gives the number of rows that it changed. */
  run(parts: TemplateStringsArray, ...values: Value[]): number {
    return Number(this.#prepare(textOf(parts)).run(...values).changes);
  }

  /** The app's settings for its connection can make an integer come as a bigint. */
  get<Row>(parts: TemplateStringsArray, ...values: Value[]): Row | undefined {
    return this.#prepare(textOf(parts)).get(...values) as Row | undefined;
  }

  all<Row>(parts: TemplateStringsArray, ...values: Value[]): Row[] {
    return this.#prepare(textOf(parts)).all(...values) as Row[];
  }
}

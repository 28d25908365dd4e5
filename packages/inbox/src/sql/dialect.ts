/** The few things that PostgreSQL and SQLite spell differently. */
export interface Dialect {
  least: string;
  greatest: string;
  /** Names a table whose rows the statement finds by primary key, whatever the statistics say. */
  byKey(table: string, alias?: string): string;
  /** The same for rows that it finds by when they expire. */
  byExpiry(table: string): string;
  /** A test that follows a value: whether it is in a list of texts. */
  among(list: string): string;
  /** The same for the message keys of the turns in `table AS t` that meet `condition`. */
  amongTurnKeys(table: string, condition: string): string;
  /** A test that follows a key: whether `select` gives it. This locks those rows. */
  amongLocked(select: string, options?: "SKIP LOCKED"): string;
  types: { key: string; list: string; real: string };
}

export const MESSAGES = "unpoll_inbox_messages";
export const CONVERSATIONS = "unpoll_inbox_conversations";
export const FAILED = "unpoll_inbox_failed";
export const RECEIPTS = "unpoll_inbox_receipts";
export const FORMAT = "unpoll_inbox_format";

/** Swaps each `:name` for what the database wants there. */
export function withParameters(sql: string, spell: (name: string) => string): string {
  return sql.replace(/(?<!:):([a-zA-Z]+)/g, (_match, name: string) => spell(name));
}

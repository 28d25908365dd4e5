import type { MessageRow, ReceiptRow } from "./rows.ts";
import type { QueryName } from "./sql/queries.ts";
import type { ScriptName } from "./sql/scripts.ts";

/** The values of a statement's `:names`. The inbox's settings and `:now` are always there. */
export type Values = Record<string, string | number | string[]>;

/** A turn that this worker has been given. */
export interface ClaimedTurn {
  conversation: string;
  /** The token that fences every later change to the turn. */
  owner: string;
  id: string;
  attempt: number;
  /** How many of its attempts ended with their lease, and no word from their worker. */
  crashes: number;
  /** How many messages wait behind it. */
  waiting: number;
  waitedMs: number;
  /** Its stored events, in order, joined by commas. */
  events: string;
}

/** The app's settings for its client can make a number come as a bigint or as text. */
export function claimedTurn(row: ClaimedTurn): ClaimedTurn {
  row.attempt = Number(row.attempt);
  row.crashes = Number(row.crashes);
  row.waiting = Number(row.waiting);
  row.waitedMs = Number(row.waitedMs);
  return row;
}

export type Exchange = {
  /** The conversations whose turns are done, and those turns' owners. */
  keys: string[];
  owners: string[];
  /** Unique to this call. The new turns' owners are made from it. */
  claimId: string;
  /** The most turns to claim. */
  slots: number;
  /** Conversations not to claim, since this worker still has them. */
  held: string[];
  /** 1 to claim turns whose lease has expired too, and 0 not to. */
  takesOver: number;
  /** Only turns with fewer crashes are claimed. */
  crashLimit: number;
  maxMessages: number;
  leaseMs: number;
};

export interface Claimed {
  turns: ClaimedTurn[];
  /** When another turn will be due, if one will and a slot is left. */
  nextDueMs: number | undefined;
}

/** What a database supplies. Each call is one transaction, and settles within a few seconds. */
export interface Storage {
  addMessage(row: MessageRow): Promise<unknown>;
  addReceipt(row: ReceiptRow): Promise<unknown>;
  /** Records finished turns and claims the next, in one commit. */
  exchange(exchange: Exchange): Promise<Claimed>;
  /** Says whether the script's first step changed a row. */
  run(script: ScriptName, values: Values): Promise<boolean>;
  query<Row>(query: QueryName, values?: Values): Promise<Row[]>;
  /** Calls `onChange` when another process may have added work, until its result is called. */
  watch(onChange: () => void): () => void;
}

/** How long a caller waits for the database. */
export const CALL_TIMEOUT_MS = 4000;
/** The most characters of events in one write. */
export const MAX_BATCH_LENGTH: number = 4 * 1024 * 1024;

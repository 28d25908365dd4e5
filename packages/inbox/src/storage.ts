// What the inbox needs of a database. Each method has a namesake in postgres/ and in sqlite/.
//
// A conversation's one `due_at` is the end of its quiet period, of its back-off or of its lease.
// Its `owner` is null while it waits in line, empty once its turn was handed back, and otherwise an
// attempt's token. An owner with no turn is an attempt that was cancelled, and is still ending.
import type { Watch } from "@unpoll-webhooks/database";
import type { MessageRow, ReceiptRow } from "./rows.ts";

/** Each call is one transaction, and settles within a few seconds. */
export interface Storage {
  /** Makes or migrates the tables, however long that takes, and then writes to them. */
  ready(): Promise<unknown>;
  close(): Promise<void>;
  /** Calls `onChange` when another process may have changed something. */
  watch(onChange: () => void): Promise<Watch>;

  addMessage(row: MessageRow): Promise<unknown>;
  addReceipt(row: ReceiptRow): Promise<unknown>;

  /** Records finished turns and claims the next, in one commit. */
  exchange(done: Completion[], claim: Claim): Promise<Exchanged>;
  /** Hands back the turns of a claim whose answer never came. */
  unclaim(claimId: string): Promise<unknown>;
  /** Gives the owners whose leases it renewed. */
  renew(holds: Hold[], leaseMs: number): Promise<string[]>;
  /** Leaves out the holds that another worker has taken. */
  look(holds: Hold[]): Promise<Sighting[]>;
  /** Whether a turn is still to start, now or later. Paused agents do not count. */
  hasWork(scope: WorkScope): Promise<boolean>;

  postpone(hold: Hold, postponement: Postponement): Promise<Standing>;
  /** Puts a turn first in line, as if this attempt had not been. */
  handBack(hold: Hold): Promise<Standing>;
  /** Puts a turn's messages back among the waiting ones, and drops its steps. */
  dissolve(hold: Hold): Promise<Standing>;
  /** A repeat of a call that has landed gives "ours" again. */
  fail(hold: Hold, failure: Failure): Promise<Standing>;

  /** Writes nothing unless the turn is still ours. */
  writeStep(hold: Hold, change: StepChange): Promise<Standing>;
  stepResult(turnId: string, name: string): Promise<string | null>;

  retry(turnId: string): Promise<boolean>;
  discard(turnId: string): Promise<boolean>;
  pause(agent: string): Promise<unknown>;
  resume(agent: string): Promise<unknown>;
  /** Erases as much as one short transaction can. */
  erase(agent: string, conversation: string | null): Promise<Erased>;
  sweep(afterTurnId: string): Promise<Swept>;

  receipt(key: string): Promise<number | null>;
  stats(agent: string | null): Promise<Counts>;
  failed(page: FailedPage): Promise<FailedRow[]>;
  inspect(agent: string, conversation: string): Promise<Inspected>;
}

/** A worker's right to change a turn. The owner is made for one attempt, so it matches no other. */
export interface Hold {
  conversation: string;
  owner: string;
}

/** What a write found of its turn. One that ends an attempt also ends a cancelled one's lease. */
export type Standing = "ours" | "cancelled" | "lost";

export interface ClaimedTurn extends Hold {
  id: string;
  agent: string;
  attempt: number;
  /** How many of its attempts ended with their lease, and no word from their worker. */
  crashes: number;
  /** How many others failed by the turn's own fault. */
  faults: number;
  /** How many messages wait behind it. */
  waiting: number;
  waitedMs: number;
  /** Its stored events, in order. */
  events: string[];
  state: string | null;
  /** Null for a turn that has never been claimed before. */
  steps: StepRow[] | null;
}

export interface StepRow {
  /** As JSON, so that a name can be any text. */
  name: string;
  isOnce: boolean;
  /** False for a `once` that started and was not heard of again. */
  isDone: boolean;
}

/** The changes to one step are made one after another, and each can be repeated. */
export interface StepChange {
  /** `start` never replaces a result, and `undo` never removes one. */
  does: "start" | "save" | "undo";
  name: string;
  isOnce: boolean;
  /** Counts an attempt's starts, so that an `undo` that lands late cannot remove a newer one. */
  start: number;
  result: string | null;
}

export interface Completion extends Hold {
  /** The state to keep, or null for none. Absent if there was none, and still is none. */
  state?: string | null | undefined;
}

export interface Claim {
  /** Unique to this call. The new turns' owners begin with it. */
  claimId: string;
  /** The most turns to claim. */
  slots: number;
  /** Conversations not to claim, since this worker still has them. */
  held: string[];
  /** Whether to look first for turns that were handed back. */
  resumes: boolean;
  /** Whether to look for turns whose lease has expired as well. */
  takesOver: boolean;
  /** Only turns with fewer crashes are claimed. */
  crashLimit: number;
  /** Whether more is likely to be due than there are slots. It only saves a look. */
  expectsBacklog: boolean;
  /** The rotation goes on with the agent after this one. */
  lastAgent: string;
  /** How far ahead to look for `nextDueMs`. */
  horizonMs: number;
  maxMessages: number;
  leaseMs: number;
}

export interface Exchanged {
  /** The owners whose turns had been cancelled before they were done. */
  cancelled: string[];
  turns: ClaimedTurn[];
  lastAgent: string;
  /** When another turn will be due, if one will and a slot is left. */
  nextDueMs: number | null;
}

export interface Sighting {
  owner: string;
  waiting: number;
  isCancelled: boolean;
}

/** `soon` leaves out back-offs, and what waits behind a running turn. */
export type WorkScope = "soon" | "ever";

export interface Postponement {
  delayMs: number;
  faults: number;
  error: string;
}

export interface Failure {
  turnId: string;
  attempts: number;
  error: string;
  /** A `once` whose start is to be forgotten, so that a retry runs it again. */
  unsureStep: string | null;
}

export interface Erased {
  wasFound: boolean;
  hasMore: boolean;
}

export interface Swept {
  hasMore: boolean;
  /** Where the next search for the steps of turns that are gone should start. */
  afterTurnId: string;
}

export interface Counts {
  waiting: number;
  running: number;
  failed: number;
  waitingMs: number;
  runningMs: number;
}

export interface FailedPage {
  agent: string | null;
  after: string | null;
  limit: number;
}

export interface FailedRow {
  id: string;
  agent: string;
  attempts: number;
  error: string;
  failedAt: number;
  events: string[];
}

export interface Inspected {
  isPaused: boolean;
  failed: number;
  /** The messages of the turns that were retried, and wait to become the current one. */
  retried: number;
  conversation: {
    isRunning: boolean;
    dueAt: number;
    waiting: number;
    turnId: string | null;
    turnSize: number;
    attempts: number;
    startedAt: number | null;
    error: string | null;
    steps: string[];
  } | null;
}

/** How long a caller waits for the database. */
export const CALL_TIMEOUT_MS = 4000;
/** The most characters of content in one write. */
export const MAX_BATCH_LENGTH: number = 4 * 1024 * 1024;
/** Few enough that a sweep or an erasure never holds up other writes for long. */
export const AT_ONCE: Record<"expired" | "conversations" | "messages" | "failedTurns", number> = {
  expired: 250,
  conversations: 100,
  messages: 1000,
  failedTurns: 100,
};

/** How many conversations that are not due the rotation reads, before it skips to the next agent. */
export const STRIDE = 100;
/** A message that Unpoll stored this long after a cancel is kept, in case the cancel's timestamp is wrong. */
export const CANCEL_REACH_MS = 60_000;

export const FORMAT_VERSION = 1;
export const UNKNOWN_FORMAT =
  "The inbox's tables are in a format that this release does not know. Upgrade unpoll-webhooks.";
export const PARTLY_GONE =
  "Some of the inbox's tables are gone. Restore them, or drop every unpoll_inbox_ table to start anew.";

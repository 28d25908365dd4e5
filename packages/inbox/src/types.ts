import type {
  ListedStatus,
  MessageReceivedEvent,
  UnpollError,
  UnpollEvent,
} from "@unpoll-webhooks/core";

export interface InboxOptions {
  /** How long a sender must be quiet before a turn starts. 1 by default; 0 starts it at once. */
  quietSeconds?: number | undefined;
  /** How long a message waits for that quiet at most. 5 by default. */
  maxWaitSeconds?: number | undefined;
  /** How long handled ids and receipts are kept. 7 days by default. */
  retentionSeconds?: number | undefined;
  /** Keeps apart inboxes that share a database. Passing `undefined` throws. */
  namespace?: string;
}

/** Keeps events, and hands each conversation's messages to a worker in ordered turns. */
export interface Inbox {
  /** Resolves once a message or a listed receipt is on disk. Other events are ignored. */
  add(this: void, event: UnpollEvent): Promise<void>;
  /** Starts a worker, which keeps the process alive until it is stopped. */
  work(this: void, handler: TurnHandler, options?: WorkerOptions): InboxWorker;
  /** How far a message that the agent sent has got. It never goes back. */
  receipt(this: void, agentId: string, messageId: string): Promise<ListedStatus | undefined>;
  stats(this: void): Promise<InboxStats>;
  /** The turns that have run out of attempts, oldest first. 100 by default. */
  failed(this: void, options?: { limit?: number | undefined }): Promise<FailedTurn[]>;
  /** Gives a failed turn fresh attempts, as its conversation's next. False if there is none. */
  retry(this: void, turnId: string): Promise<boolean>;
  /** Erases a failed turn. False if there is none. */
  discard(this: void, turnId: string): Promise<boolean>;
}

export interface InboxStats {
  /** Messages that are in no running or failed turn. */
  waiting: number;
  /** Turns. */
  running: number;
  /** Turns. */
  failed: number;
  /** 0 when no message is waiting. */
  oldestWaitingSeconds: number;
}

/** Some messages from one sender to one agent. */
export interface TurnContent {
  /** The same in every attempt, so it can key the reply. */
  id: string;
  agentId: string;
  /** The sender, to reply to. */
  from: string;
  /** Oldest first. */
  messages: [MessageReceivedEvent, ...MessageReceivedEvent[]];
}

export interface Turn extends TurnContent {
  /** Counts from 1. */
  attempt: number;
  /** Aborts on a time-out, a lost lease, an interruption, or a `stop` that has run out of time. */
  signal: AbortSignal;
}

export interface FailedTurn extends TurnContent {
  attempts: number;
  failedAt: Date;
  /** One line, as safe as the default log. */
  error: string;
}

/** The turn is done once this returns or resolves, and the attempt has failed if it throws. */
export type TurnHandler = (turn: Turn) => unknown;

export interface WorkerOptions {
  /** How many turns run at once in this worker. 16 by default. */
  concurrency?: number | undefined;
  /** The most messages in one turn. 20 by default; 1 turns merging off. */
  maxMessages?: number | undefined;
  /** 8 by default. A crash counts as an attempt. */
  maxAttempts?: number | undefined;
  /**
   * The pause after a first failure, which doubles with each further one. 1 by default. A function
   * gets what was thrown, and gives that attempt's exact pause. `false` gives up on the turn.
   */
  retryDelaySeconds?:
    | number
    | false
    | ((error: unknown, attempt: number) => number | false)
    | undefined;
  /** After this, `signal` aborts and the attempt has failed. 15 minutes by default. */
  timeoutSeconds?: number | undefined;
  /** How long a crashed worker keeps its turns from running elsewhere. 15 by default. */
  leaseSeconds?: number | undefined;
  /** Whether a new message aborts `signal`. If the handler then throws, the next turn has all. */
  interrupt?: boolean | undefined;
  /** Hears of every failure. By default they are logged. */
  onError?: ((error: UnpollError, info: TurnErrorInfo) => unknown) | undefined;
  /** Hears how each attempt ended, once: for metrics. */
  onOutcome?: ((outcome: TurnOutcome) => unknown) | undefined;
}

export interface TurnErrorInfo {
  /** Absent when the trouble is the database's. It holds message content: do not log it whole. */
  turn?: Turn;
  /** False once the turn is kept as failed. */
  willRetry: boolean;
}

export interface TurnOutcome {
  outcome: "handled" | "failed" | "interrupted";
  turnId: string;
  agentId: string;
  messageCount: number;
  attempt: number;
  /** From the arrival of the turn's first message to the start of this attempt. */
  waitedMs: number;
  durationMs: number;
}

export interface InboxWorker {
  /**
   * Takes no new turn, and resolves when the running ones are done and recorded. At the time-out it
   * aborts their signals, and a turn that then throws is handed back without using an attempt.
   */
  stop(this: void, options?: { timeoutSeconds?: number | undefined }): Promise<void>;
  /** Resolves when no message is waiting and this worker runs nothing, or it has stopped. */
  idle(this: void): Promise<void>;
}

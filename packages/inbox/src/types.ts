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
  /** How long a conversation's state is kept after its last turn. For ever by default. */
  stateSeconds?: number | undefined;
  /** Marks a message, such as "/stop", that ends and erases what its sender wrote before it. */
  isCancel?: ((event: MessageReceivedEvent) => boolean) | undefined;
  /** Keeps apart inboxes that share a database. Passing `undefined` throws. */
  namespace?: string;
}

export interface PostgresInboxOptions extends InboxOptions {
  /** By default, wherever the `search_path` finds the tables. New ones go in `unpoll`, not `public`. */
  schema?: string | undefined;
}

/** Keeps events, and hands each conversation's messages to a worker in ordered turns. */
export interface Inbox {
  /** Resolves once a message or a listed receipt is on disk. Other events are ignored. */
  add(this: void, event: UnpollEvent): Promise<void>;
  /**
   * Starts a worker, which keeps the process alive until it is stopped.
   *
   * @example
   * inbox.work(async ({ from, messages, step, once, signal }) => {
   *   const answer = await step("answer", () => askModel(messages, { signal }));
   *   await once("reply", () => send(from, answer));
   * });
   */
  work<State = unknown>(
    this: void,
    handler: TurnHandler<State>,
    options?: WorkerOptions,
  ): InboxWorker;
  /**
   * For function hosts: works until nothing is due or in its quiet period.
   *
   * @example
   * after(() => inbox.workOff(answerTurn, { timeoutSeconds: 280 }));
   */
  workOff<State = unknown>(
    this: void,
    handler: TurnHandler<State>,
    options: WorkOffOptions,
  ): Promise<void>;
  /** Creates or migrates the tables, and proves that it can write. For start-up and readiness checks. */
  ready(this: void): Promise<void>;
  /** Stops the workers as `stop` does, then closes what it opened. Never a client that it was given. */
  close(this: void, options?: StopOptions): Promise<void>;
  /** How far a message that the agent sent has got. It never goes back. */
  receipt(this: void, agentId: string, messageId: string): Promise<ListedStatus | undefined>;
  stats(this: void, options?: { agentId?: string | undefined }): Promise<InboxStats>;
  /** The turns that have run out of attempts, oldest first. */
  failed(this: void, options?: FailedOptions): Promise<FailedTurn[]>;
  /** Gives a failed turn fresh attempts, as its conversation's next. False if there is none. */
  retry(this: void, turnId: string): Promise<boolean>;
  /** Erases a failed turn. False if there is none. */
  discard(this: void, turnId: string): Promise<boolean>;
  /** Keeps an agent's messages, and starts none of its turns until `resume`. It lasts through restarts. */
  pause(this: void, agentId: string): Promise<void>;
  resume(this: void, agentId: string): Promise<void>;
  /**
   * Removes a person's messages, failed turns, steps and state, or with no `from`, a whole agent's.
   * False if there was nothing.
   */
  erase(this: void, whose: { agentId: string; from?: string }): Promise<boolean>;
  /** Says why a person has had no reply. It gives no content. */
  inspect(this: void, person: { agentId: string; from: string }): Promise<Inspection>;
}

export interface InboxStats {
  /** Messages that are in no running or failed turn. */
  waiting: number;
  /** Turns. */
  running: number;
  /** Turns. */
  failed: number;
  /** 0 when no message is waiting. Paused agents do not count. */
  oldestWaitingSeconds: number;
  /** How long the oldest running attempt has run. */
  oldestRunningSeconds: number;
}

export interface FailedOptions {
  agentId?: string | undefined;
  /** The last turn of the page before. If that turn is gone, the list starts again. */
  after?: string | undefined;
  /** 100 by default. */
  limit?: number | undefined;
}

export interface Inspection {
  status: "idle" | "waiting" | "running" | "retrying" | "paused";
  /** Messages that are in no running or failed turn. */
  waiting: number;
  /** The turn that is running, or is between attempts. */
  turn?: {
    id: string;
    /** The running attempt, or else the last one. 0 before the first. */
    attempt: number;
    /** When that attempt started. */
    startedAt?: Date;
    /** Why an attempt last failed, as safe as the default log. */
    error?: string;
    /** The names of its saved steps, and of any `once` that has started. */
    steps: string[];
  };
  /** Turns. */
  failed: number;
  /** The earliest that the next attempt can start. */
  dueAt?: Date;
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

export interface Turn<State = unknown> extends TurnContent {
  /** Counts from 1. */
  attempt: number;
  /** Aborts on a time-out, a lost lease, an interruption, a cancel, or a `stop` that has run out of time. */
  signal: AbortSignal;
  /** The conversation's own plain data, `undefined` at first. */
  state: State | undefined;
  /** Replaces the state in the commit that completes the turn. `undefined` removes it. */
  setState(this: void, state: State | undefined): void;
  /**
   * For work that is costly to repeat. Its result is saved, and later attempts get that instead.
   *
   * @example
   * const answer = await step("answer", () => askModel(messages, { signal }));
   */
  step<Result>(this: void, name: string, work: () => Result): Promise<Awaited<Result>>;
  /**
   * For work that is harmful to repeat. As `step`, but its start is recorded before it runs.
   *
   * @example
   * await once("book", () => book(table), { ifUnsure: () => findBooking(table) });
   */
  once<Result>(
    this: void,
    name: string,
    work: () => Result,
    options?: OnceOptions<Awaited<Result>>,
  ): Promise<Awaited<Result>>;
}

export interface OnceOptions<Result> {
  /** Runs in the work's place if an earlier attempt died inside it. Without this, the turn fails. */
  ifUnsure?: (() => Result | PromiseLike<Result>) | undefined;
}

export interface FailedTurn extends Omit<TurnContent, "messages"> {
  /** Oldest first. A message whose row has been damaged is left out. */
  messages: MessageReceivedEvent[];
  attempts: number;
  failedAt: Date;
  /** One line, as safe as the default log. */
  error: string;
}

/** The turn is done once this returns or resolves, and the attempt has failed if it throws. */
export type TurnHandler<State = unknown> = (turn: Turn<State>) => unknown;

export interface WorkerOptions {
  /** How many turns run at once in this worker. 16 by default. */
  concurrency?: number | undefined;
  /** The most messages in one turn. 20 by default; 1 turns merging off. */
  maxMessages?: number | undefined;
  /**
   * By default a turn is tried 20 times in about an hour, or 8 times if the fault is plainly its
   * own. With `retryDelaySeconds` set, 8. It may be `Infinity`. A crash counts as an attempt.
   */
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

export interface WorkOffOptions extends WorkerOptions {
  /** How long the call may take. No turn starts near its end, and one that still runs is handed back. */
  timeoutSeconds: number;
}

export interface StopOptions {
  /** When to abort the running turns. The call then resolves within 2 seconds. */
  timeoutSeconds?: number | undefined;
}

export interface TurnErrorInfo {
  /** Absent when the trouble is the database's. It holds message content: do not log it whole. */
  turn?: Turn;
  /** False once the turn is kept as failed. */
  willRetry: boolean;
}

export interface TurnOutcome {
  outcome: "handled" | "failed" | "interrupted" | "cancelled";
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
  stop(this: void, options?: StopOptions): Promise<void>;
  /** Resolves when no message is waiting and this worker runs nothing, or it has stopped. */
  idle(this: void): Promise<void>;
}

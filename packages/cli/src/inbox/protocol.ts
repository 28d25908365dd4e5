import type { Inbox } from "@unpoll-webhooks/inbox";

export const METHODS = [
  "stats",
  "failed",
  "retry",
  "discard",
  "pause",
  "resume",
  "inspect",
  "erase",
] as const;

export type Method = (typeof METHODS)[number];

/** What the command needs of an inbox. */
export type ManagedInbox = Pick<Inbox, Method>;
export type InboxStats = Awaited<ReturnType<Inbox["stats"]>>;
export type Inspection = Awaited<ReturnType<Inbox["inspect"]>>;

/** The way to an inbox, in this process or another. What fails rejects with a `CommandError`. */
export interface Link {
  open(): Promise<unknown>;
  call(method: Method, argument: unknown): Promise<unknown>;
  close(): Promise<unknown>;
}

/** How long `close` waits for a connection or a process that may never end. */
export const CLOSE_GRACE_MS = 1000;

/** From the command to the process that has the user's module. */
export type Call = { load: string } | { method: Method; argument: unknown };

export type Result = { value: unknown } | { problem: string; exitCode: 1 | 2 };

/** Wrapped, because the user's module may send messages of its own, as for a process manager. */
export interface Envelope {
  unpollCall?: Call;
  unpollResult?: Result;
  /** Pairs a result with its call. A crash has none, and ends them all. */
  callId?: number | undefined;
}

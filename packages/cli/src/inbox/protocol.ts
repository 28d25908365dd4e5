import type { Inbox } from "@unpoll-webhooks/inbox";

/** What the command needs of the user's inbox. */
export type ManagedInbox = Pick<Inbox, "stats" | "failed" | "retry" | "discard">;

/** From the command to the process that has the user's module. One is open at a time. */
export type Call = { load: string } | { method: keyof ManagedInbox; argument?: unknown };

export type Result = { value: unknown } | { problem: string; exitCode: 1 | 2 };

/** Wrapped, because the user's module may send messages of its own, as for a process manager. */
export interface Envelope {
  unpollCall?: Call;
  unpollResult?: Result;
}

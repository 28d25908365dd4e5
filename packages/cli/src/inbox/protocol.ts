import type { MessageReceivedEvent } from "@unpoll-webhooks/core";

export interface Stats {
  waiting: number;
  running: number;
  failed: number;
  oldestWaitingSeconds: number;
}

export interface FailedTurn {
  id: string;
  agentId: string;
  from: string;
  messages: readonly MessageReceivedEvent[];
  attempts: number;
  failedAt: Date;
  error: string;
}

/** What the command needs of the user's inbox. */
export interface ManagedInbox {
  stats(): Promise<Stats>;
  failed(options?: { limit?: number }): Promise<readonly FailedTurn[]>;
  retry(turnId: string): Promise<boolean>;
  discard(turnId: string): Promise<boolean>;
}

/** From the command to the process that has the user's module. One is open at a time. */
export type Call = { load: string } | { method: keyof ManagedInbox; argument?: unknown };

export type Result = { value: unknown } | { problem: string; exitCode: 1 | 2 };

/** Wrapped, because the user's module may send messages of its own, as for a process manager. */
export interface Envelope {
  unpollCall?: Call;
  unpollResult?: Result;
}

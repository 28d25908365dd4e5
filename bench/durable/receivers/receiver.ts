import { setTimeout as sleep } from "node:timers/promises";
import type { DedupeStore, MessageReceivedEvent, UnpollEvent } from "unpoll-webhooks";

export interface Settings {
  address: string;
  /** How many handlers may run at once. */
  concurrency: number;
  /** For the inbox: false leaves the turns to other processes. */
  works?: boolean;
  /** For the inbox: whether a turn may have several messages. */
  merges?: boolean;
  /** For the inbox and the stores: whether they get a client in place of the address. */
  sharesClient?: boolean;
  /** With a client: the folder of an earlier release to use. */
  release?: string;
  /** For the peers: whether requests that arrive together share one insert. */
  batchesInserts?: boolean;
}

/** The user's code. */
export type Handle = (...events: UnpollEvent[]) => Promise<void>;

/** What goes behind the verification, which is the same for all. */
export interface Receiver {
  options: {
    onEvent(event: UnpollEvent): unknown;
    dedupe?: false | { store: DedupeStore };
  };
  /** Resolves once the database says that all is handled. Absent if the answer waits for that. */
  recorded?(): Promise<void>;
}

export type StartReceiver = (settings: Settings, handle: Handle) => Receiver | Promise<Receiver>;

export const senderOf = (event: UnpollEvent): string =>
  `${event.agent_id}:${(event as MessageReceivedEvent).data.from}`;

export async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await isDone())) await sleep(2);
}

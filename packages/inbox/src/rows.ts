// Events as the tables hold them. The keys are a stored format.
import { hash } from "node:crypto";
import {
  type ListedStatus,
  type MessageReceivedEvent,
  occurredAt,
  storedAt,
} from "@unpoll-webhooks/core";
import type { FailedTurn } from "./types.ts";

export type MessageRow = {
  key: string;
  conversation: string;
  agent: string;
  // The order of `byOccurrence`.
  occurredAt: number;
  storedAt: number;
  storedFraction: number;
  /** Orders the messages that one process adds in the same instant. */
  position: number;
  /** JSON, which has no raw NUL or lone surrogate for a database to refuse. */
  event: string;
  isCancel: boolean;
};

export type ReceiptRow = { key: string; progress: number };

/** A receipt's progress is its status's place here. */
export const PROGRESS: readonly ListedStatus[] = ["delivered", "read"];

let added = 0;

export function messageRow(
  namespace: string,
  event: MessageReceivedEvent,
  isCancel: boolean,
): MessageRow {
  const agentId = event.agent_id.toLowerCase();
  const [second, fraction] = storedAt(event);
  return {
    key: `${namespace}:${agentId}:${event.id.toLowerCase()}`,
    conversation: hashedKey(namespace, agentId, event.data.from),
    agent: agentId,
    occurredAt: occurredAt(event).getTime() || 0,
    storedAt: second,
    storedFraction: fraction,
    position: added++,
    event: JSON.stringify(event),
    isCancel,
  };
}

/** Hashed, because a sender or a message id may be any text of any length, and names a person. */
export function hashedKey(namespace: string, agentId: string, id: string): string {
  const parts = JSON.stringify([namespace, agentId.toLowerCase(), id]);
  return hash("sha256", parts, "base64url").slice(0, 22);
}

/** Leaves out any event that has been damaged since it was stored. */
export function turnContent(
  id: string,
  agent: string,
  events: string[],
): Pick<FailedTurn, "id" | "agentId" | "from" | "messages"> {
  const messages = events.map(parsed).filter((message) => message !== undefined);
  const [first] = messages;
  return { id, agentId: first?.agent_id ?? agent, from: first?.data.from ?? "", messages };
}

function parsed(event: string): MessageReceivedEvent | undefined {
  try {
    const message: MessageReceivedEvent = JSON.parse(event);
    return typeof message.data.from === "string" ? message : undefined;
  } catch {
    return undefined;
  }
}

// Events as the tables hold them. The keys are a stored format.
import { createHash } from "node:crypto";
import {
  type ListedStatus,
  type MessageReceivedEvent,
  occurredAt,
  storedAt,
} from "@unpoll-webhooks/core";
import type { TurnContent } from "./types.ts";

export type MessageRow = {
  key: string;
  conversation: string;
  // The order of `byOccurrence`.
  occurredAt: number;
  storedAt: number;
  storedFraction: number;
  /** Orders the messages that one process adds in the same instant. */
  position: number;
  /** JSON, which has no raw NUL or lone surrogate for a database to refuse. */
  event: string;
};

export type ReceiptRow = { key: string; progress: number };

/** A receipt's progress is its status's place here. */
export const PROGRESS: readonly ListedStatus[] = ["delivered", "read"];

let added = 0;

export function messageRow(namespace: string, event: MessageReceivedEvent): MessageRow {
  const agentId = event.agent_id.toLowerCase();
  const [second, fraction] = storedAt(event);
  return {
    key: `${namespace}:${agentId}:${event.id.toLowerCase()}`,
    conversation: hashedKey(namespace, agentId, event.data.from),
    occurredAt: occurredAt(event).getTime() || 0,
    storedAt: second,
    storedFraction: fraction,
    position: added++,
    event: JSON.stringify(event),
  };
}

/** Hashed, because a sender or a message id may be any text of any length, and names a person. */
export function hashedKey(namespace: string, agentId: string, id: string): string {
  const parts = JSON.stringify([namespace, agentId.toLowerCase(), id]);
  return createHash("sha256").update(parts).digest("base64url").slice(0, 22);
}

/** `events` is the turn's stored events, in order, joined by commas. */
export function turnContent(id: string, events: string): TurnContent {
  const messages: TurnContent["messages"] = JSON.parse(`[${events}]`);
  const [{ agent_id: agentId, data }] = messages;
  return { id, agentId, from: data.from, messages };
}

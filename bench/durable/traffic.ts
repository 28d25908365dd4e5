import type { MessageReceivedEvent } from "unpoll-webhooks";
import { events } from "unpoll-webhooks/testing";
import { TEXTS } from "../deliveries.ts";

export interface Traffic {
  /** Messages in one round. */
  count: number;
  connections?: number;
  pauseMs?: number;
  senders?: number;
  agents?: number;
  firstAgent?: number;
  text?: string;
}

export const agentId = (index: number): string =>
  `01990000-0000-7000-8000-${String(index).padStart(12, "0")}`;

/** New messages, from each sender and to each agent in rotation. */
export function messagesOf(traffic: Traffic): MessageReceivedEvent[] {
  const { count, senders = 500, agents = 1, firstAgent = 0, text = TEXTS["400 B"] } = traffic;
  return Array.from({ length: count }, (_unused, index) =>
    events.text(text, {
      agent_id: agentId(firstAgent + (index % agents)),
      data: { from: `user:${1e13 + (index % senders)}` },
    }),
  );
}

import type { UnpollEvent } from "@unpoll-webhooks/core";
import { events } from "@unpoll-webhooks/testing";

type Builder = (text: string | undefined) => UnpollEvent;

export interface Address {
  from?: string | undefined;
  "agent-id"?: string | undefined;
}

export const KINDS: Record<string, Builder> = {
  text: (text) => events.text(text),
  quote: (text) => events.quote(text),
  reaction: (emoji) => events.reaction(emoji),
  image: (caption) => events.image({ data: { image: { caption } } }),
  video: (caption) => events.video({ data: { video: { caption } } }),
  document: (caption) => events.document({ data: { document: { caption } } }),
  audio: () => events.audio(),
  sticker: () => events.sticker(),
  "reaction-removed": () => events.reactionRemoved(),
  delivered: () => events.delivered(),
  read: () => events.read(),
  "unlisted-message": () => events.unlisted("message", "location"),
  "unlisted-status": () => events.unlisted("status", "played"),
  "unlisted-event": () => events.unlisted("event", "agent.updated"),
};

export function builderOf(kind: string): Builder | undefined {
  return Object.hasOwn(KINDS, kind) ? KINDS[kind] : undefined;
}

export function takesText(build: Builder): boolean {
  return build.length > 0;
}

export function addressed(event: UnpollEvent, { from, "agent-id": agentId }: Address): UnpollEvent {
  if (agentId) event.agent_id = agentId;
  if (from && event.type === "message.received") event.data.from = from;
  if (from && event.type === "message.status") event.data.recipient_id = from;
  return event;
}

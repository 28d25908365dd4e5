import type {
  AudioMedia,
  DocumentMedia,
  ListedMessage,
  ListedStatus,
  MediaMessage,
  StickerMedia,
  UnpollEvent,
} from "./types.ts";
import { isListedStatus, MESSAGE_TYPES } from "./validate.ts";

/** A listed message type or status, or `unlisted`. */
export type EventKind = ListedMessage["type"] | ListedStatus | "unlisted";

/** The metadata of any kind of file. */
export type AnyMedia = DocumentMedia & AudioMedia & StickerMedia;

/** What can be logged about an event. It holds nothing that a person wrote or is known by. */
export interface EventDescription {
  eventId: string;
  agentId: string;
  kind: EventKind;
  /** When Unpoll stored the event. Absent if it is not an RFC 3339 time. */
  createdAt: string | undefined;
  /** When it happened, in ISO 8601. Absent if the event has no readable time. */
  occurredAt: string | undefined;
}

const MEDIA_TYPES: Record<MediaMessage["type"], true> = {
  image: true,
  audio: true,
  video: true,
  document: true,
  sticker: true,
};
const UNIX_SECONDS = /^\d{1,12}$/;
const RFC_3339 = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:\d\d)$/i;

export function kindOf({ type, data }: UnpollEvent): EventKind {
  if (type === "message.received" && MESSAGE_TYPES.includes(data.type)) {
    return data.type as EventKind;
  }
  if (type === "message.status" && isListedStatus(data.status)) return data.status;
  return "unlisted";
}

/**
 * The file in an image, audio, video, document or sticker message.
 *
 * @example
 * const file = mediaOf(event);
 * if (file) await download(file.id);
 */
export function mediaOf({ type, data }: UnpollEvent): AnyMedia | undefined {
  if (type !== "message.received" || !Object.hasOwn(MEDIA_TYPES, data.type)) return undefined;
  return Reflect.get(data, data.type) as AnyMedia;
}

/**
 * When the event happened, by WhatsApp's clock; for an event with no such time, `created_at`.
 *
 * @example
 * const ageMs = Date.now() - occurredAt(event).getTime();
 */
export function occurredAt(event: UnpollEvent): Date {
  const { timestamp } = event.data;
  const readable = typeof timestamp === "string" && UNIX_SECONDS.test(timestamp);
  return new Date(readable ? Number(timestamp) * 1000 : event.created_at);
}

/**
 * Sorts events oldest first. Those of the same second go by `created_at`, at full precision.
 *
 * @example
 * const oldestFirst = events.toSorted(byOccurrence);
 */
export function byOccurrence(a: UnpollEvent, b: UnpollEvent): number {
  const gap = occurredAt(a).getTime() - occurredAt(b).getTime();
  if (gap) return gap;
  const [secondA, fractionA] = storedAt(a);
  const [secondB, fractionB] = storedAt(b);
  return secondA - secondB || fractionA - fractionB;
}

/** `created_at` in two parts, because a Date would round it to milliseconds. */
export function storedAt(event: UnpollEvent): [secondInMs: number, fraction: number] {
  const [, second, fraction, zone] = RFC_3339.exec(event.created_at) ?? [];
  return [Date.parse(`${second}${zone}`) || 0, Number(fraction ?? 0)];
}

/**
 * The ids, kind and times of an event: safe to log.
 *
 * @example
 * log.info(describeEvent(event), "received");
 */
export function describeEvent(event: UnpollEvent): EventDescription {
  return {
    eventId: event.id,
    agentId: event.agent_id,
    kind: kindOf(event),
    createdAt: RFC_3339.test(event.created_at) ? event.created_at : undefined,
    occurredAt: occurredAt(event).toJSON() ?? undefined,
  };
}

import { createHash, randomBytes, randomInt, randomUUID } from "node:crypto";
import {
  type Attempt,
  type EventsByRoute,
  isRecord,
  type Media,
  type MessageReceivedEvent,
  type MessageStatusEvent,
  misuse,
  type Unlisted,
  type UnlistedEvent,
  type UnlistedMessage,
  VERSION,
} from "@unpoll-webhooks/core";

/** Fields to set on a built event, at any depth. `undefined` removes one. */
export type Overrides<Value> = {
  [Field in keyof Value]?:
    | (NonNullable<Value[Field]> extends object
        ? Overrides<NonNullable<Value[Field]>>
        : Value[Field])
    | undefined;
};

type Builder<Event> = (overrides?: Overrides<Event>) => Event;
type BuilderOf<Event> = (text?: string, overrides?: Overrides<Event>) => Event;

/** The places where a value that this release does not list can arrive. */
export interface UnlistedEvents {
  message: MessageReceivedEvent<UnlistedMessage>;
  status: MessageStatusEvent<Unlisted>;
  event: UnlistedEvent;
}

export interface EventBuilders {
  text: BuilderOf<EventsByRoute["text"]>;
  /** A text that quotes one of the agent's messages. */
  quote: BuilderOf<EventsByRoute["text"]>;
  image: Builder<EventsByRoute["image"]>;
  audio: Builder<EventsByRoute["audio"]>;
  video: Builder<EventsByRoute["video"]>;
  document: Builder<EventsByRoute["document"]>;
  sticker: Builder<EventsByRoute["sticker"]>;
  /** Takes the emoji. */
  reaction: BuilderOf<EventsByRoute["reaction"]>;
  reactionRemoved: Builder<EventsByRoute["reaction"]>;
  delivered: Builder<EventsByRoute["delivered"]>;
  read: Builder<EventsByRoute["read"]>;
  /** As in `unlisted("message", "location")`, `unlisted("status", "played")` or `unlisted("event", "agent.paused")`. */
  unlisted<Place extends keyof UnlistedEvents>(
    place: Place,
    name: string,
    overrides?: Overrides<UnlistedEvents[Place]>,
  ): UnlistedEvents[Place];
}

/** The `agent_id` of every built event, unless overridden. */
export const TEST_AGENT_ID = "01990000-0000-7000-8000-00000000a6e7";
export const TEST_USER = "user:10000000000001";

/**
 * Builders of realistic events. Each call gives fresh ids and the current time.
 *
 * @example
 * const event = events.text("Hello", { data: { from: "user:7" } });
 */
export const events: EventBuilders = {
  text: (body = "Hello", overrides) => message("text", { text: { body } }, overrides),
  quote: (body = "About this", overrides) =>
    message(
      "text",
      { text: { body }, context: { id: wamid(), from: "agent:10000000000002" } },
      overrides,
    ),
  image: (overrides) =>
    message("image", { image: { ...file("image/jpeg"), caption: "A photo" } }, overrides),
  audio: (overrides) =>
    message("audio", { audio: { ...file("audio/ogg; codecs=opus"), voice: true } }, overrides),
  video: (overrides) =>
    message("video", { video: { ...file("video/mp4"), caption: "A clip" } }, overrides),
  document: (overrides) =>
    message(
      "document",
      { document: { ...file("application/pdf"), filename: "invoice.pdf" } },
      overrides,
    ),
  sticker: (overrides) =>
    message("sticker", { sticker: { ...file("image/webp"), animated: false } }, overrides),
  reaction: (emoji = "👍", overrides) =>
    message("reaction", { reaction: { message_id: wamid(), emoji } }, overrides),
  reactionRemoved: (overrides) => events.reaction("", overrides),
  delivered: (overrides) => receipt("delivered", overrides),
  read: (overrides) => receipt("read", overrides),
  unlisted(place, name, overrides) {
    if (place === "message") return message(name, { [name]: {} }, overrides);
    if (place === "status") return receipt(name, overrides);
    if (place === "event") return envelope(name, {}, overrides);
    throw misuse('events.unlisted takes "message", "status" or "event", and then a name.');
  },
};

/**
 * The second argument of `onEvent`, for calling a handler directly.
 *
 * @example
 * await onEvent(events.text("Hello"), buildAttempt());
 */
export function buildAttempt<Request = undefined, Context = undefined>(
  overrides: Partial<Attempt<Request, Context>> = {},
): Attempt<Request, Context> {
  return {
    signedAt: new Date(unixSeconds() * 1000),
    unverifiedDeliveryId: randomUUID(),
    request: undefined as Request,
    context: undefined as Context,
    signal: new AbortController().signal,
    ...overrides,
  };
}

export function unixSeconds(): number {
  return Math.floor(Date.now() / 1000);
}

function message<Event>(type: string, content: object, overrides: unknown): Event {
  const data = { ...content, from: TEST_USER, id: wamid(), timestamp: String(unixSeconds()), type };
  return envelope("message.received", data, overrides);
}

function receipt<Event>(status: string, overrides: unknown): Event {
  const data = { id: wamid(), status, recipient_id: TEST_USER, timestamp: String(unixSeconds()) };
  return envelope("message.status", data, overrides);
}

function envelope<Event>(type: string, data: object, overrides: unknown = {}): Event {
  if (!isRecord(overrides)) throw misuse("an event's overrides must be an object.");
  const event = {
    id: randomUUID(),
    version: VERSION,
    type,
    agent_id: TEST_AGENT_ID,
    created_at: createdAt(),
    data,
  };
  return merge(event, overrides) as Event;
}

function merge(base: unknown, overrides: unknown): unknown {
  if (!isRecord(base) || !isRecord(overrides)) return overrides;
  const merged = Object.entries(overrides).map(([name, value]) => [name, merge(base[name], value)]);
  const fields = new Map([...Object.entries(base), ...(merged as [string, unknown][])]);
  return Object.fromEntries([...fields].filter(([, value]) => value !== undefined));
}

let lastMs = 0;
let microseconds = 0;

/** Counts microseconds within a millisecond, so that events sort in the order they were built. */
function createdAt(): string {
  const ms = Date.now();
  microseconds = ms === lastMs ? Math.min(microseconds + 1, 999) : 0;
  lastMs = ms;
  return new Date(ms).toISOString().replace("Z", `${String(microseconds).padStart(3, "0")}Z`);
}

export function wamid(): string {
  return `wamid.${randomBytes(41).toString("base64")}`;
}

function file(mimeType: string): Media {
  const id = String(randomInt(1e14, 2e14));
  return { id, mime_type: mimeType, sha256: createHash("sha256").update(id).digest("base64") };
}

import { UnpollError } from "../errors.ts";
import { isRecord } from "../values.ts";
import {
  boolean,
  type Check,
  object,
  optional,
  record,
  type Shape,
  string,
  uuid,
} from "./checks.ts";
import type {
  CaptionedMedia,
  Envelope,
  ListedMessage,
  Media,
  MessageBase,
  Quote,
  Receipt,
  UnpollEvent,
} from "./types.ts";

export const VERSION: UnpollEvent["version"] = "2026-10-01";

type Content<Type> = Omit<Extract<ListedMessage, { type: Type }>, keyof MessageBase<Type>>;

const media: Shape<Media> = { id: string, mime_type: optional(string), sha256: optional(string) };
const captioned: Shape<CaptionedMedia> = { ...media, caption: optional(string) };

const contentChecks: { [Type in ListedMessage["type"]]: Check<Content<Type>> } = {
  text: object({ text: object({ body: string }) }),
  image: object({ image: object(captioned) }),
  audio: object({ audio: object({ ...media, voice: optional(boolean) }) }),
  video: object({ video: object(captioned) }),
  document: object({ document: object({ ...captioned, filename: optional(string) }) }),
  sticker: object({ sticker: object({ ...media, animated: optional(boolean) }) }),
  reaction: object({ reaction: object({ message_id: string, emoji: optional(string) }) }),
};

// A Map, because `type` is the sender's text and may be "constructor".
const contentByType = new Map(Object.entries(contentChecks));

export const MESSAGE_TYPES: readonly string[] = [...contentByType.keys()];

const envelope = object<
  Omit<Envelope<string, Record<string, unknown>>, "version"> & { version: string }
>({
  version: string,
  id: uuid,
  type: string,
  agent_id: uuid,
  created_at: string,
  data: record,
});

const message = object<MessageBase<string>>({
  from: string,
  id: string,
  timestamp: string,
  type: string,
  context: optional(object<Quote>({ id: optional(string), from: optional(string) })),
});

const receipt = object<Receipt<string>>({
  id: string,
  status: string,
  recipient_id: string,
  timestamp: string,
});

/** Refuses only what would make the event's types untrue. The value itself is not changed. */
export function validateEvent(value: unknown): UnpollEvent | UnpollError {
  // Before the envelope, whose shape another version may change.
  if (isRecord(value) && typeof value.version === "string" && value.version !== VERSION) {
    return new UnpollError("unsupported_version");
  }
  const event = value as UnpollEvent;
  const fault = envelope(event) ?? dataFault(event);
  if (fault === undefined) return event;
  return new UnpollError("invalid_event", {
    message: `event${fault}. If Unpoll sent this event, upgrade unpoll-webhooks and redeliver it.`,
  });
}

function dataFault({ type, data }: UnpollEvent): string | undefined {
  let fault: string | undefined;
  if (type === "message.received") fault = message(data) ?? contentByType.get(data.type)?.(data);
  if (type === "message.status") fault = receipt(data);
  return fault && `.data${fault}`;
}

import { UnpollError } from "../errors.ts";
import { boolean, type Fields, object, optional, string, uuid } from "./checks.ts";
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

/**
 * What a check returns only so that the compiler can see it cover every field of `Value`.
 * The event that users get is the parsed one, with any fields that we do not know.
 */
type Checked<Value> = { [Field in keyof Required<Value>]: CheckedField<Value[Field]> };
type CheckedField<Value> = Value extends object ? Checked<Value> : Value;

/** Refuses only what would make the event's types untrue. The value itself is not changed. */
export function validateEvent(value: unknown): UnpollEvent | UnpollError {
  try {
    const { type, data } = envelope(object(value, "event"));
    if (type === "message.received") content(message(data).type, data);
    if (type === "message.status") receipt(data);
    return value as UnpollEvent;
  } catch (error) {
    return error as UnpollError;
  }
}

function envelope(event: Fields): Checked<Envelope<string, Fields>> {
  // First, because another version may change the rest.
  const version = string(event.version, "event.version");
  if (version !== VERSION) throw new UnpollError("unsupported_version");
  return {
    version,
    id: uuid(event.id, "event.id"),
    type: string(event.type, "event.type"),
    agent_id: uuid(event.agent_id, "event.agent_id"),
    created_at: string(event.created_at, "event.created_at"),
    data: object(event.data, "event.data"),
  };
}

function receipt(data: Fields): Checked<Receipt<string>> {
  return {
    id: string(data.id, "event.data.id"),
    status: string(data.status, "event.data.status"),
    recipient_id: string(data.recipient_id, "event.data.recipient_id"),
    timestamp: string(data.timestamp, "event.data.timestamp"),
  };
}

function message(data: Fields): Checked<MessageBase<string>> {
  return {
    from: string(data.from, "event.data.from"),
    id: string(data.id, "event.data.id"),
    timestamp: string(data.timestamp, "event.data.timestamp"),
    type: string(data.type, "event.data.type"),
    context: optional(quote, data.context, "event.data.context"),
  };
}

function quote(value: unknown, path: string): Checked<Quote> {
  const { id, from } = object(value, path);
  return { id: optional(string, id, `${path}.id`), from: optional(string, from, `${path}.from`) };
}

function media(fields: Fields, path: string): Checked<Media> {
  return {
    id: string(fields.id, `${path}.id`),
    mime_type: optional(string, fields.mime_type, `${path}.mime_type`),
    sha256: optional(string, fields.sha256, `${path}.sha256`),
  };
}

// Here and below, a spread would add a fifth to the cost of verifying.
function captioned(fields: Fields, path: string): Checked<CaptionedMedia> {
  return Object.assign(media(fields, path), {
    caption: optional(string, fields.caption, `${path}.caption`),
  });
}

/** A message of a listed type keeps its content in the field of that name. */
type Content<Type extends string> =
  Extract<ListedMessage, { type: Type }> extends Record<Type, infer Value> ? Value : never;

const CONTENT: {
  [Type in ListedMessage["type"]]: (fields: Fields, path: string) => Checked<Content<Type>>;
} = {
  text: (fields, path) => ({ body: string(fields.body, `${path}.body`) }),
  image: captioned,
  audio: (fields, path) =>
    Object.assign(media(fields, path), { voice: optional(boolean, fields.voice, `${path}.voice`) }),
  video: captioned,
  document: (fields, path) =>
    Object.assign(captioned(fields, path), {
      filename: optional(string, fields.filename, `${path}.filename`),
    }),
  sticker: (fields, path) =>
    Object.assign(media(fields, path), {
      animated: optional(boolean, fields.animated, `${path}.animated`),
    }),
  reaction: (fields, path) => ({
    message_id: string(fields.message_id, `${path}.message_id`),
    emoji: optional(string, fields.emoji, `${path}.emoji`),
  }),
};

// A Map, because `type` is the sender's text and may be "constructor".
const contentByType = new Map(
  Object.entries(CONTENT).map(([type, check]) => [type, { check, path: `event.data.${type}` }]),
);

export const MESSAGE_TYPES: readonly string[] = Object.keys(CONTENT);

function content(type: string, data: Fields): void {
  const listed = contentByType.get(type);
  listed?.check(object(data[type], listed.path), listed.path);
}

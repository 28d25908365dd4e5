import { UnpollError } from "../base/errors.ts";
import { boolean, type Fields, object, optional, string, uuid } from "./checks.ts";
import type {
  CaptionedMedia,
  Envelope,
  ListedMessage,
  ListedStatus,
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

export const STATUSES: readonly ListedStatus[] = ["delivered", "read"];

export function isListedStatus(status: string): status is ListedStatus {
  return STATUSES.includes(status as ListedStatus);
}

/** Refuses only what would make the types of a listed event untrue. */
export function validateEvent(value: unknown): UnpollEvent {
  const { type, data } = envelope(object(value, "event"));
  if (type === "message.received") content(message(data).type, data);
  if (type === "message.status" && isListedStatus(string(data.status, "event.data.status"))) {
    receipt(data);
  }
  return value as UnpollEvent;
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
    context: optional(quote, data, "context", "event.data"),
  };
}

function quote(value: unknown, path: string): Checked<Quote> {
  const fields = object(value, path);
  return { id: optional(string, fields, "id", path), from: optional(string, fields, "from", path) };
}

function media(fields: Fields, path: string): Checked<Media> {
  return {
    id: string(fields.id, `${path}.id`),
    mime_type: optional(string, fields, "mime_type", path),
    sha256: optional(string, fields, "sha256", path),
  };
}

function captioned(fields: Fields, path: string): Checked<CaptionedMedia> {
  return { ...media(fields, path), caption: optional(string, fields, "caption", path) };
}

/** A message of a listed type keeps its content in the field of that name. */
type Content<Type extends string> =
  Extract<ListedMessage, { type: Type }> extends Record<Type, infer Value> ? Value : never;

const CONTENT: {
  [Type in ListedMessage["type"]]: (fields: Fields, path: string) => Checked<Content<Type>>;
} = {
  text: (fields, path) => ({ body: string(fields.body, `${path}.body`) }),
  image: captioned,
  audio: (fields, path) => ({
    ...media(fields, path),
    voice: optional(boolean, fields, "voice", path),
  }),
  video: captioned,
  document: (fields, path) => ({
    ...captioned(fields, path),
    filename: optional(string, fields, "filename", path),
  }),
  sticker: (fields, path) => ({
    ...media(fields, path),
    animated: optional(boolean, fields, "animated", path),
  }),
  reaction: (fields, path) => ({
    message_id: string(fields.message_id, `${path}.message_id`),
    emoji: optional(string, fields, "emoji", path),
  }),
};

export const MESSAGE_TYPES: readonly string[] = Object.keys(CONTENT);

function content(type: string, data: Fields): void {
  if (!MESSAGE_TYPES.includes(type)) return;
  const path = `event.data.${type}`;
  CONTENT[type as ListedMessage["type"]](object(data[type], path), path);
}

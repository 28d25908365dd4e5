// Not `string`, which spoils narrowing, and not an enum, whose ESM and CommonJS declarations clash.
/**
 * Stands for every string that this release does not list, such as the message type `location`.
 * To compare it, widen it first: `const type: string = data.type`.
 */
export type Unlisted = "(some unlisted string)";

/** What every event has. */
export interface Envelope<Type, Data> {
  /** The event's UUID, the same in every retry and redelivery. */
  id: string;
  /** The version of the envelope's shape. */
  version: "2026-10-01";
  /** What happened. It decides the shape of `data`. */
  type: Type;
  /** The UUID of the agent that the event is for. */
  agent_id: string;
  /** When Unpoll stored the event (RFC 3339, UTC). For when it happened, use `occurredAt`. */
  created_at: string;
  /** WhatsApp's own object, with any fields not listed here. Customer data: keep it out of logs. */
  data: Data;
}

/** The earlier message that a message quotes. Forwarded messages have one with neither field. */
export interface Quote {
  /** The WhatsApp id of the quoted message. */
  id?: string;
  /** Who wrote it: `user:<id>` or `agent:<id>`. */
  from?: string;
}

/** What every message has. */
export interface MessageBase<Type> {
  /** The sender. Opaque: reply to it as it is, and do not read it as a phone number. */
  from: string;
  /** WhatsApp's id for the message. It encodes the sender, so it is customer data too. */
  id: string;
  /** When it was sent, in Unix seconds. */
  timestamp: string;
  /** The kind of message, and the name of the field that holds its content. */
  type: Type;
  /** Present when the message quotes or forwards another. */
  context?: Quote;
}

/** A file's metadata. The file itself is fetched from Unpoll by `id`. */
export interface Media {
  /** The id to download the file by. */
  id: string;
  /** The file's media type, such as `image/jpeg`. */
  mime_type?: string;
  /** The file's SHA-256, in base64. */
  sha256?: string;
}

export interface CaptionedMedia extends Media {
  /** The text sent with the file. */
  caption?: string;
}

export interface DocumentMedia extends CaptionedMedia {
  /** The name that the sender gave. Never use it as a path. */
  filename?: string;
}

export interface AudioMedia extends Media {
  /** True for a voice note; false or absent otherwise. */
  voice?: boolean;
}

export interface StickerMedia extends Media {
  /** Whether the sticker moves. */
  animated?: boolean;
}

export interface TextMessage extends MessageBase<"text"> {
  /** The message's content. */
  text: {
    /** What the person wrote. */
    body: string;
  };
}

export interface ImageMessage extends MessageBase<"image"> {
  /** The picture. */
  image: CaptionedMedia;
}

export interface AudioMessage extends MessageBase<"audio"> {
  /** The recording. */
  audio: AudioMedia;
}

export interface VideoMessage extends MessageBase<"video"> {
  /** The clip. */
  video: CaptionedMedia;
}

export interface DocumentMessage extends MessageBase<"document"> {
  /** The attached file. */
  document: DocumentMedia;
}

export interface StickerMessage extends MessageBase<"sticker"> {
  /** The sticker. */
  sticker: StickerMedia;
}

export interface ReactionMessage extends MessageBase<"reaction"> {
  /** The reaction that was set or removed. */
  reaction: {
    /** The WhatsApp id of the message reacted to. */
    message_id: string;
    /** Empty or absent when the reaction was removed. */
    emoji?: string;
  };
}

/** A message of another kind, such as a location or a contact. */
export interface UnlistedMessage extends MessageBase<Unlisted> {
  [field: string]: unknown;
}

export type MediaMessage =
  ImageMessage | AudioMessage | VideoMessage | DocumentMessage | StickerMessage;

export type ListedMessage = TextMessage | MediaMessage | ReactionMessage;

export type Message = ListedMessage | UnlistedMessage;

export type ListedStatus = "delivered" | "read";

/** A receipt for a message that the agent sent. */
export interface Receipt<Status = ListedStatus> {
  /** The id that the send API returned for the message. */
  id: string;
  /** How far the message got. `read` can come first, or alone. Ignore values you do not know. */
  status: Status;
  /** Who the message went to. Opaque. */
  recipient_id: string;
  /** When it got there, in Unix seconds. */
  timestamp: string;
}

/** A receipt of another status, which need have no other field. */
export interface UnlistedReceipt {
  [field: string]: unknown;
  status: Unlisted;
}

/** Someone sent the agent a message. */
export type MessageReceivedEvent<Data = Message> = Envelope<"message.received", Data>;

/** A message from the agent was delivered or read. */
export type MessageStatusEvent<Status = ListedStatus | Unlisted> = Envelope<
  "message.status",
  Status extends Unlisted ? UnlistedReceipt : Receipt<Status>
>;

/** An event of a type that this release does not list. */
export type UnlistedEvent = Envelope<Unlisted, Record<string, unknown>>;

/** A verified event: the parsed body. Narrow on `type`, then on `data.type`. */
export type UnpollEvent = MessageReceivedEvent | MessageStatusEvent | UnlistedEvent;

/** The parsed body of a signed event that failed validation. Any field may be missing or odd. */
export interface InvalidEvent {
  [field: string]: unknown;
  /** Customer data: keep it out of logs. */
  data?: unknown;
}

import type { UnpollEvent } from "@unpoll-webhooks/core";
import { events } from "@unpoll-webhooks/testing";
import { builderOf, takesText } from "../kinds.ts";

export const SLASH_HELP = `  /image, /video, /document [CAPTION]   a file
  /audio, /sticker                      a file with no caption
  /quote [TEXT]                         a text that quotes the last reply
  /reaction [EMOJI], /reaction-removed  a reaction to the last reply
  /delivered, /read                     the last reply's receipt, again
  /unlisted-message, /unlisted-status, /unlisted-event
  /stop                                 the text "/stop"
  //TEXT                                any text that starts with one slash
  /wait SECONDS                         in a script, a pause before the next line
  /help, /quit`;

const MAX_WAIT_SECONDS = 3600;

export type Line =
  { event: UnpollEvent } | { waitMs: number } | { mistake: string } | "help" | "quit";

/** What a typed line asks for. */
export function interpret(line: string, lastReplyId: string | undefined): Line {
  if (!line.startsWith("/")) return { event: events.text(line) };
  if (line.startsWith("//")) return { event: events.text(line.slice(1)) };
  const [, kind = "", text] = /^\/(\S*)\s*(.+)?$/s.exec(line.trimEnd()) ?? [];
  if (kind === "help" || kind === "quit") return kind;
  if (kind === "stop") return { event: events.text(line.trimEnd()) };
  if (kind === "wait") return pause(text);
  const build = builderOf(kind);
  if (!build) {
    return { mistake: "no such slash command. /help lists them, and // sends a slash as text." };
  }
  if (text !== undefined && !takesText(build)) return { mistake: `/${kind} takes no text.` };
  const event = build(text);
  if (lastReplyId) referTo(lastReplyId, event);
  return { event };
}

function pause(text = ""): Line {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : Infinity;
  if (seconds <= MAX_WAIT_SECONDS) return { waitMs: seconds * 1000 };
  return { mistake: `/wait takes seconds, from 0 to ${MAX_WAIT_SECONDS}, as in /wait 1.5` };
}

function referTo(messageId: string, event: UnpollEvent): void {
  if (event.type === "message.status") event.data.id = messageId;
  if (event.type !== "message.received") return;
  if (event.data.type === "reaction") event.data.reaction.message_id = messageId;
  if (event.data.context) event.data.context.id = messageId;
}

import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { isRecord } from "@unpoll-webhooks/core";
import { wamid } from "./events.ts";
import { readJson } from "./read-json.ts";
import type { PostedReply, Refusal } from "./refusals.ts";

/** A message that a bot sent. */
export interface Reply extends PostedReply {
  /** The `message_id` that the bot was given. Receipts carry it in `data.id`. */
  messageId: string;
}

export interface ReplyServer {
  /** Where the bot should post. Any path under it works too. */
  readonly url: string;
  /** Stops listening, and closes every connection. */
  close(): Promise<void>;
}

interface Listeners {
  /** Called once the bot has been answered. */
  onReply(reply: Reply): void;
  /** Gets what the bot was told, which quotes nothing from its request. */
  onRefusal(problem: string): void;
  /** May refuse a reply that has nothing wrong with it. */
  refuse?(reply: PostedReply): Refusal | undefined;
}

type Mistake = [status: number, problem: string];

const MAX_REPLY_BYTES = 1024 * 1024;

/** Stands in for Unpoll's send route, on 127.0.0.1. */
export async function serveReplies(port: number, listeners: Listeners): Promise<ReplyServer> {
  const server = createServer(async (request, response) => {
    const reply = await readReply(request);
    if (Array.isArray(reply)) {
      const [status, message] = reply;
      // The rest of the body may be unread, so the connection cannot be used again.
      response.setHeader("connection", "close");
      answer(response, status, { error: "invalid_reply", message });
      return listeners.onRefusal(message);
    }
    const refusal = listeners.refuse?.(reply);
    if (refusal) {
      const { status, retryAfterSeconds } = refusal;
      if (retryAfterSeconds !== undefined) response.setHeader("retry-after", retryAfterSeconds);
      const message = `The test's refuse option gave ${status}.`;
      answer(response, status, { error: "reply_refused", message });
      listeners.onRefusal(message);
    } else {
      answer(response, 200, { message_id: reply.messageId });
      listeners.onReply(reply);
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve()).closeAllConnections();
      }),
  };
}

async function readReply(request: IncomingMessage): Promise<Reply | Mistake> {
  if (request.method !== "POST") return [405, "A reply must be a POST."];
  const body = await readJson(request, MAX_REPLY_BYTES);
  if (body === "too_large") return [413, "A reply must be at most 1 MiB."];
  if (body === "not_an_object") return [400, "A reply must be a JSON object."];
  const { to } = body;
  const text = isRecord(body.text) ? body.text.body : body.text;
  if (typeof to !== "string" || to === "") {
    return [400, 'A reply needs "to": copy data.from of the message.'];
  }
  if (typeof text !== "string") return [400, 'A reply needs a string in "text" or "text.body".'];
  return { to, text, messageId: wamid() };
}

function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

import { setTimeout as sleep } from "node:timers/promises";
import type { UnpollEvent } from "@unpoll-webhooks/core";
import {
  events,
  isAccepted,
  type PostResult,
  type Reply,
  TaskPool,
} from "@unpoll-webhooks/testing";
import type { QuietWatch } from "./quiet.ts";
import type { Transcript } from "./transcript.ts";

/** Keeps a long script from using up the sockets. */
const MAX_OPEN_POSTS = 100;

type Post = (event: UnpollEvent) => Promise<PostResult>;

/** WhatsApp's side of a chat: it sends messages, and receipts for the bot's replies. */
export class Conversation {
  /** Whether any delivery or reply was refused. */
  failed = false;
  lastReplyId: string | undefined;
  readonly #posts = new TaskPool();
  readonly #post: Post;
  readonly #transcript: Transcript;
  readonly #watch: QuietWatch;

  constructor(post: Post, transcript: Transcript, watch: QuietWatch) {
    this.#post = post;
    this.#transcript = transcript;
    this.#watch = watch;
  }

  /** Resolves without waiting for the bot's answer. */
  async say(event: UnpollEvent): Promise<void> {
    await this.#posts.room(MAX_OPEN_POSTS);
    // Before the answer, since a bot that works inside onEvent replies first.
    if (event.type === "message.received") this.#watch.sent(event.id);
    this.#posts.start(this.#deliver(event).then((ok) => this.#watch.answered(event.id, ok)));
  }

  /** Rejects early if the bot cannot be reached. */
  async pause(ms: number): Promise<void> {
    const paused = sleep(ms);
    await Promise.race([paused, this.allAnswered().then(() => paused)]);
  }

  hear(reply: Reply): void {
    this.lastReplyId = reply.messageId;
    this.#watch.replied();
    this.#transcript.replied(reply);
    this.#posts.start(this.#acknowledge(reply));
  }

  hearRefusal(problem: string): void {
    this.failed = true;
    // The bot has had its say, so there is no reply left to wait for.
    this.#watch.replied();
    this.#transcript.refusedReply(problem);
  }

  /** Resolves when every message and receipt has had its answer. */
  allAnswered(): Promise<void> {
    return this.#posts.finished();
  }

  async #acknowledge({ messageId, to }: Reply): Promise<void> {
    const overrides = { data: { id: messageId, recipient_id: to } };
    await this.#deliver(events.delivered(overrides));
    await this.#deliver(events.read(overrides));
  }

  async #deliver(event: UnpollEvent): Promise<boolean> {
    const result = await this.#post(event);
    this.failed ||= !isAccepted(result);
    this.#transcript.answered(event, result);
    return isAccepted(result);
  }
}

import { EventEmitter, once } from "node:events";
import { assertKnownKeys, ignore, optionalFunction } from "@unpoll-webhooks/core";
import { milliseconds } from "./milliseconds.ts";
import { type PostedReply, type Refusal, type Refuse, refuser } from "./refusals.ts";
import { type Reply, type ReplyServer, serveReplies } from "./reply-server.ts";

export interface ReplyCatcherOptions {
  /** The port on 127.0.0.1. A free one by default. */
  port?: number | undefined;
  /** Chooses the replies to refuse. If it throws, the bot gets a 500 and `next` rejects with that. */
  refuse?: Refuse | undefined;
}

export interface NextReplyOptions {
  /** Takes only a reply to this recipient. */
  to?: string | undefined;
  /** How long to wait before rejecting. 4,000 by default. */
  timeoutMs?: number | undefined;
}

export interface ReplyCatcher extends ReplyServer {
  /** Every accepted reply so far, in the order they came. */
  readonly replies: readonly Reply[];
  /** Every reply that `refuse` has refused. */
  readonly refused: readonly (PostedReply & Refusal)[];
  /** The oldest reply that `next` has not given yet. If there is none, it waits for one. */
  next(options?: NextReplyOptions): Promise<Reply>;
}

/** Under the 5 s that test runners allow, so that our error, which has the cause, comes first. */
const DEFAULT_TIMEOUT_MS = 4000;

/**
 * A local stand-in for Unpoll's send route, which keeps what a bot posts to it.
 *
 * @example
 * const catcher = await catchReplies({
 *   refuse: (_reply, attempt) => attempt === 1 && { status: 429, retryAfterSeconds: 1 },
 * });
 */
export async function catchReplies(options: ReplyCatcherOptions = {}): Promise<ReplyCatcher> {
  assertKnownKeys(options, ["port", "refuse"], "catchReplies option");
  const refusalOf = refuser(optionalFunction(options.refuse, "refuse") ?? (() => false));
  const replies: Reply[] = [];
  const refused: (PostedReply & Refusal)[] = [];
  const untaken: Reply[] = [];
  const changes = new EventEmitter().setMaxListeners(0);
  let lastRefusal: string | undefined;
  let failure: { thrown: unknown } | undefined;
  let closed = false;

  const server = await serveReplies(options.port ?? 0, {
    onReply(reply) {
      replies.push(reply);
      untaken.push(reply);
      changes.emit("change");
    },
    onRefusal(problem) {
      lastRefusal = problem;
    },
    refuse({ to, text }) {
      try {
        const refusal = refusalOf({ to, text });
        if (refusal) refused.push({ to, text, ...refusal });
        return refusal;
      } catch (thrown) {
        failure ??= { thrown };
        changes.emit("change");
        return { status: 500 };
      }
    },
  });

  function whyNone(): string {
    if (lastRefusal) return `A request was refused: ${lastRefusal}`;
    if (untaken.length > 0) return `Replies to other recipients: ${untaken.length}.`;
    if (replies.length > 0) return `Replies already taken: ${replies.length}.`;
    return `Nothing was posted to ${server.url}.`;
  }

  async function next(nextOptions: NextReplyOptions = {}): Promise<Reply> {
    assertKnownKeys(nextOptions, ["to", "timeoutMs"], "next option");
    const { to } = nextOptions;
    const timeoutMs = milliseconds(nextOptions.timeoutMs, "timeoutMs") ?? DEFAULT_TIMEOUT_MS;
    const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
    for (;;) {
      if (failure) throw failure.thrown;
      const index = untaken.findIndex((reply) => to === undefined || reply.to === to);
      if (index >= 0) return untaken.splice(index, 1)[0] as Reply;
      if (closed || signal.aborted) {
        const when = closed ? "before the catcher was closed" : `in ${timeoutMs} ms`;
        throw new Error(`unpoll-webhooks: no reply came ${when}. ${whyNone()}`);
      }
      await once(changes, "change", { signal }).catch(ignore);
    }
  }

  function close(): Promise<void> {
    closed = true;
    changes.emit("change");
    return server.close();
  }

  return { url: server.url, replies, refused, next, close };
}

// The methods that show and mend an inbox.
import { scheduler } from "node:timers/promises";
import { assertKnownKeys, isUuid, misuse, UnpollError } from "@unpoll-webhooks/core";
import { count } from "./options.ts";
import { hashedKey, PROGRESS, turnContent } from "./rows.ts";
import type { Inspected, Storage } from "./storage.ts";
import type { Inbox, Inspection } from "./types.ts";

type Management = Omit<Inbox, "add" | "work" | "workOff" | "ready" | "close">;

export function unavailable(cause: unknown): never {
  throw new UnpollError("inbox_unavailable", { cause });
}

export function management(storage: Storage, namespace: string, onChange: () => void): Management {
  async function change<Result>(call: Promise<Result>): Promise<Result> {
    const result = await call.catch(unavailable);
    onChange();
    return result;
  }

  async function changeFailed(method: "retry" | "discard", turnId: string): Promise<boolean> {
    if (typeof turnId !== "string") throw misuse(`${method} needs a turn's id.`);
    return isUuid(turnId) && change(storage[method](turnId.toLowerCase()));
  }

  function conversationOf(agent: string, from: unknown): string {
    if (typeof from === "string") return hashedKey(namespace, agent, from);
    throw misuse("from must be a string: a message's data.from.");
  }

  return {
    async receipt(agentId, messageId) {
      if (typeof agentId !== "string" || typeof messageId !== "string") {
        throw misuse("receipt needs an agent's id and a message's id.");
      }
      const progress = await storage
        .receipt(hashedKey(namespace, agentId, messageId))
        .catch(unavailable);
      return progress === null ? undefined : PROGRESS[progress];
    },

    async stats(options = {}) {
      assertKnownKeys(options, ["agentId"], "stats option");
      const { waitingMs, runningMs, ...counts } = await storage
        .stats(filterOf(options))
        .catch(unavailable);
      return {
        ...counts,
        oldestWaitingSeconds: waitingMs / 1000,
        oldestRunningSeconds: runningMs / 1000,
      };
    },

    async failed(options = {}) {
      assertKnownKeys(options, ["agentId", "after", "limit"], "failed option");
      const after = options.after === undefined ? null : lowerCaseId(options.after, "after");
      const page = { agent: filterOf(options), after, limit: count(options.limit, "limit") ?? 100 };
      const rows = await storage.failed(page).catch(unavailable);
      return rows.map(({ id, agent, events, attempts, failedAt, error }) => ({
        ...turnContent(id, agent, events),
        attempts,
        failedAt: new Date(failedAt),
        error,
      }));
    },

    async inspect(person) {
      assertKnownKeys(person, ["agentId", "from"], "inspect option");
      const agent = lowerCaseId(person.agentId, "agentId");
      return inspection(
        await storage.inspect(agent, conversationOf(agent, person.from)).catch(unavailable),
      );
    },

    retry: (turnId) => changeFailed("retry", turnId),
    discard: (turnId) => changeFailed("discard", turnId),
    pause: async (agentId) => void (await change(storage.pause(lowerCaseId(agentId, "agentId")))),
    resume: async (agentId) => void (await change(storage.resume(lowerCaseId(agentId, "agentId")))),

    async erase(whose) {
      assertKnownKeys(whose, ["agentId", "from"], "erase option");
      const agent = lowerCaseId(whose.agentId, "agentId");
      // By the key, so that a sender who is undefined by mistake does not stand for everyone.
      const conversation = "from" in whose ? conversationOf(agent, whose.from) : null;
      for (let isFirst = true; ; isFirst = false) {
        const startedAt = performance.now();
        const { wasFound, hasMore } = await change(storage.erase(agent, conversation));
        if (!hasMore) return wasFound || !isFirst;
        // Other processes need their turn at SQLite's one lock.
        await scheduler.wait((performance.now() - startedAt) / 2);
      }
    },
  };
}

function lowerCaseId(id: unknown, name: string): string {
  if (isUuid(id)) return id.toLowerCase();
  throw misuse(`${name} must be a UUID.`);
}

const filterOf = ({ agentId }: { agentId?: string | undefined }): string | null =>
  agentId === undefined ? null : lowerCaseId(agentId, "agentId");

function inspection({ isPaused, failed, retried, conversation }: Inspected): Inspection {
  if (!conversation) return { status: isPaused ? "paused" : "idle", waiting: 0, failed };
  const { isRunning, dueAt, turnId, turnSize, attempts, startedAt, error, steps } = conversation;
  const inLine = turnId !== null && attempts > 0 ? "retrying" : "waiting";
  const stopped = isPaused ? "paused" : inLine;
  return {
    status: isRunning ? "running" : stopped,
    waiting: conversation.waiting + retried + (isRunning ? 0 : turnSize),
    failed,
    ...(turnId !== null && {
      turn: {
        id: turnId,
        attempt: attempts,
        ...(startedAt !== null && { startedAt: new Date(startedAt) }),
        ...(error !== null && { error }),
        steps: steps.map((name) => JSON.parse(name)),
      },
    }),
    ...(!isRunning && !isPaused && { dueAt: new Date(dueAt) }),
  };
}

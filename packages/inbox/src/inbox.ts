import {
  assertFunction,
  assertKnownKeys,
  concerning,
  INBOX_COMMAND_VARIABLE,
  isUuid,
  type ListedStatus,
  misuse,
  Tally,
  UnpollError,
  type UnpollEvent,
  validateEvent,
} from "@unpoll-webhooks/core";
import { count, type InboxSettings, resolveWorkerOptions } from "./options.ts";
import { hashedKey, messageRow, PROGRESS, turnContent } from "./rows.ts";
import type { Storage } from "./storage.ts";
import { sweeper } from "./sweeper.ts";
import type { FailedTurn, Inbox, InboxStats } from "./types.ts";
import { Worker } from "./worker/worker.ts";

/** Drivers give a sum as a number, a bigint or a string, and the sum of nothing as null. */
type StatsRow = Record<
  "queued" | "retried" | "running" | "failed" | "queuedMs" | "retriedMs",
  unknown
>;
type FailedRow = { id: string; attempts: number; error: string; failedAt: number; event: string };

const NO_WORKER =
  "the inbox command would end a worker in the middle of its turns. Export the inbox from a file that starts no worker.";

/** The inbox's methods, on either database. */
export function createInbox(storage: Storage, settings: InboxSettings): Inbox {
  const { namespace } = settings;
  const workers = new Set<Worker>();
  const adding = new Tally();
  const sweepIfDue = sweeper(storage, settings.retentionMs);

  function wakeWorkers(): void {
    for (const worker of workers) worker.wake();
  }

  function keep(event: UnpollEvent): Promise<unknown> | undefined {
    if (event.type === "message.received") return storage.addMessage(messageRow(namespace, event));
    if (event.type !== "message.status") return undefined;
    const progress = PROGRESS.indexOf(event.data.status as ListedStatus);
    if (progress < 0) return undefined;
    const key = hashedKey(namespace, event.agent_id, event.data.id);
    return storage.addReceipt({ key, progress });
  }

  async function changeFailed(script: "retry" | "discard", turnId: string): Promise<boolean> {
    if (typeof turnId !== "string") throw misuse(`${script} needs a turn's id.`);
    if (!isUuid(turnId)) return false;
    const changed = await storage.run(script, { turnId: turnId.toLowerCase() }).catch(unavailable);
    wakeWorkers();
    return changed;
  }

  return {
    async add(event) {
      const kept = keep(checkedEvent(event));
      if (!kept) return;
      adding.enter();
      try {
        await kept;
      } catch (cause) {
        throw concerning(new UnpollError("inbox_unavailable", { cause }), [event]);
      } finally {
        adding.leave();
      }
      if (event.type === "message.received") wakeWorkers();
      sweepIfDue();
    },

    work(handler, options = {}) {
      assertFunction(handler, "work's handler");
      if (process.env[INBOX_COMMAND_VARIABLE]) throw misuse(NO_WORKER);
      const worker = new Worker(handler, resolveWorkerOptions(options), storage, sweepIfDue);
      workers.add(worker);
      void worker.stopped.then(() => workers.delete(worker));
      return {
        stop: (stopOptions) => worker.stop(stopOptions),
        idle: () => adding.emptied().then(() => worker.idle()),
      };
    },

    async receipt(agentId, messageId) {
      if (typeof agentId !== "string" || typeof messageId !== "string") {
        throw misuse("receipt needs an agent's id and a message's id.");
      }
      const key = hashedKey(namespace, agentId, messageId);
      const [row] = await storage
        .query<{ progress: number }>("receipt", { key })
        .catch(unavailable);
      return row && PROGRESS[row.progress];
    },

    async stats() {
      const [row] = await storage.query<StatsRow>("stats").catch(unavailable);
      return statsFrom(row as StatsRow);
    },

    async failed(options = {}) {
      assertKnownKeys(options, ["limit"], "failed option");
      const limit = count(options.limit, "limit") ?? 100;
      return failedTurns(await storage.query<FailedRow>("failed", { limit }).catch(unavailable));
    },

    retry: (turnId) => changeFailed("retry", turnId),
    discard: (turnId) => changeFailed("discard", turnId),
  };
}

function checkedEvent(value: unknown): UnpollEvent {
  try {
    return validateEvent(value);
  } catch (error) {
    const [problem] = (error as Error).message.split(/(?<=\.) /);
    throw misuse(`add needs an Unpoll event, as onEvent gets it: ${problem}`);
  }
}

function unavailable(cause: unknown): never {
  throw new UnpollError("inbox_unavailable", { cause });
}

function statsFrom(row: StatsRow): InboxStats {
  return {
    waiting: Number(row.queued) + Number(row.retried),
    running: Number(row.running),
    failed: Number(row.failed),
    oldestWaitingSeconds: Math.max(0, Number(row.queuedMs), Number(row.retriedMs)) / 1000,
  };
}

/** There is a row for each message, and each turn's are in order. */
function failedTurns(rows: FailedRow[]): FailedTurn[] {
  const turns = new Map<string, FailedTurn>();
  for (const { id, attempts, error, failedAt, event } of rows) {
    const content = turnContent(id, event);
    const turn = turns.get(id);
    if (turn) turn.messages.push(...content.messages);
    else
      turns.set(id, {
        ...content,
        attempts: Number(attempts),
        failedAt: new Date(Number(failedAt)),
        error,
      });
  }
  return [...turns.values()];
}

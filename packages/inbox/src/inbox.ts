import {
  assertFunction,
  concerning,
  describeError,
  isRecord,
  type ListedStatus,
  logToConsole,
  type MessageReceivedEvent,
  misuse,
  Tally,
  UnpollError,
  type UnpollEvent,
  validateEvent,
} from "@unpoll-webhooks/core";
import { assertMayWork } from "./hosts.ts";
import { management, unavailable } from "./management.ts";
import {
  type InboxSettings,
  resolveWorkerOptions,
  stopTimeoutMs,
  type WorkerSettings,
} from "./options.ts";
import { hashedKey, messageRow, PROGRESS } from "./rows.ts";
import { CALL_TIMEOUT_MS, type Storage, type WorkScope } from "./storage.ts";
import { Sweeper } from "./sweeper.ts";
import type { Inbox, InboxOptions, TurnHandler } from "./types.ts";
import { drainMs, WorkOff } from "./worker/work-off.ts";
import { Worker } from "./worker/worker.ts";

/** The inbox's methods, on either database. */
export function createInbox(
  storage: Storage,
  settings: InboxSettings,
  isCancel: InboxOptions["isCancel"],
): Inbox {
  const { namespace } = settings;
  const workers = new Set<Worker>();
  const adding = new Tally();
  const sweeper = new Sweeper(storage, settings);
  const workOff = new WorkOff();
  let isClosing = false;

  function wakeWorkers(): void {
    for (const worker of workers) worker.wake();
  }

  function keep(event: UnpollEvent): Promise<unknown> | undefined {
    if (event.type === "message.received") {
      return storage.addMessage(messageRow(namespace, event, cancels(event, isCancel)));
    }
    if (event.type !== "message.status") return undefined;
    const progress = PROGRESS.indexOf(event.data.status as ListedStatus);
    if (progress < 0) return undefined;
    const key = hashedKey(namespace, event.agent_id, event.data.id as string);
    return storage.addReceipt({ key, progress });
  }

  function startWorker(handler: TurnHandler, options: WorkerSettings, scope: WorkScope): Worker {
    const worker = new Worker(handler, options, { storage, sweeper, scope });
    workers.add(worker);
    void worker.stopped.then(() => workers.delete(worker));
    return worker;
  }

  function assertReadyFor(handler: TurnHandler, method: string): void {
    assertFunction(handler, `${method}'s handler`);
    assertMayWork();
    if (isClosing) throw misuse(`${method} was called after close.`);
  }

  return {
    ...management(storage, namespace, wakeWorkers),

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
      sweeper.sweepIfDue(false);
    },

    work(handler, options = {}) {
      assertReadyFor(handler as TurnHandler, "work");
      const worker = startWorker(handler as TurnHandler, resolveWorkerOptions(options), "ever");
      return {
        stop: async (stopOptions = {}) => worker.stop(stopTimeoutMs(stopOptions, "stop")),
        async idle() {
          await adding.emptied();
          await worker.idle();
        },
      };
    },

    async workOff(handler, options) {
      assertReadyFor(handler as TurnHandler, "workOff");
      if (options?.timeoutSeconds === undefined) {
        throw misuse("workOff needs timeoutSeconds: a little less than the host allows a call.");
      }
      const given = resolveWorkerOptions(options);
      // A turn that has had the whole call would never fit, and must use up an attempt.
      const turnSettings = { ...given, timeoutMs: given.timeoutMs - drainMs(given.timeoutMs) };
      // With no timer of its own, workerd would end a request that waits only for others' adds.
      await adding.emptied(CALL_TIMEOUT_MS);
      const start = (): Worker | undefined =>
        isClosing ? undefined : startWorker(handler as TurnHandler, turnSettings, "soon");
      await workOff.run(start, given.timeoutMs);
    },

    async ready() {
      await storage.ready().catch(unavailable);
    },

    async close(options = {}) {
      const timeoutMs = stopTimeoutMs(options, "close");
      isClosing = true;
      await Promise.all([...workers].map((worker) => worker.stop(timeoutMs)));
      await adding.emptied();
      await storage.close();
    },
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

/** A function that fails must not cost the message, nor cancel the ones before it. */
function cancels(event: MessageReceivedEvent, isCancel: InboxOptions["isCancel"]): boolean {
  try {
    const answer: unknown = isCancel?.(event);
    if (!isRecord(answer) || !("then" in answer)) return Boolean(answer);
    Promise.resolve(answer).catch(() => {});
    throw misuse("isCancel must give true or false, not a promise.");
  } catch (error) {
    const line = `unpoll-webhooks: isCancel failed on event ${event.id}, which is kept as an ordinary message.`;
    logToConsole(line, describeError(error, event));
    return false;
  }
}

import {
  assertFunction,
  concerning,
  describeError,
  ignore,
  isRecord,
  type ListedStatus,
  logToConsole,
  type MessageReceivedEvent,
  misuse,
  UnpollError,
  type UnpollEvent,
  validateEvent,
  within,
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
  const adding = new Set<Promise<unknown>>();
  const sweeper = new Sweeper(storage, settings);
  const workOff = new WorkOff();
  let isClosing = false;

  function wakeWorkers(): void {
    for (const worker of workers) worker.wake();
  }

  /** With no timer of its own, workerd would end a request that waits only for others' adds. */
  const addsSoFar = (): Promise<unknown> =>
    Promise.resolve(within(CALL_TIMEOUT_MS, Promise.allSettled(adding))).catch(ignore);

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
      adding.add(kept);
      try {
        await kept;
      } catch (cause) {
        throw concerning(new UnpollError("inbox_unavailable", { cause }), [event]);
      } finally {
        adding.delete(kept);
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
          await addsSoFar();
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
      const start = (): Worker | undefined =>
        isClosing ? undefined : startWorker(handler as TurnHandler, turnSettings, "soon");
      await workOff.run(addsSoFar(), start, given.timeoutMs);
    },

    async ready() {
      await storage.ready().catch(unavailable);
    },

    async close(options = {}) {
      const timeoutMs = stopTimeoutMs(options, "close");
      isClosing = true;
      await Promise.all([...workers].map((worker) => worker.stop(timeoutMs)));
      await addsSoFar();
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
    Promise.resolve(answer).catch(ignore);
    throw misuse("isCancel must give true or false, not a promise.");
  } catch (error) {
    const line = `unpoll-webhooks: isCancel failed on event ${event.id}, which is kept as an ordinary message.`;
    logToConsole(line, describeError(error, event));
    return false;
  }
}

import { within } from "@unpoll-webhooks/core";
import {
  type Deadline,
  deadlineIn,
  groupCommit,
  type PostgresDriver,
  type Query,
  SET_UP_MS,
} from "@unpoll-webhooks/database";
import type { InboxSettings } from "../options.ts";
import type { MessageRow, ReceiptRow } from "../rows.ts";
import {
  AT_ONCE,
  CALL_TIMEOUT_MS,
  type Hold,
  MAX_BATCH_LENGTH,
  type Standing,
  type StepChange,
  type Storage,
} from "../storage.ts";
import { addMessages, addReceipts } from "./adding.ts";
import { exchange } from "./claiming.ts";
import { dissolve, fail, handBack, postpone } from "./ending.ts";
import { erase, sweep } from "./erasing.ts";
import { inboxLayout } from "./layout.ts";
import { discard, pause, ready, resume, retry } from "./managing.ts";
import { failed, inspect, receipt, stats } from "./reports.ts";
import { type Arguments, joined, type Parameters, type Routine } from "./routine.ts";
import { hasWork, look, renew, stepResult, unclaim, writeSteps } from "./running.ts";

/** Reached only when writes are slow. */
const MAX_WRITES = 4;

const columnsOf = (holds: Hold[]): { keys: string[]; owners: string[] } => ({
  keys: holds.map(({ conversation }) => conversation),
  owners: holds.map(({ owner }) => owner),
});

export function postgresStorage(driver: PostgresDriver, settings: InboxSettings): Storage {
  const { calls } = inboxLayout();

  /** The inbox's settings are passed wherever a function names them. */
  function call<Result, Given extends Parameters>(
    routine: Routine<Given>,
    given: Omit<Arguments<NoInfer<Given>>, keyof InboxSettings>,
    deadline: Deadline = deadlineIn(CALL_TIMEOUT_MS),
  ): Promise<Result> {
    const values = Object.keys(routine.parameters).map((name) =>
      Reflect.get(name in settings ? settings : given, name),
    );
    const result = driver.query<Result>(calls.get(routine) as Query, values, deadline);
    // Unlike a pool, a bare client is not held to the deadline by the driver.
    return driver.isPool ? result : Promise.resolve(within(CALL_TIMEOUT_MS, result));
  }

  function batched<Item, Result>(
    write: (items: Item[], deadline?: Deadline) => Promise<Result[]>,
    lengthOf: (item: Item) => number,
  ): (item: Item) => Promise<Result> {
    if (!driver.isPool) return async (item) => (await write([item]))[0] as Result;
    return groupCommit({
      write,
      blamesItem: driver.blamesItem,
      timeoutMs: CALL_TIMEOUT_MS,
      maxWrites: MAX_WRITES,
      weight: { of: lengthOf, max: MAX_BATCH_LENGTH },
    });
  }

  async function writeMessages(rows: MessageRow[], deadline?: Deadline): Promise<unknown[]> {
    const columns = {
      keys: rows.map((row) => row.key),
      conversations: rows.map((row) => row.conversation),
      occurredAts: rows.map((row) => row.occurredAt),
      storedAts: rows.map((row) => row.storedAt),
      storedFractions: rows.map((row) => row.storedFraction),
      positions: rows.map((row) => row.position),
      events: joined(rows.map((row) => row.event)),
      cancelKeys: rows.filter((row) => row.isCancel).map((row) => row.key),
    };
    await call(addMessages, columns, deadline);
    return rows;
  }

  async function writeReceipts(rows: ReceiptRow[], deadline?: Deadline): Promise<unknown[]> {
    const keys = rows.map((row) => row.key);
    await call(addReceipts, { keys, progresses: rows.map((row) => row.progress) }, deadline);
    return rows;
  }

  async function writeChanges(
    rows: (Hold & StepChange)[],
    deadline?: Deadline,
  ): Promise<Standing[]> {
    const columns = {
      ...columnsOf(rows),
      actions: rows.map((row) => row.does),
      names: rows.map((row) => row.name),
      onces: rows.map((row) => row.isOnce),
      starts: rows.map((row) => row.start),
      results: joined(rows.map((row) => row.result)),
    };
    const standings: Record<string, Standing> = await call(writeSteps, columns, deadline);
    return rows.map(({ owner }) => standings[owner] ?? "lost");
  }
  const writeStep = batched(writeChanges, ({ result }) => result?.length ?? 0);

  return {
    ready: () => driver.setUp(deadlineIn(SET_UP_MS)).then(() => call(ready, {})),
    close: driver.close,
    watch: (onChange) => driver.watch(settings.namespace, onChange),

    addMessage: batched(writeMessages, ({ event }) => event.length),
    addReceipt: batched(writeReceipts, ({ key }) => key.length),

    exchange(done, claim) {
      const withState = done.filter(({ state }) => state !== undefined);
      return call(exchange, {
        ...claim,
        ...columnsOf(done),
        stateKeys: withState.map(({ conversation }) => conversation),
        states: joined(withState.map(({ state }) => state)),
      });
    },
    unclaim: (claimId) => call(unclaim, { claimId }),
    renew: (holds, leaseMs) => call(renew, { ...columnsOf(holds), leaseMs }),
    look: (holds) => call(look, columnsOf(holds)),
    hasWork: (scope) => call(hasWork, { isSoon: scope === "soon" }),

    postpone: (hold, postponement) => call(postpone, { ...hold, ...postponement }),
    handBack: (hold) => call(handBack, hold),
    dissolve: (hold) => call(dissolve, hold),
    fail: (hold, failure) => call(fail, { ...hold, ...failure }),

    writeStep: ({ conversation, owner }, change) => writeStep({ conversation, owner, ...change }),
    stepResult: (turnId, name) => call(stepResult, { turnId, name }),

    retry: (turnId) => call(retry, { turnId }),
    discard: (turnId) => call(discard, { turnId }),
    pause: (agent) => call(pause, { agent }),
    resume: (agent) => call(resume, { agent }),
    erase: (agent, conversation) => call(erase, { ...AT_ONCE, agent, conversation }),
    sweep: (afterTurnId) => call(sweep, { afterTurnId, limit: AT_ONCE.expired }),

    receipt: (key) => call(receipt, { key }),
    stats: (agent) => call(stats, { agent }),
    failed: (page) => call(failed, page),
    inspect: (agent, conversation) => call(inspect, { agent, conversation }),
  };
}

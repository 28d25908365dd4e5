import { ignore } from "@unpoll-webhooks/core";
import {
  deadlineIn,
  groupCommit,
  SET_UP_MS,
  type SqliteDriver,
  type Watch,
} from "@unpoll-webhooks/database";
import type { InboxSettings } from "../options.ts";
import { CALL_TIMEOUT_MS, MAX_BATCH_LENGTH, type Storage } from "../storage.ts";
import { addMessage, addReceipt } from "./adding.ts";
import { exchange } from "./claiming.ts";
import { dissolve, fail, handBack, postpone } from "./ending.ts";
import { erase, sweep } from "./erasing.ts";
import { discard, pause, ready, resume, retry } from "./managing.ts";
import { failed, inspect, receipt, stats } from "./reports.ts";
import { hasWork, look, renew, stepResult, unclaim, writeStep } from "./running.ts";
import { Transaction } from "./transaction.ts";

type Operation<Args extends unknown[], Result> = (t: Transaction, ...args: Args) => Result;

interface Write {
  work(t: Transaction): unknown;
  /** The length of the event that it adds. Writes that add none go first. */
  length: number;
}

/** SQLite cannot tell a process that another has written, but asking is cheap. */
const WATCH_MS = 50;

export function sqliteStorage(driver: SqliteDriver, settings: InboxSettings): Storage {
  // Receivers and workers in one process share each commit.
  const commit = groupCommit<Write, unknown>({
    write: (writes, deadline) =>
      driver.transaction((prepare) => {
        const t = new Transaction(prepare, settings);
        const results = writes.map(({ work }) => work(t));
        if (t.hasErased) driver.scrubSoon();
        return results;
      }, deadline),
    blamesItem: driver.blamesItem,
    timeoutMs: CALL_TIMEOUT_MS,
    isUrgent: ({ length }) => length === 0,
    weight: { of: ({ length }) => length, max: MAX_BATCH_LENGTH },
  });

  const writing =
    <Args extends unknown[], Result>(operation: Operation<Args, Result>) =>
    (...args: Args): Promise<Result> =>
      commit({ work: (t) => operation(t, ...args), length: 0 }) as Promise<Result>;

  const reading =
    <Args extends unknown[], Result>(operation: Operation<Args, Result>) =>
    (...args: Args): Promise<Result> =>
      driver.read(
        (prepare) => operation(new Transaction(prepare, settings), ...args),
        deadlineIn(CALL_TIMEOUT_MS),
      );

  return {
    // Another process may be migrating, and has the lock until it is done.
    ready: () => driver.read(ignore, deadlineIn(SET_UP_MS)).then(() => writing(ready)()),
    close: async () => driver.close(),
    watch: async (onChange) => watchOtherWriters(driver, onChange),

    addMessage: (row) => commit({ work: (t) => addMessage(t, row), length: row.event.length }),
    addReceipt: (row) => commit({ work: (t) => addReceipt(t, row), length: row.key.length }),

    exchange: writing(exchange),
    unclaim: writing(unclaim),
    renew: writing(renew),
    look: reading(look),
    hasWork: reading(hasWork),

    postpone: writing(postpone),
    handBack: writing(handBack),
    dissolve: writing(dissolve),
    fail: writing(fail),

    writeStep: writing(writeStep),
    stepResult: reading(stepResult),

    retry: writing(retry),
    discard: writing(discard),
    pause: writing(pause),
    resume: writing(resume),
    erase: writing(erase),
    sweep: writing(sweep),

    receipt: reading(receipt),
    stats: reading(stats),
    failed: reading(failed),
    inspect: reading(inspect),
  };
}

/** It does not count as hearing, since it misses another inbox on the same connection. */
function watchOtherWriters(driver: SqliteDriver, onChange: () => void): Watch {
  let seen: unknown;
  const timer = setInterval(() => {
    const reading = driver.read(
      (prepare) => prepare("PRAGMA data_version").get() as { data_version: unknown },
      deadlineIn(WATCH_MS / 2),
    );
    reading.then(({ data_version: version }) => {
      if (version !== seen) onChange();
      seen = version;
    }, ignore);
  }, WATCH_MS);
  return { isHearing: false, doubt: ignore, end: () => clearInterval(timer) };
}

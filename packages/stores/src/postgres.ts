import { assertKnownKeys, ignore } from "@unpoll-webhooks/core";
import {
  checkedSchema,
  deadlineIn,
  groupCommit,
  type PostgresDriver,
  type PostgresSource,
  postgresDriver,
} from "@unpoll-webhooks/database";
import { Backlog } from "./backlog.ts";
import {
  CALL_TIMEOUT_MS,
  type CallResult,
  type ClosableStore,
  isUrgent,
  type Send,
  storeOver,
} from "./calls.ts";
import { writeCalls } from "./postgres-batch.ts";
import { LAYOUT, SWEEP } from "./postgres-sql.ts";
import { sweepSchedule } from "./sweep.ts";

/** Reached only when writes are slow. With a sweep, it leaves the app one of a default pool's ten. */
const MAX_WRITES = 8;

export interface PostgresStoreOptions {
  /** By default, wherever the `search_path` finds the table. A new one goes in `unpoll`. */
  schema?: string | undefined;
}

/**
 * A dedupe store in PostgreSQL, at a URL or on your own pool. It creates and cleans its table.
 *
 * @example
 * unpollWebhook({ dedupe: { store: postgresStore(process.env.DATABASE_URL) }, onEvent });
 */
export function postgresStore(
  database: PostgresSource,
  options: PostgresStoreOptions = {},
): ClosableStore {
  assertKnownKeys(options, ["schema"], "store option");
  const driver = postgresDriver(database, {
    user: "postgresStore",
    layout: LAYOUT,
    schema: checkedSchema(options.schema),
    forbidden: "This role may not create unpoll_dedupe. Make that table for it beforehand.",
  });
  const sweepIsDue = sweepSchedule();
  const store = storeOver(driver.isPool ? inBatches(driver) : oneByOne(driver));
  let isSweeping = false;

  return {
    ...store,
    close: driver.close,
    async complete(key, retentionMs) {
      const deadline = deadlineIn(CALL_TIMEOUT_MS);
      await store.complete(key, retentionMs);
      if (isSweeping || !sweepIsDue()) return;
      // One at a time, or a burst's sweeps would use up the pool. A bare client may never answer.
      isSweeping = driver.isPool;
      // The event is recorded whatever becomes of this, and a later sweep makes up for it.
      await driver.query(SWEEP, [], deadline).catch(ignore);
      isSweeping = false;
    },
  };
}

function inBatches(driver: PostgresDriver): Send {
  return groupCommit({
    write: (calls, deadline) => writeCalls(driver, calls, deadline),
    blamesItem: driver.blamesItem,
    timeoutMs: CALL_TIMEOUT_MS,
    isUrgent,
    maxWrites: MAX_WRITES,
  });
}

function oneByOne(driver: PostgresDriver): Send {
  const backlog = new Backlog("PostgreSQL");
  return async (call) => {
    const write = (): Promise<CallResult[]> =>
      writeCalls(driver, [call], deadlineIn(CALL_TIMEOUT_MS));
    const [result] = await backlog.admit(write, isUrgent(call));
    return result;
  };
}

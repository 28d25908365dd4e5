import { type DedupeStore, ignore } from "@unpoll-webhooks/core";
import {
  deadlineIn,
  groupCommit,
  type NeonHttpClient,
  type PostgresDriver,
  type PostgresPool,
  postgresDriver,
} from "@unpoll-webhooks/database";
import { Backlog } from "./backlog.ts";
import { CALL_TIMEOUT_MS, type CallResult, isUrgent, type Send, storeOver } from "./calls.ts";
import { writeCalls } from "./postgres-batch.ts";
import { CREATE, SWEEP } from "./postgres-sql.ts";
import { sweepSchedule } from "./sweep.ts";

/** Reached only when writes are slow. It leaves the app two of a default pool's connections. */
const MAX_WRITES = 8;
const SWEEP_TIMEOUT_MS = 1000;

/** A dedupe store in PostgreSQL, on your own pool. It creates and cleans its table itself. */
export function postgresStore(pool: PostgresPool | NeonHttpClient): DedupeStore {
  const driver = postgresDriver(pool, { user: "postgresStore", setUp: CREATE });
  const sweepIsDue = sweepSchedule();
  const store = storeOver(driver.isPool ? inBatches(driver) : oneByOne(driver));

  return {
    ...store,
    async complete(key, retentionMs) {
      await store.complete(key, retentionMs);
      // The event is recorded whatever becomes of this, and a later sweep makes up for it.
      if (sweepIsDue()) await driver.query(SWEEP, [], deadlineIn(SWEEP_TIMEOUT_MS)).catch(ignore);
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

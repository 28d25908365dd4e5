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

/** Reached only when writes are slow. With a sweep, it leaves the app one of a default pool's ten. */
const MAX_WRITES = 8;
const SWEEP_TIMEOUT_MS = 1000;

/** A dedupe store in PostgreSQL, on your own pool. It creates and cleans its table itself. */
export function postgresStore(pool: PostgresPool | NeonHttpClient): DedupeStore {
  const driver = postgresDriver(pool, { user: "postgresStore", setUp: CREATE });
  const sweepIsDue = sweepSchedule();
  const store = storeOver(driver.isPool ? inBatches(driver) : oneByOne(driver));
  let isSweeping = false;

  return {
    ...store,
    async complete(key, retentionMs) {
      await store.complete(key, retentionMs);
      if (isSweeping || !sweepIsDue()) return;
      // One at a time, or a burst's sweeps would use up the pool. A bare client may never answer.
      isSweeping = driver.isPool;
      // The event is recorded whatever becomes of this, and a later sweep makes up for it.
      await driver.query(SWEEP, [], deadlineIn(SWEEP_TIMEOUT_MS)).catch(ignore);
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

import { scheduler } from "node:timers/promises";
import { ignore } from "@unpoll-webhooks/core";
import { type Deadline, deadlineIn, timeLeft } from "../deadline.ts";
import type { LendingPool, PooledClient } from "./clients.ts";
import { blamesItem } from "./failures.ts";

export type Use<Result> = (client: PooledClient) => Promise<Result>;

class Silence extends Error {
  constructor() {
    super(
      "A PostgreSQL connection went silent, so it was closed. Check the network to the database.",
    );
  }
}

/** Lends a connection until a deadline, and destroys it if it goes silent or fails. */
export async function borrow<Result>(
  pool: LendingPool,
  deadline: Deadline,
  use: Use<Result>,
): Promise<Result> {
  const allowedMs = timeLeft(deadline);
  try {
    return await lend(pool, deadline, use);
  } catch (error) {
    // What silenced one connection has often silenced all. Finding them a call at a time is slow.
    for (let count = error instanceof Silence ? pool.idleCount : 0; count > 0; count--) {
      lend(pool, deadlineIn(allowedMs / 2), (client) => client.query("SELECT")).catch(ignore);
    }
    throw error;
  }
}

async function lend<Result>(
  pool: LendingPool,
  deadline: Deadline,
  use: Use<Result>,
): Promise<Result> {
  const client = await checkOut(pool, deadline);
  let isSound = true;
  try {
    return await unlessSilent(use(client), deadline);
  } catch (error) {
    // The pool would lend it again at once, though it may be read-only after a failover, or pg
    // may have noted a statement as prepared that never was. A refused value does no such harm.
    isSound = blamesItem(error) && client.getTransactionStatus?.() === "I";
    throw error;
  } finally {
    client.release(!isSound);
    client.off("error", ignore);
  }
}

function checkOut(pool: LendingPool, deadline: Deadline): Promise<PooledClient> {
  return new Promise((resolve, reject) => {
    let isWanted = true;
    const giveUp = (): void => {
      isWanted = false;
      reject(
        new Error("PostgreSQL gave no connection in time. Check that the database is reachable."),
      );
    };
    const timer = setTimeout(giveUp, timeLeft(deadline));
    try {
      // By callback, because the client may emit an error before a promise would deliver it.
      pool.connect((error, client) => {
        clearTimeout(timer);
        if (error) return reject(error);
        if (timeLeft(deadline) <= 0) giveUp();
        if (!isWanted) return client.release(false);
        // The statement fails too. Unheard, the event would end the process.
        client.on("error", ignore);
        resolve(client);
      });
    } catch (error) {
      // It throws if it cannot read a certificate.
      clearTimeout(timer);
      reject(error);
    }
  });
}

function unlessSilent<Result>(answer: Promise<Result>, deadline: Deadline): Promise<Result> {
  return new Promise((resolve, reject) => {
    // Timers run before I/O: if this process was busy, the answer may be there, unread.
    const giveUp = (): unknown => scheduler.yield().then(() => reject(new Silence()));
    const timer = setTimeout(giveUp, timeLeft(deadline));
    answer.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

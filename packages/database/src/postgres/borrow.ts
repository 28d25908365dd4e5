import { scheduler } from "node:timers/promises";
import { ignore } from "@unpoll-webhooks/core";
import { type Deadline, deadlineIn, timeLeft } from "../deadline.ts";
import type { LendingPool, PooledClient } from "./clients.ts";
import { endStuckHandshakes } from "./handshakes.ts";

/** The server ends a statement at its deadline. This is the time for word of that to arrive. */
const GRACE_MS = 500;
const PING_MS = 500;
/** A request for a connection cannot be withdrawn, so those that the pool holds are counted. */
const MAX_REQUESTS = 1000;

const SILENT = Symbol("silent");

type Use<Result> = (client: PooledClient) => Promise<Result>;
export type Borrow = <Result>(deadline: Deadline, use: Use<Result>) => Promise<Result>;

/** Lends the pool's connections until a deadline, and destroys those that go silent or fail. */
export function borrowFrom(pool: LendingPool, isHarmless: (error: unknown) => boolean): Borrow {
  let requests = 0;

  function checkOut(deadline: Deadline): Promise<PooledClient> {
    return new Promise((resolve, reject) => {
      let isWanted = true;
      const giveUp = (): void => {
        isWanted = false;
        reject(noConnection());
        endStuckHandshakes(pool);
      };
      if (requests >= MAX_REQUESTS) return giveUp();
      const timer = setTimeout(giveUp, timeLeft(deadline));
      // By callback, because the client may emit an error before a promise would deliver it.
      pool.connect((error, client) => {
        requests--;
        clearTimeout(timer);
        if (error) return reject(error);
        if (timeLeft(deadline) <= 0) giveUp();
        if (!isWanted) return client.release(false);
        // The statement fails too. Unheard, the event would end the process.
        client.on("error", ignore);
        resolve(client);
      });
      // Only now, since `connect` throws if it cannot read a certificate, and never calls back.
      requests++;
    });
  }

  async function borrow<Result>(
    deadline: Deadline,
    use: Use<Result>,
    onSilence: () => void,
  ): Promise<Result> {
    const client = await checkOut(deadline);
    let isSound = true;
    try {
      const result = await unlessSilent(use(client), deadline + GRACE_MS);
      if (result !== SILENT) return result;
      onSilence();
      throw new Error(
        "A PostgreSQL connection went silent, so it was closed. Check the network to the database.",
      );
    } catch (error) {
      // The pool would lend it again at once, though it may be read-only after a failover, or pg
      // may have noted a statement as prepared that never was.
      isSound = isHarmless(error);
      throw error;
    } finally {
      client.release(!isSound);
      client.off("error", ignore);
    }
  }

  // What silenced one connection has often silenced all. Finding them one call at a time is slow.
  function pingIdleConnections(): void {
    for (let count = pool.idleCount; count > 0; count--)
      borrow(deadlineIn(PING_MS), (client) => client.query("SELECT"), ignore).catch(ignore);
  }

  return (deadline, use) => borrow(deadline, use, pingIdleConnections);
}

function unlessSilent<Result>(
  answer: Promise<Result>,
  deadline: Deadline,
): Promise<Result | typeof SILENT> {
  return new Promise((resolve, reject) => {
    // Timers run before I/O: if this process was busy, the answer may be there, unread.
    const giveUp = (): unknown => scheduler.yield().then(() => resolve(SILENT));
    const timer = setTimeout(giveUp, timeLeft(deadline));
    answer.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

function noConnection(): Error {
  return new Error(
    "The PostgreSQL pool gave no connection in time. Check that the database is reachable and that the pool is not used up.",
  );
}

import { ignore, misuse } from "@unpoll-webhooks/core";
import type { Deadline } from "../deadline.ts";
import { borrow, type Use } from "./borrow.ts";
import type { LendingPool } from "./clients.ts";
import { isOverLimit } from "./failures.ts";
import { Listener } from "./listener.ts";

const OUR_SETTINGS = {
  // Longer than any call waits, so that a slow server's connection serves the next call.
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
};
/** Connections are opened only as they are needed, so a nearby database sees two or three. */
const OWN_POOL = { ...OUR_SETTINGS, max: 8, fallback_application_name: "unpoll-webhooks" };
/** They end soon, because the app ends its own pool and knows nothing of these. */
const SPARES = { ...OUR_SETTINGS, max: 4, min: 0, idleTimeoutMillis: 1000 };

const known = new WeakMap<LendingPool, Connections>();

/**
 * A pool, and a few spare connections that are opened with its settings. The app can neither use
 * those up nor leave anything on them.
 */
export class Connections {
  readonly listener: Listener;
  readonly #pool: LendingPool;
  #spares: LendingPool | undefined;
  /** Our calls that have one of the pool's connections, or still want one. */
  #calls = 0;

  /** All our users of one pool share its spares and its listener. */
  static of(pool: LendingPool): Connections {
    const connections = known.get(pool) ?? new Connections(pool);
    known.set(pool, connections);
    return connections;
  }

  private constructor(pool: LendingPool) {
    this.#pool = pool;
    this.listener = new Listener(pool.options.max, () => this.#sparePool());
  }

  /** Waits in the pool's queue only behind our own calls, which are short, or if no spare can be had. */
  async borrow<Result>(deadline: Deadline, use: Use<Result>): Promise<Result> {
    const { options, totalCount, idleCount, waitingCount } = this.#pool;
    const wanted = totalCount - idleCount + waitingCount;
    if (wanted >= options.max && wanted > this.#calls) {
      try {
        return await borrow(this.#sparePool(), deadline, use);
      } catch (error) {
        if (!isOverLimit(error)) throw error;
      }
    }
    this.#calls++;
    try {
      return await borrow(this.#pool, deadline, use);
    } finally {
      this.#calls--;
    }
  }

  /** Lends a connection that the app has never had. */
  borrowUntouched<Result>(deadline: Deadline, use: Use<Result>): Promise<Result> {
    if (this.#pool.totalCount === 0) return this.borrow(deadline, use);
    return borrow(this.#sparePool(), deadline, use);
  }

  async end(): Promise<void> {
    await Promise.all([this.#pool.end(), this.#spares?.end()]);
  }

  #sparePool(): LendingPool {
    const pool = this.#pool;
    // So that a call after `end` fails, as the app expects.
    if (pool.ending) return pool;
    // Made anew when it is empty, since the app may have changed a password.
    if (this.#spares?.totalCount) return this.#spares;
    const Pool = pool.constructor as new (options: object) => LendingPool;
    // pg hides the password from a spread.
    this.#spares = new Pool({ ...pool.options, password: pool.options.password, ...SPARES })
      .on("connect", (client) => pool.emit("connect", client))
      .on("error", ignore);
    return this.#spares;
  }
}

/** `user` is the public function to name in errors. */
export async function openPool(connectionString: string, user: string): Promise<LendingPool> {
  let pg: { Pool: new (options: object) => unknown; Client: { prototype: object } };
  try {
    pg = (await import("pg")).default;
  } catch (cause) {
    throw Object.assign(misuse(`${user} needs pg to open a URL. Run: npm install pg`), { cause });
  }
  // Before pg 8.7 that option would throw.
  const allowExitOnIdle = "unref" in pg.Client.prototype;
  const pool = new pg.Pool({ connectionString, allowExitOnIdle, ...OWN_POOL }) as LendingPool;
  return pool.on("error", ignore);
}

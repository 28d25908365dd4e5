import { backgroundTimer, ignore } from "@unpoll-webhooks/core";
import { CHANNEL } from "./dialect.ts";

/** The parts of pg's `Pool` and `Client` that listening needs. */
export interface ListeningPool {
  options?: { max?: number };
  connect(callback: (error: Error | undefined, client: ListeningClient) => void): void;
}

interface ListeningClient {
  query(text: string): Promise<unknown>;
  on(event: "notification", listener: (message: { payload?: string }) => void): unknown;
  on(event: "error", listener: () => void): unknown;
  release(destroy: boolean): void;
}

type Watcher = { namespace: string; onChange(): void };

/** A smaller pool needs all its connections for statements. */
const MIN_POOL_SIZE = 3;
const RECONNECT_MS = 1000;
/** A connection can go silent and never report it, so each is replaced after this long. */
const LIFETIME_MS = 60_000;

const listeners = new WeakMap<ListeningPool, Listener>();

/** Hears of new work at once. Workers poll as well, since a pooler does not pass this on. */
export function listen(pool: ListeningPool, watcher: Watcher): () => void {
  if ((pool.options?.max ?? 0) < MIN_POOL_SIZE) return ignore;
  const listener = listeners.get(pool) ?? new Listener(pool);
  listeners.set(pool, listener);
  listener.watchers.add(watcher);
  return () => {
    listener.watchers.delete(watcher);
    if (listener.watchers.size > 0) return;
    listeners.delete(pool);
    listener.close();
  };
}

/** Holds one of the pool's connections, for all the workers on that pool. */
class Listener {
  readonly watchers = new Set<Watcher>();
  readonly #pool: ListeningPool;
  #client: ListeningClient | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(pool: ListeningPool) {
    this.#pool = pool;
    this.#connect();
  }

  close(): void {
    this.#isClosed = true;
    this.#disconnect();
  }

  #connect(): void {
    try {
      this.#listen();
    } catch {
      // The pool throws if it cannot read a certificate. The workers' own calls report that.
      this.#reconnectIn(RECONNECT_MS);
    }
  }

  #listen(): void {
    this.#pool.connect((error, client) => {
      if (this.#isClosed) return client?.release(false);
      if (error) return this.#reconnectIn(RECONNECT_MS);
      this.#client = client;
      this.#timer = backgroundTimer(() => this.#reconnectIn(0), LIFETIME_MS);
      const broken = (): void => void (this.#client === client && this.#reconnectIn(RECONNECT_MS));
      client.on("error", broken);
      client.on("notification", ({ payload }) => this.#tell(payload));
      // Something may have come while nobody listened.
      client.query(`LISTEN ${CHANNEL}`).then(() => this.#tell(undefined), broken);
    });
  }

  #tell(namespace: string | undefined): void {
    for (const watcher of this.watchers) {
      if (namespace === undefined || namespace === watcher.namespace) watcher.onChange();
    }
  }

  #reconnectIn(ms: number): void {
    this.#disconnect();
    this.#timer = backgroundTimer(() => this.#connect(), ms);
  }

  /** Destroyed, so that the app is never lent a connection that still listens. */
  #disconnect(): void {
    clearTimeout(this.#timer);
    this.#client?.release(true);
    this.#client = undefined;
  }
}

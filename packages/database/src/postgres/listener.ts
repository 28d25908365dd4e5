import { backgroundTimer, ignore } from "@unpoll-webhooks/core";
import { type LendingPool, lastRow, type PooledClient } from "./clients.ts";

/** A subscription to word of other processes' writes. */
export interface Watch {
  /** Whether that word is known to arrive. If not, the caller must poll. */
  readonly isHearing: boolean;
  /** Says that something came unannounced, as it does once a connection has gone silent. */
  doubt(): void;
  end(): void;
}

type Watcher = { payload: string; onChange(): void };

/** The channel is part of the inbox's stored format. */
const LISTEN = "LISTEN unpoll_inbox";
/** Whoever keeps a pool this small has no connection to spare. */
const MIN_POOL_SIZE = 3;
const RECONNECT_MS = 1000;
const MAX_RECONNECT_MS = 30_000;

/** Holds one connection while anyone watches. */
export class Listener {
  readonly #watchers = new Set<Watcher>();
  readonly #spares: () => LendingPool;
  #mayListen: boolean;
  #failures = 0;
  /** Stands for the latest attempt to connect, so that an earlier one's callbacks do nothing. */
  #link: { client?: PooledClient; timer?: NodeJS.Timeout; isHearing?: true } | undefined;

  constructor(poolSize: number, spares: () => LendingPool) {
    this.#mayListen = poolSize >= MIN_POOL_SIZE;
    this.#spares = spares;
  }

  watch(payload: string, onChange: () => void): Watch {
    const watcher = { payload, onChange };
    this.#watchers.add(watcher);
    if (!this.#link) this.#connect();
    const isHearing = (): boolean => this.#link?.isHearing === true;
    return {
      get isHearing() {
        return isHearing();
      },
      doubt: () => void (isHearing() && this.#connect()),
      end: () => {
        this.#watchers.delete(watcher);
        if (this.#watchers.size === 0) this.#disconnect();
      },
    };
  }

  #connect(): void {
    this.#disconnect();
    if (!this.#mayListen) return;
    this.#link = {};
    const link = this.#link;
    const broken = (): void => {
      if (this.#link !== link) return;
      this.#disconnect();
      const pauseMs = Math.min(RECONNECT_MS * 2 ** this.#failures++, MAX_RECONNECT_MS);
      this.#link = { timer: backgroundTimer(() => this.#connect(), pauseMs) };
      // They may be asleep for long, in the belief that they would be told.
      if (link.isHearing) this.#tell();
    };
    try {
      this.#spares().connect((error, client) => {
        if (error) return broken();
        if (this.#link !== link) return client.release(true);
        link.client = client;
        client.on("error", broken);
        client.on("notification", ({ payload }) => this.#tell(payload));
        this.#listen(client).catch(broken);
      });
    } catch {
      // The pool throws if it cannot read a certificate. The workers' own calls report that.
      broken();
    }
  }

  async #listen(client: PooledClient): Promise<void> {
    // A pooler makes up the id that it gives its client. Behind one, LISTEN would stay on a server
    // connection that goes to others, and nothing would arrive here.
    const found = lastRow<{ id: string }>(
      await client.query("SELECT pg_backend_pid()::text AS id"),
    );
    if (found?.id !== String(client.processID)) {
      this.#mayListen = false;
      return this.#disconnect();
    }
    await client.query(LISTEN);
    if (this.#link?.client !== client) return;
    this.#link.isHearing = true;
    this.#failures = 0;
    // Something may have come while nobody listened.
    this.#tell();
  }

  #tell(payload?: string): void {
    for (const watcher of this.#watchers) {
      if (payload === undefined || payload === watcher.payload) watcher.onChange();
    }
  }

  #disconnect(): void {
    clearTimeout(this.#link?.timer);
    // pg waits for the server to close, which on a dead link would keep the process alive.
    this.#link?.client?.unref?.();
    this.#link?.client?.release(true);
    this.#link = undefined;
  }
}

export const NO_WATCH: Watch = { isHearing: false, doubt: ignore, end: ignore };

/** A `Pool` from the `pg` package, or anything else with its `query`. */
export interface PostgresPool {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** What `neon()` from `@neondatabase/serverless` gives. */
export interface NeonHttpClient {
  query(text: string, values?: unknown[]): PromiseLike<unknown[]>;
}

/** The parts of pg's `Pool` that lend connections. */
export interface LendingPool {
  readonly idleCount: number;
  connect(callback: (error: Error | undefined, client: PooledClient) => void): void;
}

export interface PooledClient {
  /** pg-native has none. */
  readonly connection?: unknown;
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  query(submittable: object): unknown;
  /** From pg 8.21. */
  getTransactionStatus?(): string | null;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
  release(destroy: boolean): void;
}

/** A single `Client` has `connect` too, but nothing to count. */
export function isLendingPool(client: object): client is LendingPool {
  const { connect, idleCount } = client as Partial<LendingPool>;
  return typeof connect === "function" && typeof idleCount === "number";
}

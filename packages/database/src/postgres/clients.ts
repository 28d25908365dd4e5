/** A `Pool` from the `pg` package, or anything else with its `query`. */
export interface PostgresPool {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** What `neon()` from `@neondatabase/serverless` gives. */
export interface NeonHttpClient {
  query(text: string, values?: unknown[]): PromiseLike<unknown[]>;
}

/** A `postgres://` URL or a client. `undefined` throws, so that `process.env` needs no check. */
export type PostgresSource = string | undefined | PostgresPool | NeonHttpClient;

/** The parts of pg's `Pool` that lend connections. */
export interface LendingPool {
  readonly options: { max: number; password?: unknown };
  readonly totalCount: number;
  readonly idleCount: number;
  readonly waitingCount: number;
  readonly ending: boolean;
  connect(callback: (error: Error | undefined, client: PooledClient) => void): void;
  on(event: "connect" | "error", listener: (client: unknown) => void): this;
  emit(event: "connect", client: unknown): unknown;
  end(): Promise<void>;
}

export interface PooledClient {
  /** pg-native has none. */
  readonly connection?: unknown;
  /** The server's process, as it introduced itself. */
  readonly processID?: number;
  query(query: string | { text: string; values?: unknown[]; name?: string }): Promise<Answers>;
  query(submittable: object): unknown;
  /** From pg 8.21. */
  getTransactionStatus?(): string | null;
  on(event: "notification", listener: (message: { payload?: string }) => void): unknown;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
  /** From pg 8.7. */
  unref?(): void;
  release(destroy: boolean): void;
}

/** One for each statement, if there were several. */
export type Answers = { rows: unknown[] } | { rows: unknown[] }[];

export const lastRow = <Row>(answers: Answers): Row | undefined =>
  (Array.isArray(answers) ? answers.at(-1) : answers)?.rows[0] as Row | undefined;

/** A single `Client` has `connect` too, but nothing to count. */
export function isLendingPool(client: object): client is LendingPool {
  const { connect, idleCount, options } = client as Partial<LendingPool>;
  return typeof connect === "function" && typeof idleCount === "number" && options !== undefined;
}

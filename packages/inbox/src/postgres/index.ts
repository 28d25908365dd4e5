import { ignore, within } from "@unpoll-webhooks/core";
import {
  type Deadline,
  deadlineIn,
  type GroupCommitOptions,
  groupCommit,
  type NeonHttpClient,
  type PostgresPool,
  postgresDriver,
} from "@unpoll-webhooks/database";
import { createInbox } from "../inbox.ts";
import { type InboxSettings, resolveInboxOptions } from "../options.ts";
import type { MessageRow, ReceiptRow } from "../rows.ts";
import {
  CALL_TIMEOUT_MS,
  type ClaimedTurn,
  claimedTurn,
  MAX_BATCH_LENGTH,
  type Storage,
  type Values,
} from "../storage.ts";
import type { Inbox, InboxOptions } from "../types.ts";
import { type ListeningPool, listen } from "./listener.ts";
import { type PostgresSql, postgresSql } from "./sql.ts";

/** Reached only when writes are slow. */
const MAX_WRITES = 4;

let sql: PostgresSql | undefined;

/** An inbox in PostgreSQL, on your own pool, for any number of machines. It creates its tables. */
export function postgresInbox(
  pool: PostgresPool | NeonHttpClient,
  options: InboxOptions = {},
): Inbox {
  const settings = resolveInboxOptions(options);
  return createInbox(postgresStorage(pool, settings), settings);
}

function postgresStorage(pool: PostgresPool | NeonHttpClient, settings: InboxSettings): Storage {
  sql ??= postgresSql();
  const { setUp, statements } = sql;
  const driver = postgresDriver(pool, { user: "postgresInbox", setUp });

  function send<Row>(
    name: keyof typeof statements,
    given: Record<string, Values[string] | number[]> = {},
    deadline: Deadline = deadlineIn(CALL_TIMEOUT_MS),
  ): Promise<Row[]> {
    const { text, names } = statements[name];
    const values = names.map((key) => given[key] ?? settings[key as keyof InboxSettings]);
    // Unlike a pool, a bare client is not held to the deadline by the driver.
    const rows = driver.query<Row>(text, values, deadline, name === "add" || name === "exchange");
    return driver.isPool ? rows : Promise.resolve(within(CALL_TIMEOUT_MS, rows));
  }

  function batched<Row>(
    write: (rows: Row[], deadline?: Deadline) => Promise<unknown[]>,
    limits: Pick<GroupCommitOptions<Row, unknown>, "weight"> = {},
  ): (row: Row) => Promise<unknown> {
    if (!driver.isPool) return (row) => write([row]);
    const { blamesItem } = driver;
    return groupCommit({
      write,
      blamesItem,
      timeoutMs: CALL_TIMEOUT_MS,
      maxWrites: MAX_WRITES,
      ...limits,
    });
  }

  function addMessages(rows: MessageRow[], deadline?: Deadline): Promise<unknown[]> {
    const columns = {
      keys: rows.map((row) => row.key),
      conversations: rows.map((row) => row.conversation),
      occurredAts: rows.map((row) => row.occurredAt),
      storedAts: rows.map((row) => row.storedAt),
      storedFractions: rows.map((row) => row.storedFraction),
      positions: rows.map((row) => row.position),
      events: rows.map((row) => row.event),
    };
    return send("add", columns, deadline);
  }

  function addReceipts(rows: ReceiptRow[], deadline?: Deadline): Promise<unknown[]> {
    const columns = {
      keys: rows.map((row) => row.key),
      progresses: rows.map((row) => row.progress),
    };
    return send("receipts", columns, deadline);
  }

  return {
    addMessage: batched(addMessages, {
      weight: { of: ({ event }) => event.length, max: MAX_BATCH_LENGTH },
    }),
    addReceipt: batched(addReceipts),
    async exchange(exchange) {
      const rows = await send<ClaimedTurn & { nextDueMs: number | null }>("exchange", exchange);
      const nextDueMs = rows.at(-1)?.nextDueMs ?? null;
      return {
        turns: rows.filter(({ id }) => id !== null).map(claimedTurn),
        nextDueMs: nextDueMs === null ? undefined : Number(nextDueMs),
      };
    },
    run: async (script, values) =>
      Number((await send<{ changed: unknown }>(script, values))[0]?.changed) === 1,
    query: send,
    watch: (onChange) =>
      driver.isPool
        ? listen(pool as unknown as ListeningPool, { namespace: settings.namespace, onChange })
        : ignore,
  };
}

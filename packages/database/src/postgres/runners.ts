// The two ways to reach PostgreSQL: a pool, whose connections we can hold, and anything with `query`.
import { type Deadline, retryUntil } from "../deadline.ts";
import type { Use } from "./borrow.ts";
import { type Answers, lastRow, type NeonHttpClient, type PostgresPool } from "./clients.ts";
import type { Connections } from "./connections.ts";
import {
  assertOutsideTransaction,
  blamesSession,
  lostPrepared,
  OpenTransaction,
} from "./failures.ts";
import { runStatement, type Statement } from "./statement.ts";

type Row = { result?: unknown; transaction?: unknown } | undefined;

export interface Runner {
  /** Runs a statement, and gives its result once it is committed. */
  result(statement: Statement, deadline: Deadline): Promise<unknown>;
  /** The same, where the app's own use of the connection could not have changed its session. */
  untouched(statement: Statement, deadline: Deadline): Promise<unknown>;
}

export function onPool(connections: Connections, warn: (line: string) => void): Runner {
  let mayPrepare = true;

  const running =
    (statement: Statement, deadline: Deadline): Use<unknown> =>
    async (client) =>
      lastRow<Row>(await runStatement(client, statement, deadline))?.result;

  const untouched: Runner["untouched"] = (statement, deadline) =>
    connections.borrowUntouched(deadline, running({ ...statement, isPrepared: false }, deadline));

  return {
    untouched,
    async result(statement, deadline) {
      const sent = mayPrepare ? statement : { ...statement, isPrepared: false };
      try {
        return await connections.borrow(deadline, running(sent, deadline));
      } catch (error) {
        // The connection has been closed, which rolls back a transaction that was left on it.
        if (error instanceof OpenTransaction) warn(error.message);
        else if (lostPrepared(error)) mayPrepare = false;
        else if (!blamesSession(error)) throw error;
        return untouched(statement, deadline);
      }
    },
  };
}

export function onBareClient(client: PostgresPool | NeonHttpClient, user: string): Runner {
  async function firstRow(text: string, values: unknown[]): Promise<Row> {
    const answer = await client.query(text, values);
    return lastRow<Row>((Array.isArray(answer) ? { rows: answer } : answer) as Answers);
  }

  // The app may be in the middle of a transaction of its own, which will end.
  const outsideTransaction = (deadline: Deadline): Promise<void> =>
    retryUntil(
      deadline,
      () => true,
      () => assertOutsideTransaction(client as object),
    );

  async function result(
    { text, values, isScript }: Statement,
    deadline: Deadline,
  ): Promise<unknown> {
    await outsideTransaction(deadline);
    if (isScript) return void (await client.query(text, values));
    const row = await firstRow(
      `${text}, pg_current_xact_id_if_assigned()::text AS transaction`,
      values,
    );
    if (row?.result === undefined) {
      throw new TypeError(
        `The client's query did not give rows as pg's does. Pass ${user} a postgres:// URL.`,
      );
    }
    // Only a second look can tell that the write did not join a transaction of the app's.
    if (row.transaction) {
      const status = await firstRow("SELECT pg_xact_status($1::xid8) AS result", [row.transaction]);
      if (status?.result !== "committed") throw new OpenTransaction();
    }
    return row.result;
  }

  return { result, untouched: result };
}

import { isRecord, misuse } from "@unpoll-webhooks/core";
import { type Deadline, retryUntil } from "../deadline.ts";
import { warnings } from "../warn.ts";
import { borrowFrom } from "./borrow.ts";
import {
  isLendingPool,
  type LendingPool,
  type NeonHttpClient,
  type PostgresPool,
} from "./clients.ts";
import { assertOutsideTransaction, OpenTransaction } from "./open-transaction.ts";
import { runScript, runStatement, type Statement } from "./statement.ts";

export interface PostgresDriver {
  /** If not, calls must share nothing: on Cloudflare Workers, no request may do another's I/O. */
  readonly isPool: boolean;
  /**
   * Runs one statement as its own transaction, and gives its rows. Prepare only those whose plan is
   * right for a table of any size.
   */
  query<Row>(
    text: string,
    values: unknown[],
    deadline: Deadline,
    prepare?: boolean,
  ): Promise<Row[]>;
  /** Whether the server refused a value, as opposed to being unwell. */
  blamesItem(error: unknown): boolean;
}

interface Runner {
  script(text: string, deadline: Deadline): PromiseLike<unknown>;
  statement(statement: Statement, deadline: Deadline): Promise<unknown[]>;
}

const sqlState =
  (codes: RegExp) =>
  (error: unknown): boolean =>
    isRecord(error) && codes.test(String(error.code));

/** A serialisation failure or a deadlock. */
const lostRace = sqlState(/^(40001|40P01)$/);
/** A table or a function. */
const isMissing = sqlState(/^(42P01|42883)$/);
/** A prepared statement is missing, or there already: a pooler has swapped the connection. */
const lostPrepared = sqlState(/^(26000|42P05)$/);
/** Bad data, a broken constraint, a value too large, or RAISE. */
const blamesItem = sqlState(/^(22|23|54|P0)...$/);

/**
 * `user` is the public function to name in errors. `setUp` runs before the first statement, and
 * again if its objects vanish. Several calls and replicas may run it at once.
 */
export function postgresDriver(
  client: PostgresPool | NeonHttpClient,
  { user, setUp }: { user: string; setUp: string },
): PostgresDriver {
  if (typeof client?.query !== "function") throw misuse(`${user} needs a Pool from pg.`);
  const isPool = isLendingPool(client);
  const run = isPool ? onPool(client) : onBareClient(client);
  // Not a shared promise: one stalled connection would then hold up every call.
  let isSetUp = false;

  async function attempt(statement: Statement, deadline: Deadline): Promise<unknown[]> {
    if (isSetUp) {
      try {
        return await run.statement(statement, deadline);
      } catch (error) {
        if (!isMissing(error)) throw error;
        isSetUp = false;
      }
    }
    await run.script(setUp, deadline);
    isSetUp = true;
    return run.statement(statement, deadline);
  }

  return {
    isPool,
    blamesItem,
    query: <Row>(text: string, values: unknown[], deadline: Deadline, isPrepared = false) =>
      retryUntil(deadline, lostRace, () =>
        attempt({ text, values, isPrepared }, deadline),
      ) as Promise<Row[]>,
  };
}

function onPool(pool: LendingPool): Runner {
  const lend = borrowFrom(pool, blamesItem);
  const warn = warnings();
  // A connection that fails is closed, so the next try gets another.
  const borrow: typeof lend = (deadline, use) =>
    retryUntil(
      deadline,
      (error) => {
        if (error instanceof OpenTransaction) warn(error.message);
        return error instanceof OpenTransaction;
      },
      () => lend(deadline, (client) => assertOutsideTransaction(client).then(() => use(client))),
    );
  let mayPrepare = true;
  return {
    script: (text, deadline) => borrow(deadline, (client) => runScript(client, text, deadline)),
    async statement(statement, deadline) {
      const send = (isPrepared: boolean): Promise<unknown[]> =>
        borrow(deadline, (client) => runStatement(client, { ...statement, isPrepared }, deadline));
      try {
        return await send(mayPrepare && statement.isPrepared);
      } catch (error) {
        if (!lostPrepared(error)) throw error;
        mayPrepare = false;
        return send(false);
      }
    },
  };
}

function onBareClient(client: PostgresPool | NeonHttpClient): Runner {
  return {
    script: (text) => client.query(text),
    async statement({ text, values }) {
      const answer = await client.query(text, values);
      return Array.isArray(answer) ? answer : answer.rows;
    },
  };
}

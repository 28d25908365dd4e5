// One statement on a borrowed connection, as a transaction of its own with settings of its own.
import { createHash } from "node:crypto";
import { type Deadline, timeLeft } from "../deadline.ts";
import { type Answers, lastRow, type PooledClient } from "./clients.ts";
import { assertOutsideTransaction, metTransaction, OpenTransaction } from "./failures.ts";

export interface Statement {
  text: string;
  values: unknown[];
  /** Whether to plan it once for each connection. */
  isPrepared?: boolean;
  /** Whether it gives nothing. Any other ends in `AS result`. */
  isScript?: boolean;
}

/** What pg hands to a query's `submit`, as it does to pg-cursor's. */
interface Wire {
  stream: { cork?(): void; uncork?(): void };
  parse(message: { text: string }): void;
  bind(message: object): void;
  execute(message: object): void;
}

type Query = { text: string; name: string; values: unknown[] };

type QueryClass = new (
  query: Query & { queryMode: "extended" },
  callback: (error: Error | null, answers: Answers) => void,
) => { submit(wire: Wire): unknown };

/** The share of the time left that the server gets. The rest is for its answer to arrive. */
const SERVER_SHARE = 0.8;

const names = new Map<string, string>();

/** From the text, so that behind a pooler a name can never mean another release's statement. */
function nameOf(text: string): string {
  const name =
    names.get(text) ?? `unpoll_${createHash("sha256").update(text).digest("hex").slice(0, 16)}`;
  names.set(text, name);
  return name;
}

const serverMs = (deadline: Deadline): number =>
  Math.max(1, Math.ceil(SERVER_SHARE * timeLeft(deadline)));

// Closing a connection does not stop its statement: only the server's own time-out keeps it from
// waiting on, and running late. The settings end with the transaction, so any pooler passes them.
const settings = (deadline: Deadline): string =>
  `set_config('statement_timeout', '${serverMs(deadline)}', true) || set_config('client_encoding', 'UTF8', true)`;

export async function runStatement(
  client: PooledClient,
  { text, values, isPrepared }: Statement,
  deadline: Deadline,
): Promise<Answers> {
  assertOutsideTransaction(client);
  const query = { text, values, name: isPrepared ? nameOf(text) : "" };
  const { Query } = client.constructor as { Query?: QueryClass };
  try {
    if (!Query || !client.connection || !client.getTransactionStatus) {
      return await inThreeTrips(client, query, deadline);
    }
    const answers = await inOneTrip(client, Query, query, deadline);
    // The app may have released the connection with its BEGIN still on the way.
    assertOutsideTransaction(client);
    return answers;
  } catch (error) {
    throw metTransaction(error) ? new OpenTransaction() : error;
  }
}

async function inThreeTrips(
  client: PooledClient,
  query: Query,
  deadline: Deadline,
): Promise<Answers> {
  // The two times are equal only in a transaction's first query.
  const begun = await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED;
      SET LOCAL idle_in_transaction_session_timeout = ${serverMs(deadline)};
      SELECT ${settings(deadline)} WHERE now() = statement_timestamp()`);
  if (!lastRow(begun)) throw new OpenTransaction();
  const answers = await client.query(query);
  await client.query("COMMIT");
  return answers;
}

/** The settings go before the statement's own Sync message, and so into its transaction. */
function inOneTrip(
  client: PooledClient,
  Query: QueryClass,
  given: Query,
  deadline: Deadline,
): Promise<Answers> {
  return new Promise((resolve, reject) => {
    const query = new Query({ ...given, queryMode: "extended" }, (error, answers) =>
      error ? reject(error) : resolve(answers),
    );
    const submit = query.submit.bind(query);
    query.submit = (wire) => {
      wire.stream.cork?.();
      // Not SET TRANSACTION or SET LOCAL, which log a warning unless BEGIN came first.
      const isolation = "SET transaction_isolation = 'read committed'";
      for (const text of [isolation, `SELECT WHERE ${settings(deadline)} IS NULL`]) {
        wire.parse({ text });
        wire.bind({});
        wire.execute({});
      }
      const refusal = submit(wire);
      wire.stream.uncork?.();
      return refusal;
    };
    client.query(query);
  });
}

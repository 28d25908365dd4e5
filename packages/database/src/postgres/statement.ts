import { createHash } from "node:crypto";
import { ignore } from "@unpoll-webhooks/core";
import { type Deadline, timeLeft } from "../deadline.ts";
import type { PooledClient } from "./clients.ts";

/** What pg hands to a query's `submit`, as it does to pg-cursor's. */
interface Wire {
  stream: { cork?(): void; uncork?(): void };
  parse(message: { text: string; name?: string }): void;
  bind(message: { statement?: string; values?: string[] }): void;
  execute(message: object): void;
}

type Answer = { rows: unknown[] };

type QueryClass = new (
  config: { text: string; name: string; values: unknown[]; queryMode: "extended" },
  callback: (error: Error | null, answers: Answer | Answer[]) => void,
) => { submit(wire: Wire): unknown };

export interface Statement {
  text: string;
  values: unknown[];
  /** Whether to plan it once for each connection. */
  isPrepared: boolean;
}

// Both end with the transaction. Not SET TRANSACTION or SET LOCAL, which log a warning unless BEGIN
// came first. Closing a connection does not stop its statement: only the server's own time-out
// keeps it from waiting on, and running late.
const READ_COMMITTED = "SET transaction_isolation = 'read committed'";
const timeOut = (milliseconds: string): string =>
  `SELECT WHERE set_config('statement_timeout', ${milliseconds}, true) IS NULL`;
const TIME_OUT = timeOut("$1");

const names = new Map<string, string>();
const hasTimeOutPrepared = new WeakSet<PooledClient>();
const syncsAtOnce = new WeakMap<QueryClass, boolean>();

const millisecondsTo = (deadline: Deadline): string =>
  String(Math.max(1, Math.ceil(timeLeft(deadline))));

/** From the text, so that behind a pooler a name can never mean another release's statement. */
function nameOf(text: string): string {
  const name =
    names.get(text) ?? `unpoll_${createHash("sha256").update(text).digest("hex").slice(0, 16)}`;
  names.set(text, name);
  return name;
}

/**
 * Before 8.4.1, pg sends a Sync after each result. With the settings' results that makes three, and
 * later statements get the wrong answers. A client has no version, so this tries a dummy wire.
 */
function takesSettings(Query: QueryClass): boolean {
  if (!syncsAtOnce.has(Query)) {
    syncsAtOnce.set(Query, false);
    const sync = (): unknown => syncsAtOnce.set(Query, true);
    const wire = new Proxy({} as Wire, { get: (_wire, name) => (name === "sync" ? sync : ignore) });
    new Query({ text: TIME_OUT, name: "", values: [""], queryMode: "extended" }, ignore).submit(
      wire,
    );
  }
  return syncsAtOnce.get(Query) === true;
}

/** Runs statements that have no values, as one transaction. */
export function runScript(
  client: PooledClient,
  script: string,
  deadline: Deadline,
): Promise<unknown> {
  return client.query(
    [READ_COMMITTED, timeOut(`'${millisecondsTo(deadline)}'`), script].join(";\n"),
  );
}

/**
 * Runs one statement. The settings go in the same packet and before the same Sync message, which
 * makes one transaction and one round trip of them, where BEGIN and COMMIT would make three.
 */
export async function runStatement(
  client: PooledClient,
  { text, values, isPrepared }: Statement,
  deadline: Deadline,
): Promise<unknown[]> {
  const { Query } = client.constructor as { Query?: QueryClass };
  if (!Query || !client.connection || !takesSettings(Query))
    return (await client.query(text, values)).rows;
  const name = isPrepared ? nameOf(text) : "";
  return new Promise((resolve, reject) => {
    const query = new Query({ text, name, values, queryMode: "extended" }, (error, answers) =>
      error ? reject(error) : resolve(([answers].flat().at(-1) as Answer).rows),
    );
    const submit = query.submit.bind(query);
    query.submit = (wire) => {
      wire.stream.cork?.();
      try {
        sendSettings(wire, client, isPrepared, deadline);
        return submit(wire);
      } finally {
        wire.stream.uncork?.();
      }
    };
    client.query(query);
  });
}

function sendSettings(
  wire: Wire,
  client: PooledClient,
  isPrepared: boolean,
  deadline: Deadline,
): void {
  wire.parse({ text: READ_COMMITTED });
  wire.bind({});
  wire.execute({});
  const name = isPrepared ? nameOf(TIME_OUT) : "";
  if (!isPrepared || !hasTimeOutPrepared.has(client)) wire.parse({ text: TIME_OUT, name });
  if (isPrepared) hasTimeOutPrepared.add(client);
  wire.bind({ statement: name, values: [millisecondsTo(deadline)] });
  wire.execute({});
}

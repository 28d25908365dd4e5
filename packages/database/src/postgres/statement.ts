import { type Deadline, timeLeft } from "../deadline.ts";
import type { PooledClient } from "./clients.ts";

/** What pg hands to a query's `submit`, as it does to pg-cursor's. */
interface Wire {
  stream: { cork?(): void; uncork?(): void };
  parse(message: { text: string }): void;
  bind(message: object): void;
  execute(message: object): void;
}

type Answer = { rows: unknown[] };

type QueryClass = new (
  config: { text: string; values: unknown[]; queryMode: "extended" },
  callback: (error: Error | null, answers: Answer | Answer[]) => void,
) => { submit(wire: Wire): unknown };

/**
 * Both end with the transaction, so nothing stays on the connection. Closing a connection does not
 * stop its statement: only the server's own time-out keeps it from waiting on, and running late.
 * Not SET TRANSACTION or SET LOCAL, which log a warning unless BEGIN came first.
 */
function settings(deadline: Deadline): string[] {
  const milliseconds = Math.max(1, Math.ceil(timeLeft(deadline)));
  return [
    "SET transaction_isolation = 'read committed'",
    `SELECT WHERE set_config('statement_timeout', '${milliseconds}', true) IS NULL`,
  ];
}

/** Runs statements that have no values, as one transaction. */
export function runScript(
  client: PooledClient,
  script: string,
  deadline: Deadline,
): Promise<unknown> {
  return client.query([...settings(deadline), script].join(";\n"));
}

/**
 * Runs one statement. The settings go in the same packet and before the same Sync message, which
 * makes one transaction and one round trip of them, where BEGIN and COMMIT would make three.
 */
export async function runStatement(
  client: PooledClient,
  text: string,
  values: unknown[],
  deadline: Deadline,
): Promise<unknown[]> {
  const { Query } = client.constructor as { Query?: QueryClass };
  if (!Query || !client.connection) return (await client.query(text, values)).rows;
  return new Promise((resolve, reject) => {
    const query = new Query({ text, values, queryMode: "extended" }, (error, answers) =>
      error ? reject(error) : resolve(([answers].flat().at(-1) as Answer).rows),
    );
    const submit = query.submit.bind(query);
    query.submit = (wire) => {
      wire.stream.cork?.();
      try {
        for (const setting of settings(deadline)) {
          wire.parse({ text: setting });
          wire.bind({});
          wire.execute({});
        }
        return submit(wire);
      } finally {
        wire.stream.uncork?.();
      }
    };
    client.query(query);
  });
}

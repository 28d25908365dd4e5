import type { PooledClient } from "./clients.ts";

/** A write there would be acknowledged, and then lost with the app's transaction. */
export class OpenTransaction extends Error {
  constructor() {
    super(
      "The app left a transaction open on a PostgreSQL connection that it shares with unpoll-webhooks. Find the BEGIN that has no COMMIT or ROLLBACK.",
    );
  }
}

export async function assertOutsideTransaction(
  client: Pick<PooledClient, "query" | "getTransactionStatus">,
): Promise<void> {
  // Before pg 8.21 only the server knows. The two times are equal in a transaction's first query.
  const isOpen = client.getTransactionStatus
    ? /T|E/.test(`${client.getTransactionStatus()}`)
    : (await client.query("SELECT WHERE now() <> statement_timestamp()")).rows.length > 0;
  if (isOpen) throw new OpenTransaction();
}

import { isRecord } from "@unpoll-webhooks/core";

type Test = (error: unknown) => boolean;

const sqlState =
  (codes: RegExp): Test =>
  (error) =>
    isRecord(error) && codes.test(String(error.code));

/** A serialisation failure or a deadlock. */
export const lostRace: Test = sqlState(/^(40001|40P01)$/);
export const lockTimedOut: Test = sqlState(/^55P03$/);
/** A table, a function or a schema. */
export const isMissing: Test = sqlState(/^(42P01|42883|3F000)$/);
export const isForbidden: Test = sqlState(/^42501$/);
/** The role or the server has no connection left. */
export const isOverLimit: Test = sqlState(/^53300$/);
/** A prepared statement is missing, or there already: a pooler has swapped the connection. */
export const lostPrepared: Test = sqlState(/^(26000|42P05)$/);
/** Bad data, a broken constraint, a value too large, or RAISE. */
export const blamesItem: Test = sqlState(/^(22|23|54|P0)...$/);
/** What a SET by the app can cause: a read-only session, another role, or a short lock time-out. */
export const blamesSession: Test = sqlState(/^(25006|42501|55P03)$/);
/** Setting the isolation level met a transaction that had begun, or had failed. */
export const metTransaction: Test = sqlState(/^(25001|25P02)$/);

/** A write there would be acknowledged, and then lost with the app's transaction. */
export class OpenTransaction extends Error {
  constructor() {
    super(
      "The app left a transaction open on a PostgreSQL connection that it shares with unpoll-webhooks. Find the BEGIN that has no COMMIT or ROLLBACK, or pass the database's URL in place of the client.",
    );
  }
}

/** Goes by what the server last told the client, if the client keeps that. */
export function assertOutsideTransaction(client: { getTransactionStatus?(): string | null }): void {
  const status = client.getTransactionStatus?.();
  if (status === "T" || status === "E") throw new OpenTransaction();
}

import type { Deadline, PostgresDriver, Query } from "@unpoll-webhooks/database";
import type { Call, CallResult } from "./calls.ts";
import { CLAIM_OR_COMPLETE, CLAIM_OR_COMPLETE_ONE, RENEW_OR_RELEASE } from "./postgres-sql.ts";

/** Each written key's owner, or null if no key was written. */
type Owners = Record<string, string | null> | null;

/** The key as it will come back: UTF-8 has no lone surrogates. */
const storedKey = ({ key }: Call): string => key.replace(/\p{Surrogate}/gu, "\ufffd");

const columnsOf = (calls: Call[]): unknown[][] => [
  calls.map(storedKey),
  calls.map((call) => call.owner),
  calls.map((call) => call.milliseconds),
];

/**
 * Writes the calls, and gives each its result. Renewals and releases need their own statement,
 * because they must never insert a row.
 */
export async function writeCalls(
  driver: PostgresDriver,
  calls: Call[],
  deadline: Deadline,
): Promise<CallResult[]> {
  const ownersAfter = (query: Query, values: unknown[]): Promise<Owners> =>
    driver.query(query, values, deadline);

  const byOwners = calls.filter(({ method }) => method === "renew" || method === "release");
  const upserts = oneUpsertForEachKey(calls);
  const renewed =
    byOwners.length > 0 ? await ownersAfter(RENEW_OR_RELEASE, columnsOf(byOwners)) : undefined;
  const written = upserts.length > 0 ? await ownersAfter(...upsertOf(upserts)) : undefined;

  return calls.map((call) => {
    if (call.method === "renew") return renewed?.[storedKey(call)] === call.owner;
    if (call.method !== "claim") return undefined;
    const owner = written?.[storedKey(call)];
    if (owner === null) return "duplicate";
    return owner === call.owner ? "claimed" : "in_progress";
  });
}

/** A statement may write a row only once. A completion wins, or else the first claim. */
function oneUpsertForEachKey(calls: Call[]): Call[] {
  const winners = new Map<string, Call>();
  for (const call of calls) {
    const key = storedKey(call);
    if (call.method === "complete" || (call.method === "claim" && !winners.has(key)))
      winners.set(key, call);
  }
  return [...winners.values()];
}

function upsertOf(calls: Call[]): [Query, values: unknown[]] {
  const columns = columnsOf(calls);
  return calls.length > 1 ? [CLAIM_OR_COMPLETE, columns] : [CLAIM_OR_COMPLETE_ONE, columns.flat()];
}

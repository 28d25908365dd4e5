import type { Deadline, PostgresDriver } from "@unpoll-webhooks/database";
import type { Call, CallResult } from "./calls.ts";
import { CLAIM_ONE, CLAIM_OR_COMPLETE, COMPLETE_ONE, RENEW_OR_RELEASE } from "./postgres-sql.ts";

interface Row {
  key: string;
  owner: string | null;
}

type Owners = Map<string, Row["owner"]>;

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
  async function ownersAfter(sql: string, values: unknown[]): Promise<Owners> {
    // An upsert has one possible plan. The join must be planned for the table as it is.
    const rows = await driver.query<Row>(sql, values, deadline, sql !== RENEW_OR_RELEASE);
    return new Map(rows.map(({ key, owner }) => [key, owner]));
  }

  const byOwners = calls.filter(({ method }) => method === "renew" || method === "release");
  const upserts = oneUpsertForEachKey(calls);
  const renewed =
    byOwners.length > 0 ? await ownersAfter(RENEW_OR_RELEASE, columnsOf(byOwners)) : undefined;
  const written = upserts.length > 0 ? await ownersAfter(...upsertOf(upserts)) : undefined;

  return calls.map((call) => {
    if (call.method === "renew") return renewed?.get(storedKey(call)) === call.owner;
    if (call.method !== "claim") return undefined;
    const owner = written?.get(storedKey(call));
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

function upsertOf(calls: Call[]): [sql: string, values: unknown[]] {
  if (calls.length > 1) return [CLAIM_OR_COMPLETE, columnsOf(calls)];
  return [calls[0]?.method === "claim" ? CLAIM_ONE : COMPLETE_ONE, columnsOf(calls).flat()];
}

// A namespace needs no setting up, so a mistyped one would pass for a healthy, empty inbox. Only the
// tables can tell. They keep a handled message's key, NAMESPACE:AGENT_ID:EVENT_ID, for some days.
import type { Inbox } from "@unpoll-webhooks/inbox";

const IDS_LENGTH = 2 * (1 + 36);

export const READ_MS = 4000;
export const USER = "the inbox command";

/** `other` is a namespace that is in use, if the tables have no trace of the given one. */
export type Survey = { other: string | null };

/** What the command needs of each database. */
export interface Database {
  open(place: string, namespace: string, schema: string | undefined): Inbox;
  survey(place: string, namespace: string, schema: string | undefined): Promise<Survey>;
}

/** `tables` starts each table's name, and `given` is the SQL that gives the namespace. */
export function surveyStatement(tables: string, given: string): string {
  return `SELECT CASE WHEN coalesce(
    (SELECT key FROM ${tables}messages WHERE key > ${given} || ':' AND key < ${given} || ';'
      AND length(key) = length(${given}) + ${IDS_LENGTH} ORDER BY key LIMIT 1),
    (SELECT min(namespace) FROM ${tables}states WHERE namespace = ${given}),
    (SELECT min(namespace) FROM ${tables}paused WHERE namespace = ${given})) IS NULL
  THEN coalesce(
    (SELECT substr(min(key), 1, length(min(key)) - ${IDS_LENGTH}) FROM ${tables}messages),
    (SELECT min(namespace) FROM ${tables}states)) END AS other`;
}

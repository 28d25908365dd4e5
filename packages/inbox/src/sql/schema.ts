import { CONVERSATIONS, type Dialect, FAILED, MESSAGES, RECEIPTS } from "./dialect.ts";

export const FORMAT_VERSION = 1;
export const UNKNOWN_FORMAT =
  "The inbox's tables are in a format that this release does not know. Upgrade unpoll-webhooks.";

export const MESSAGE_ORDER = "occurred_at, stored_at, stored_fraction, added_at, position";

/** Stored format 1, which docs/inbox-storage.md describes. Times are Unix milliseconds. */
export function tables({ types: { key, list, real } }: Dialect): string {
  return `CREATE TABLE ${MESSAGES} (
  key ${key} PRIMARY KEY,
  conversation ${key},
  occurred_at ${real},
  stored_at ${real},
  stored_fraction ${real},
  added_at ${real},
  position ${real},
  event text,
  expires_at ${real}
);
CREATE INDEX ${MESSAGES}_queue ON ${MESSAGES} (conversation, ${MESSAGE_ORDER})
  WHERE conversation IS NOT NULL;
CREATE INDEX ${MESSAGES}_expiry ON ${MESSAGES} (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE ${CONVERSATIONS} (
  key ${key} PRIMARY KEY,
  namespace ${key} NOT NULL,
  due_at ${real} NOT NULL,
  waiting integer NOT NULL DEFAULT 0,
  first_at ${real},
  quiet_at ${real},
  retries integer NOT NULL DEFAULT 0,
  turn_id ${key},
  turn_keys ${list},
  turn_size integer NOT NULL DEFAULT 0,
  turn_since ${real},
  attempts integer NOT NULL DEFAULT 0,
  crashes integer NOT NULL DEFAULT 0,
  owner ${key}
);
CREATE INDEX ${CONVERSATIONS}_due ON ${CONVERSATIONS} (namespace, due_at);

CREATE TABLE ${FAILED} (
  turn_id ${key} PRIMARY KEY,
  namespace ${key} NOT NULL,
  conversation ${key} NOT NULL,
  turn_keys ${list} NOT NULL,
  turn_size integer NOT NULL,
  attempts integer NOT NULL,
  error text NOT NULL,
  failed_at ${real} NOT NULL,
  retried_at ${real}
);
CREATE INDEX ${FAILED}_oldest ON ${FAILED} (namespace, failed_at) WHERE retried_at IS NULL;
CREATE INDEX ${FAILED}_retried ON ${FAILED} (conversation, retried_at, failed_at)
  WHERE retried_at IS NOT NULL;

CREATE TABLE ${RECEIPTS} (
  key ${key} PRIMARY KEY,
  progress integer NOT NULL,
  expires_at ${real} NOT NULL
);
CREATE INDEX ${RECEIPTS}_expiry ON ${RECEIPTS} (expires_at);`;
}

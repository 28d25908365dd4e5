import type { MessageRow, ReceiptRow } from "../rows.ts";
import { CANCEL_REACH_MS } from "../storage.ts";
import { dropBefore, type Place } from "./erasing.ts";
import type { Transaction } from "./transaction.ts";

export function addMessage(t: Transaction, row: MessageRow): void {
  const { now, settings } = t;
  const { namespace, quietMs, maxWaitMs } = settings;
  const { key, conversation, agent, occurredAt, storedAt, storedFraction, position, event } = row;
  const isNew = t.run`INSERT INTO unpoll_inbox_messages
    (key, conversation, occurred_at, stored_at, stored_fraction, added_at, position, event)
    VALUES (${key}, ${conversation}, ${occurredAt}, ${storedAt}, ${storedFraction}, ${now}, ${position}, ${event})
    ON CONFLICT DO NOTHING`;
  if (!isNew) return;
  // A message moves no lease or back-off, and costs a conversation that is due no place in line.
  t.run`INSERT INTO unpoll_inbox_conversations (key, namespace, agent, waiting, first_at, quiet_at, due_at)
    VALUES (${conversation}, ${namespace}, ${agent}, 1, ${now}, ${now + quietMs}, ${now + Math.min(quietMs, maxWaitMs)})
    ON CONFLICT (key) DO UPDATE SET
      waiting = waiting + 1, first_at = coalesce(first_at, ${now}), quiet_at = excluded.quiet_at,
      due_at = CASE WHEN turn_id IS NOT NULL OR owner IS NOT NULL OR due_at <= ${now} THEN due_at
        ELSE min(excluded.quiet_at, coalesce(first_at, ${now}) + ${maxWaitMs}) END`;
  if (settings.heedsCancels)
    heedCancels(t, row, [occurredAt, storedAt, storedFraction, now, position]);
}

/** A cancel is remembered, because what was written before it may arrive after it. */
function heedCancels(t: Transaction, { conversation, isCancel }: MessageRow, place: Place): void {
  const noted = t.get<{
    place: string;
  }>`SELECT place FROM unpoll_inbox_cancels BY KEY WHERE conversation = ${conversation}`;
  const cancelledBefore: Place | undefined = noted && JSON.parse(noted.place);
  if (cancelledBefore && isBefore(place, cancelledBefore)) {
    if (place[1] <= cancelledBefore[1] + CANCEL_REACH_MS)
      dropBefore(t, conversation, cancelledBefore);
  } else if (isCancel) {
    t.run`REPLACE INTO unpoll_inbox_cancels (conversation, place, expires_at)
      VALUES (${conversation}, ${JSON.stringify(place)}, ${t.now + t.settings.retentionMs})`;
    t.run`UPDATE unpoll_inbox_conversations BY KEY SET quiet_at = ${t.now} WHERE key = ${conversation}`;
    dropBefore(t, conversation, place);
  }
}

function isBefore(a: Place, b: Place): boolean {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index >= 0 && (a[index] as number) < (b[index] as number);
}

export function addReceipt(t: Transaction, { key, progress }: ReceiptRow): void {
  t.run`INSERT INTO unpoll_inbox_receipts (key, progress, expires_at)
    VALUES (${key}, ${progress}, ${t.now + t.settings.retentionMs})
    ON CONFLICT (key) DO UPDATE SET progress = max(progress, excluded.progress), expires_at = excluded.expires_at`;
}

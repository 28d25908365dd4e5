import { setTimeout as sleep } from "node:timers/promises";
import type { ListedStatus, MessageReceivedEvent } from "unpoll-webhooks";

/** Stands in for your agent: a slow model call, then a reply to `event.data.from`. */
export async function reply(event: MessageReceivedEvent): Promise<void> {
  console.log(`thinking about ${event.id}`);
  await sleep(Number(process.env.AGENT_DELAY_MS ?? 3000));
  console.log(`replied to ${event.id}`);
}

/** Receipts arrive in any order, so a message's stored progress may only rise. */
export const PROGRESS: Record<ListedStatus, number> = { delivered: 1, read: 2 };

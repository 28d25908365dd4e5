import { randomBytes } from "node:crypto";
import type { Inbox, Turn, TurnHandler } from "unpoll-webhooks";
import { timed } from "../clock.ts";
import { openInbox } from "../durable/clients.ts";
import { EVERYWHERE, onEachDatabase } from "../durable/databases.ts";
import { messagesOf } from "../durable/traffic.ts";
import { median } from "../statistics.ts";
import { table } from "../table.ts";

/** Gives the milliseconds that `count` turns of one sender take. */
async function turnsMs(inbox: Inbox, count: number, handler: TurnHandler): Promise<number> {
  await Promise.all(messagesOf({ count, senders: 1 }).map(inbox.add));
  const onError = (error: Error): void => {
    if (error.cause !== "again") console.error(error);
  };
  const worker = inbox.work(handler, { maxMessages: 1, retryDelaySeconds: 0, onError });
  return timed(worker.idle).finally(worker.stop);
}

/** Gives the median milliseconds of a call, first when it saves and then when it is replayed. */
async function callMs(inbox: Inbox, kind: "step" | "once", count: number): Promise<number[]> {
  const attempts: number[][] = [];
  await turnsMs(inbox, 1, async (turn: Turn) => {
    const times: number[] = [];
    for (let n = 0; n < count; n++) times.push(await timed(() => turn[kind](`${n}`, () => n)));
    if (attempts.push(times) === 1) throw "again";
  });
  return attempts.map(median);
}

async function stateMs(inbox: Inbox, bytes: number, count: number): Promise<number> {
  const state = Array.from({ length: bytes / 200 }, () => randomBytes(150).toString("base64"));
  return (await turnsMs(inbox, count, ({ setState }) => setState(state))) / count;
}

export function stepSizes(): Promise<void> {
  const row = table("Milliseconds for one call, or one turn, with nothing else running", [
    "Database",
    "A step, of 30",
    "A once, of 30",
    "A saved step, of 30",
    "A step, of 1,000",
    "A saved step, of 1,000",
    "A turn with 2 KB of state",
    "20 KB",
    "1 MB",
  ]);
  return onEachDatabase(EVERYWHERE, async (database) => {
    const inbox = openInbox(await database.create());
    const isFar = database.kind === "far";
    await callMs(inbox, "once", isFar ? 3 : 500);
    const [step, saved] = await callMs(inbox, "step", 30);
    const [once] = await callMs(inbox, "once", 30);
    const ofMany = isFar ? [undefined, undefined] : await callMs(inbox, "step", 1000);
    const states: number[] = [];
    for (const bytes of [2000, 20_000, 1_000_000])
      states.push(await stateMs(inbox, bytes, isFar || bytes > 1e5 ? 20 : 300));
    row(database.label, ...[step, once, saved, ...ofMany, ...states].map((ms) => ms?.toFixed(2)));
  });
}

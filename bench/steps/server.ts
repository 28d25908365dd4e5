// One contender, alone in its process. Each question is a round's size, and the answer its rate.
import { answerParent } from "../child.ts";
import { timed } from "../clock.ts";
import { messagesOf } from "../durable/traffic.ts";
import type { StartContender } from "./work.ts";

const CONTENDERS = {
  // As many turns at once as OpenWorkflow gets.
  "the inbox, 100 at once": async () => (await import("./inbox.ts")).inboxWith("step", 100),
  "the inbox, its default of 16": async () => (await import("./inbox.ts")).inboxWith("step", 16),
  "the inbox, 100, replying in a once": async () =>
    (await import("./inbox.ts")).inboxWith("once", 100),
  DBOS: async () => (await import("./dbos.ts")).start,
  OpenWorkflow: async () => (await import("./openworkflow.ts")).start,
} satisfies Record<string, () => Promise<StartContender>>;

export type ContenderName = keyof typeof CONTENDERS;

const SENDERS_AT_ONCE = 32;

const [name, address] = process.argv.slice(2) as [ContenderName, string];
let unhandled = new Set<string>();
let onAllHandled = (): void => {};

const { add, recorded } = await (await CONTENDERS[name]())(address, (id) => {
  if (!unhandled.delete(id)) process.exit(1);
  if (unhandled.size === 0) onAllHandled();
});

answerParent(0, async (count) => {
  const messages = messagesOf({ count: Number(count) });
  unhandled = new Set(messages.map(({ id }) => id));
  const allHandled = new Promise<void>((resolve) => {
    onAllHandled = resolve;
  });
  const remaining = messages.values();
  const lane = async (): Promise<void> => {
    for (const message of remaining) await add(message);
  };
  const ms = await timed(async () => {
    await Promise.all([allHandled, ...Array.from({ length: SENDERS_AT_ONCE }, lane)]);
    await recorded();
  });
  return { perSecond: (1000 * messages.length) / ms };
});

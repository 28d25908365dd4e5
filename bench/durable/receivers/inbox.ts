import { openInbox } from "../clients.ts";
import { onClient } from "./library.ts";
import type { StartReceiver } from "./receiver.ts";

export const start: StartReceiver = async (settings, handle) => {
  const { address, concurrency, works = true, merges = false } = settings;
  const inbox = settings.sharesClient ? (await onClient(settings)).inbox() : openInbox(address);
  // Makes the tables before any clock starts, as the peers do.
  await inbox.stats();
  const options = { onEvent: inbox.add };
  if (!works) return { options };
  const worker = inbox.work(({ messages }) => handle(...messages), {
    concurrency,
    maxMessages: merges ? undefined : 1,
  });
  return { options, recorded: worker.idle };
};

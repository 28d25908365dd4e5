// Stands in for your own code, which asks a slow model.
import { setTimeout as sleep } from "node:timers/promises";
import type { MessageReceivedEvent } from "unpoll-webhooks";

export async function askModel(
  messages: MessageReceivedEvent[],
  signal?: AbortSignal,
): Promise<string> {
  console.log(`thinking about ${messages.map(({ id }) => id).join(" ")}`);
  await sleep(Number(process.env.AGENT_DELAY_MS ?? 2000), undefined, { signal });
  const said = messages.map(({ data }) =>
    data.type === "text" ? data.text.body : `(${data.type})`,
  );
  return `You said: ${said.join(" / ")}`;
}

// Stands in for your own code: a slow model, and a client for Unpoll's send route.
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

/** By default, to `unpoll-webhooks chat`. */
export async function send(to: string, text: string): Promise<void> {
  const response = await fetch(process.env.REPLY_URL ?? "http://127.0.0.1:3001", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ to, text }),
    signal: AbortSignal.timeout(10_000),
  });
  if (!response.ok) throw new Error(`The reply was refused with ${response.status}`);
}

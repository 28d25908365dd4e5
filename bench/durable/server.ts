// One receiver, alone in its process.
import { createServer, type IncomingMessage } from "node:http";
import { setImmediate as nextTick, setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "unpoll-webhooks";
import { unpollHandler } from "unpoll-webhooks/node";
import { serveParent } from "../child.ts";
import { cpuMicros, now } from "../clock.ts";
import { SECRET as secret, secretOf } from "../deliveries.ts";
import type { Handle, Settings, StartReceiver } from "./receivers/receiver.ts";

export interface ServerSettings extends Settings {
  /** A file in receivers/. */
  receiver: "inbox" | "store" | "by-hand" | "pg-boss" | "graphile-worker" | "plainjob";
  /** How long the handler waits. Without this it waits for one turn of the event loop. */
  handlerMs?: number;
  /** Whether each agent has a secret of its own, and its id as its path. */
  resolvesAgents?: boolean;
}

export interface Progress {
  /** The events whose handler has run since the last report, and when it began. */
  handled: [id: string, at: number][];
  cpuMicros: number;
}

const settings: ServerSettings = JSON.parse(process.argv[2] as string);
const handled: Progress["handled"] = [];

const handle: Handle = async (...events) => {
  const at = now();
  await (settings.handlerMs ? sleep(settings.handlerMs) : nextTick());
  for (const { id } of events) handled.push([id, at]);
};

const { start }: { start: StartReceiver } = await import(`./receivers/${settings.receiver}.ts`);
const { options, recorded } = await start(settings, handle);

function resolveAgent({ url = "" }: IncomingMessage): Agent {
  const agentId = url.slice(1);
  return { agentId, secret: secretOf(agentId) };
}
const credentials = settings.resolvesAgents ? { resolveAgent } : { secret };

await serveParent(
  createServer(unpollHandler({ ...credentials, ...options })),
  async (question): Promise<Progress> => {
    if (question === "recorded") await recorded?.();
    return { handled: handled.splice(0), cpuMicros: cpuMicros() };
  },
);

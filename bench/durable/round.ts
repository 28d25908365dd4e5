import { setTimeout as sleep } from "node:timers/promises";
import { now } from "../clock.ts";
import { secretOf, wireRequest } from "../deliveries.ts";
import { load } from "../load.ts";
import { median } from "../statistics.ts";
import type { Rig } from "./rig.ts";
import { messagesOf, type Traffic } from "./traffic.ts";

export interface Journey {
  sentAt: number;
  answeredAt: number;
  handledAt: number;
}

export interface Round {
  /** Messages, from the first request until the last is handled and recorded. */
  perSecond: number;
  journeys: Journey[];
}

const POLL_MS = 4;
const LOST_AFTER_MS = 30_000;

export const medianRate = (rounds: Round[]): number => median(rounds.map((one) => one.perSecond));

/** Sends the traffic over HTTP. Throws if a message is refused, lost or handled twice. */
export async function round({ plan, processes }: Rig, traffic: Traffic): Promise<Round> {
  const messages = messagesOf(traffic);
  const requests = messages.map((event) => {
    const delivery = { id: event.id, body: Buffer.from(JSON.stringify(event)) };
    return plan.resolvesAgents
      ? wireRequest("unpoll", delivery, secretOf(event.agent_id), `POST /${event.agent_id}`)
      : wireRequest("unpoll", delivery);
  });
  const journeys = messages.map((): Journey => ({ sentAt: 0, answeredAt: 0, handledAt: 0 }));
  const unhandled = new Map(messages.map(({ id }, index) => [id, journeys[index] as Journey]));
  const fault = (what: string): Error => new Error(`${JSON.stringify(plan)} ${what}`);
  let progressAt = 0;

  async function collect(question?: string): Promise<void> {
    const reports = await Promise.all(processes.map((child) => child.report(question)));
    for (const [id, at] of reports.flatMap(({ handled }) => handled)) {
      const journey = unhandled.get(id);
      if (!journey) throw fault("handled a message twice");
      journey.handledAt = at;
      unhandled.delete(id);
      progressAt = now();
    }
  }

  const startedAt = now();
  const statuses = await load(processes[0].port, requests, traffic.connections, {
    staysAwake: false,
    pauseMs: traffic.pauseMs ?? 0,
    onAnswer: (index, sentAt) =>
      Object.assign(journeys[index] as Journey, { sentAt, answeredAt: now() }),
  });
  if (statuses.get(200) !== traffic.count) throw fault(`refused some: ${[...statuses].join(" ")}`);
  progressAt = now();
  for (await collect(); unhandled.size > 0; await collect()) {
    if (now() - progressAt > LOST_AFTER_MS) throw fault(`lost ${unhandled.size} messages`);
    await sleep(POLL_MS);
  }
  await collect("recorded");
  return { perSecond: (1000 * traffic.count) / (now() - startedAt), journeys };
}

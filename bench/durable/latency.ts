import { chosenCases } from "../options.ts";
import { percentile } from "../statistics.ts";
import { table } from "../table.ts";
import { takeTurns } from "../turns.ts";
import { EVERYWHERE, onEachDatabase } from "./databases.ts";
import { type Plan, startRigs } from "./rig.ts";
import { type Journey, round } from "./round.ts";

const PLANS: Record<string, Plan> = {
  store: { receiver: "store" },
  "inbox, one process": { receiver: "inbox" },
  "inbox, two processes": { receiver: "inbox", workerProcesses: 1 },
};

function span(journeys: Journey[], from: keyof Journey, to: keyof Journey): string {
  const times = journeys.map((journey) => journey[to] - journey[from]);
  return [50, 99].map((percent) => percentile(times, percent).toFixed(1)).join(" / ");
}

export function latency(): Promise<void> {
  const row = table("Milliseconds, p50 / p99, with no quiet period", [
    "Database",
    "Traffic",
    "Receiver",
    "Request to acknowledgement",
    "Request to handler",
    // Below zero if the handler began before the answer had reached the sender.
    "Acknowledgement to handler",
  ]);
  return onEachDatabase(EVERYWHERE, async (database) => {
    const isFar = database.kind === "far";
    const rigs = await startRigs(database, Object.values(PLANS));
    for (const [name, traffic] of chosenCases({
      "32 connections": { count: isFar ? 128 : 1000 },
      "one at a time": { count: isFar ? 20 : 40, connections: 1, pauseMs: 10 },
    })) {
      const samples = await takeTurns(rigs, { rounds: 3 }, (rig) => round(rig, traffic));
      for (const [index, [receiver, plan]] of Object.entries(PLANS).entries()) {
        const journeys = samples[index]?.flatMap((sample) => sample.journeys) ?? [];
        row(
          database.label,
          name,
          receiver,
          span(journeys, "sentAt", "answeredAt"),
          span(journeys, "sentAt", "handledAt"),
          plan.receiver === "inbox" ? span(journeys, "answeredAt", "handledAt") : undefined,
        );
      }
    }
  });
}

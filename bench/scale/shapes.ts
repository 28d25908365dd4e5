import { NEARBY, onEachDatabase } from "../durable/databases.ts";
import { startRig } from "../durable/rig.ts";
import { medianRate, round } from "../durable/round.ts";
import type { Traffic } from "../durable/traffic.ts";
import { chosenCases } from "../options.ts";
import { ratio, table } from "../table.ts";
import { takeTurns } from "../turns.ts";

/** Each gives its traffic at once or ten times the usual size. */
const SHAPES: Record<string, (times: number) => Traffic> = {
  "texts of 4 KB, and 40 KB": (times) => ({ count: 500, text: prose(4096 * times) }),
  "1,000 agents, and 10,000": (times) => ({ count: 1000 * times, agents: 1000 * times }),
  "one sender's 300 messages, and 3,000": (times) => ({ count: 300 * times, senders: 1 }),
};

/** Random words, because PostgreSQL would compress a repeated phrase to nothing. */
function prose(length: number): string {
  let text = "";
  while (text.length < length) text += `${Math.random().toString(36).slice(2, 8)} `;
  return text.slice(0, length);
}

export function shapes(): Promise<void> {
  const row = table("Microseconds for each message through the inbox over HTTP, with merging on", [
    "Database",
    "Traffic",
    "Usual",
    "Ten times",
    "Ratio",
  ]);
  return onEachDatabase(NEARBY, async (database) => {
    const rig = await startRig(database, { receiver: "inbox", merges: true, resolvesAgents: true });
    await round(rig, { count: 3000 });
    for (const [name, shape] of chosenCases(SHAPES)) {
      const samples = await takeTurns([shape(1), shape(10)], { rounds: 3, warmUps: 0 }, (traffic) =>
        round(rig, traffic),
      );
      const [usual, large] = samples.map((rounds) => 1e6 / medianRate(rounds)) as [number, number];
      row(database.label, name, usual, large, ratio(large, usual));
    }
  });
}

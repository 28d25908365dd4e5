import { startChild } from "../child.ts";
import { NEARBY, onEachDatabase } from "../durable/databases.ts";
import { isChosen } from "../options.ts";
import { median } from "../statistics.ts";
import { ratio, table } from "../table.ts";
import { takeTurns } from "../turns.ts";
import type { ContenderName } from "./server.ts";

const OURS: ContenderName[] = [
  "the inbox, 100 at once",
  "the inbox, its default of 16",
  "the inbox, 100, replying in a once",
];
const PEERS: ContenderName[] = ["DBOS", "OpenWorkflow"];

export function steps(): Promise<void> {
  const row = table("Messages a second, with two steps and 2 KB of state, and no HTTP", [
    "Database",
    "Contender",
    "Median",
    "Slowest round",
    "Fastest round",
    "The first over this",
  ]);
  return onEachDatabase(NEARBY, async (database) => {
    const names = [...OURS, ...(database.kind === "postgres" ? PEERS : [])].filter((name) =>
      isChosen("case", name),
    );
    const children = await Promise.all(
      names.map(async (name) =>
        startChild<{ perSecond: number }>(new URL("server.ts", import.meta.url), [
          name,
          await database.create(),
        ]),
      ),
    );
    const samples = await takeTurns(children, { rounds: 5, warmUps: 2 }, async (child) => {
      // An idle peer goes on polling, which would slow the others.
      for (const other of children) other.process.kill(other === child ? "SIGCONT" : "SIGSTOP");
      return (await child.report("2500")).perSecond;
    });
    for (const [index, rates] of samples.entries()) {
      const [rate, ours] = [median(rates), median(samples[0] ?? [])];
      row(
        database.label,
        names[index],
        rate,
        Math.min(...rates),
        Math.max(...rates),
        ratio(ours, rate),
      );
    }
  });
}

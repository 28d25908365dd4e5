import { chosenCases } from "../options.ts";
import { scoped } from "../scope.ts";
import { ratio, table } from "../table.ts";
import { takeTurns } from "../turns.ts";
import { EVERYWHERE, onEachDatabase } from "./databases.ts";
import { type Plan, startRigs } from "./rig.ts";
import { medianRate, round } from "./round.ts";

/** Enough that the workers set the pace, and not the wait for answers from far away. */
const CONNECTIONS = 128;

export function workers(): Promise<void> {
  const row = table("Messages a second, with one receiver and workers in other processes", [
    "Database",
    "Handler",
    "1 worker",
    "2 workers",
    "4 workers",
    "4 over 1",
  ]);
  return onEachDatabase(EVERYWHERE, async (database) => {
    const instant = { handlerMs: 0, count: 1500 };
    const waiting = { handlerMs: 20, count: 512 };
    // Far away, the distance is wait enough.
    const cases =
      database.kind === "far"
        ? { instant: { ...instant, count: 512 } }
        : { instant, "waits 20 ms": waiting };
    for (const [name, { handlerMs, count }] of chosenCases(cases)) {
      await scoped(async () => {
        const plans = [1, 2, 4].map(
          (workerProcesses): Plan => ({ receiver: "inbox", handlerMs, workerProcesses }),
        );
        const rigs = await startRigs(database, plans);
        const samples = await takeTurns(rigs, { rounds: 3 }, (rig) =>
          round(rig, { count, connections: CONNECTIONS }),
        );
        const [one, two, four] = samples.map(medianRate) as [number, number, number];
        row(database.label, name, one, two, four, ratio(four, one));
      });
    }
  });
}

import { chosenCases } from "../options.ts";
import { releaseSupport } from "../support.ts";
import { ratio, table } from "../table.ts";
import { takeTurns } from "../turns.ts";
import { EVERYWHERE, onEachDatabase } from "./databases.ts";
import { startRigs } from "./rig.ts";
import { medianRate, round } from "./round.ts";

const EARLIER = "0.2.0";

/** Shows whether a change has cost speed. */
export async function earlier(): Promise<void> {
  const { hasRelease, builtRelease } = await releaseSupport();
  if (!hasRelease(EARLIER)) return;
  const release = builtRelease(EARLIER);
  const row = table(`Messages a second under load, beside ${EARLIER}`, [
    "Database",
    "Receiver",
    `${EARLIER}, on a client`,
    "On a client",
    "Ratio",
    "On a path or a URL",
    "Ratio",
  ]);
  return onEachDatabase(EVERYWHERE, async (database) => {
    const isFar = database.kind === "far";
    for (const [, receiver] of chosenCases({ inbox: "inbox", store: "store" } as const)) {
      const rigs = await startRigs(database, [
        { receiver, sharesClient: true, release },
        { receiver, sharesClient: true },
        { receiver },
      ]);
      const samples = await takeTurns(
        rigs,
        { rounds: isFar ? 5 : 15, warmUps: isFar ? 1 : 4 },
        (rig) => round(rig, { count: isFar ? 256 : 2500 }),
      );
      const [before, shared, own] = samples.map(medianRate) as [number, number, number];
      row(database.label, receiver, before, shared, ratio(shared, before), own, ratio(own, before));
    }
  });
}

import { chosenCases } from "../options.ts";
import { ratio, table } from "../table.ts";
import { takeTurns } from "../turns.ts";
import { EVERYWHERE, onEachDatabase } from "./databases.ts";
import { startRigs } from "./rig.ts";
import { medianRate, round } from "./round.ts";

export function stores(): Promise<void> {
  const row = table("Deliveries a second through a dedupe store", [
    "Database",
    "Traffic",
    "INSERT and UPDATE",
    "Our store",
    "Ratio",
  ]);
  return onEachDatabase(EVERYWHERE, async (database) => {
    const isFar = database.kind === "far";
    const rigs = await startRigs(database, [{ receiver: "by-hand" }, { receiver: "store" }]);
    for (const [name, traffic] of chosenCases({
      "32 connections": { count: isFar ? 128 : 1500 },
      "one at a time": { count: isFar ? 4 : 200, connections: 1 },
    })) {
      // Nearby, the warm-up under load is 12,000 requests, as the verifiers' is.
      const samples = await takeTurns(
        rigs,
        { rounds: isFar ? 5 : 15, warmUps: isFar ? 1 : 8 },
        (rig) => round(rig, traffic),
      );
      const [byHand, ours] = samples.map(medianRate) as [number, number];
      row(database.label, name, byHand, ours, ratio(ours, byHand));
    }
  });
}

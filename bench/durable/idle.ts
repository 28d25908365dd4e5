import { setTimeout as sleep } from "node:timers/promises";
import { timed } from "../clock.ts";
import { table } from "../table.ts";
import { NEARBY, onEachDatabase } from "./databases.ts";
import { startRig } from "./rig.ts";
import { round } from "./round.ts";

const SETTLE_MS = 1000;
const WATCH_MS = 5000;

export function idle(): Promise<void> {
  const row = table("An idle worker's process", ["Database", "Share of a core"]);
  return onEachDatabase(NEARBY, async (database) => {
    const rig = await startRig(database, { receiver: "inbox" });
    const cpuMicros = async (): Promise<number> => (await rig.processes[0].report()).cpuMicros;
    await round(rig, { count: 100 });
    await sleep(SETTLE_MS);
    const before = await cpuMicros();
    const ms = await timed(() => sleep(WATCH_MS));
    const share = ((await cpuMicros()) - before) / (1000 * ms);
    row(database.label, `${(100 * share).toFixed(2)}%`);
  });
}

// pnpm bench [SECTION... | all] [--database NAME]... [--host NAME]... [--case WORDS]...
//            [--rounds N] [--copies N] [--concurrency N]
import { availableParallelism, cpus } from "node:os";
import { timed } from "./clock.ts";
import { sqliteDriverName } from "./durable/clients.ts";
import { earlier } from "./durable/earlier.ts";
import { headline } from "./durable/headline.ts";
import { idle } from "./durable/idle.ts";
import { latency } from "./durable/latency.ts";
import { stores } from "./durable/stores.ts";
import { workers } from "./durable/workers.ts";
import { importTimes, installSizes, startUp } from "./footprint.ts";
import { chosenSections } from "./options.ts";
import { backlog } from "./scale/backlog.ts";
import { cleanUp } from "./scale/clean-up.ts";
import { erasure, flood } from "./scale/neighbours.ts";
import { shapes } from "./scale/shapes.ts";
import { scoped } from "./scope.ts";
import { steps } from "./steps/race.ts";
import { stepSizes } from "./steps/sizes.ts";
import { overhead, parserFirst } from "./verifier/overhead.ts";

const sections: Record<string, () => unknown> = {
  inbox: headline,
  steps,
  "step-sizes": stepSizes,
  stores,
  earlier,
  latency,
  workers,
  idle,
  shapes,
  backlog,
  flood,
  erasure,
  "clean-up": cleanUp,
  verifier: overhead,
  "parser-first": parserFirst,
  "start-up": startUp,
  imports: importTimes,
  size: installSizes,
};

/** These run only when named, or with `all`, which keeps the default run under ten minutes. */
const AT_SCALE = ["earlier", "flood", "erasure", "workers", "shapes", "backlog", "clean-up"];

const names = [...Object.keys(sections), "all"];
const unknown = chosenSections.find((name) => !names.includes(name));
if (unknown) throw new Error(`Unknown section ${unknown}. Use: ${names.join(", ")}`);

function isWanted(name: string): boolean {
  if (chosenSections.length === 0) return !AT_SCALE.includes(name);
  return chosenSections.includes(name) || chosenSections.includes("all");
}

console.log(
  `Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}. SQLite is ${sqliteDriverName}.`,
);
for (const [name, section] of Object.entries(sections)) {
  if (!isWanted(name)) continue;
  const ms = await timed(() => scoped(section));
  console.log(`\nThe ${name} section took ${Math.round(ms / 1000)} s.`);
}

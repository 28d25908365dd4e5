import { chosenCases, isChosen } from "../options.ts";
import { scoped } from "../scope.ts";
import { mean, standardError } from "../statistics.ts";
import { ratio, table } from "../table.ts";
import type { Contender, Host } from "./contenders.ts";
import { startRace, type Traffic } from "./race.ts";

const ALL: Contender[] = ["empty", "handler", "guard", "stripe", "same work", "octokit"];
const allBut = (absent: Contender): Contender[] => ALL.filter((name) => name !== absent);

const UNDER_LOAD: Record<string, Traffic> = { "400 B": { size: "400 B", count: 1000 } };

/** Express causes a full collection every few rounds, and a mean needs several of them. */
const roundsFor = (host: Host, traffic: Traffic): number =>
  host === "Express" && traffic === UNDER_LOAD["400 B"] ? 20 : 8;

const COLUMNS = [
  "Host",
  "Traffic",
  "Empty route",
  "Handler",
  "Guard",
  "stripe",
  "Same work",
  "octokit",
  "Error",
  "Handler / stripe",
  "Guard / stripe",
  "Handler / same work",
  "Guard / same work",
];

/** The cells from "Empty route" on. A ratio is our added time over the peer's, so less is better. */
function comparison(samples: Map<Contender, number[]>): (number | string | undefined)[] {
  const empty = samples.get("empty") as number[];
  // Against the empty route of the same round, because the machine's speed drifts.
  const differences = allBut("empty").map((contender) =>
    samples.get(contender)?.map((micros, index) => micros - (empty[index] as number)),
  );
  // Means, so that rare collections count too.
  const added = differences.map((times) => times && mean(times));
  const [handler, guard, stripe, sameWork] = added;
  return [
    mean(empty),
    ...added,
    Math.max(...differences.map((times) => (times ? standardError(times) : 0))),
    ...[stripe, sameWork].flatMap((peer) =>
      [handler, guard].map((ours) => ours && peer && ratio(ours, peer)),
    ),
  ];
}

async function compare(
  title: string,
  fields: Partial<Record<Host, Contender[]>>,
  traffics: Record<string, Traffic>,
  hasParser: boolean,
): Promise<void> {
  const row = table(title, COLUMNS);
  for (const [host, contenders] of Object.entries(fields) as [Host, Contender[]][]) {
    if (!isChosen("host", host) || chosenCases(traffics).length === 0) continue;
    await scoped(async () => {
      const race = await startRace(
        contenders.map((contender) => ({
          host,
          contender,
          parserFirst: hasParser && contender !== "empty",
        })),
      );
      for (const [name, traffic] of chosenCases(traffics))
        row(host, name, ...comparison(await race(traffic, roundsFor(host, traffic))));
    });
  }
}

export const overhead = (): Promise<void> =>
  compare(
    "Microseconds of CPU added to an empty route",
    { Express: ALL, Fastify: ALL, Koa: ALL, "node:http": allBut("guard"), fetch: allBut("guard") },
    {
      ...UNDER_LOAD,
      "one at a time": { size: "400 B", count: 400, connections: 1 },
      // Last, as large bodies disturb the heap.
      "6 KB emoji": { size: "6 KB emoji", count: 300 },
    },
    false,
  );

// Octokit cannot verify a body that has been parsed.
export const parserFirst = (): Promise<void> =>
  compare(
    "Microseconds of CPU added with a JSON parser mounted first, its own included",
    { Express: allBut("octokit"), Koa: allBut("octokit") },
    UNDER_LOAD,
    true,
  );

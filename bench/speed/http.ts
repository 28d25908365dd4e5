import { table } from "../table.ts";
import type { Contender, Host } from "./contenders.ts";
import { type Cost, type Entry, SMALL, type Traffic, withServers } from "./race.ts";

const FRAMEWORKS: Host[] = ["Express", "Fastify", "Koa"];

/** The rows of one group are measured together. Large bodies go last, as they disturb the heap. */
const GROUPS: Record<string, Traffic>[] = [
  {
    "400 B": SMALL,
    duplicates: { ...SMALL, kind: "duplicate" },
    forgeries: { ...SMALL, kind: "forged" },
  },
  { "one at a time": { ...SMALL, count: 300, connections: 1 } },
  { "6 KB emoji": { kind: "new", size: "6 KB emoji", count: 600 } },
  // Long rounds: in short ones, even the empty route pays for a full collection after each pause.
  { "800 KB": { kind: "new", size: "800 KB", count: 192, share: 1 / 3 } },
];

const COLUMNS = [
  "Host",
  "Traffic",
  "Empty route",
  "Handler",
  "Guard",
  "stripe",
  "octokit",
  "Error",
  "Handler ratio",
  "Guard ratio",
];

/** The cells from "Empty route" on. A ratio is the best peer's added time over ours. */
function comparison(entries: Entry[], costs: Cost[]): (number | string | undefined)[] {
  const cpuOf = (name: Contender): number | undefined =>
    costs[entries.findIndex(({ contender }) => contender === name)]?.cpu;
  const empty = cpuOf("empty") as number;
  const added = (["handler", "guard", "stripe", "octokit"] as const)
    .map(cpuOf)
    .map((cpu) => cpu && cpu - empty);
  const bestPeer = Math.min(...added.slice(2).map((time) => time ?? Infinity));
  return [
    empty,
    ...added,
    Math.max(...costs.map(({ error }) => error)),

    ...added.slice(0, 2).map((ours) => ours && `${(bestPeer / ours).toFixed(2)}x`),
  ];
}

export async function deliveries(
  wanted: (host: string, traffic: string) => boolean,
): Promise<void> {
  const row = table("Microseconds added to an empty route", COLUMNS);
  for (const host of [...FRAMEWORKS, "node:http", "fetch"] as Host[]) {
    const groups = GROUPS.map((group) =>
      Object.entries(group).filter(([name]) => wanted(host, name)),
    );
    if (groups.flat().length === 0) continue;
    const contenders: Contender[] = ["empty", "handler", "stripe", "octokit"];
    if (FRAMEWORKS.includes(host)) contenders.push("guard");
    const entries = contenders.map((contender) => ({ host, contender }));
    await withServers({ entries, warmUp: SMALL }, async (race) => {
      for (const rows of groups) {
        const results = await race(...rows.map(([, traffic]) => traffic));
        for (const [index, costs] of results.entries())
          row(host, rows[index]?.[0], ...comparison(entries, costs));
      }
    });
  }
}

export async function parserFirst(): Promise<void> {
  const row = table("The same, with a JSON parser mounted first (its time included)", COLUMNS);
  for (const host of ["Express", "Koa"] as const) {
    const entries = (["empty", "handler", "guard", "stripe"] as const).map((contender) => ({
      host,
      contender,
      parserFirst: contender !== "empty",
    }));
    await withServers({ entries, warmUp: SMALL }, async (race) => {
      row(host, "400 B", ...comparison(entries, (await race(SMALL)).flat()));
    });
  }
}

export async function otherRoutes(): Promise<void> {
  const row = table("Microseconds for a GET of another route", [
    "Host",
    "Without us",
    "With us",
    "Change",
    "Error",
  ]);
  const traffic: Traffic = { ...SMALL, kind: "other route" };
  for (const host of FRAMEWORKS) {
    const entries = (["empty", "handler"] as const).map((contender) => ({ host, contender }));
    await withServers({ entries, warmUp: traffic, copies: 12 }, async (race) => {
      const [without, withUs] = (await race({ ...traffic, count: 2000 })).flat() as [Cost, Cost];
      const percent = (micros: number): string => `${((100 * micros) / without.cpu).toFixed(1)}%`;
      const error = Math.hypot(without.error, withUs.error);
      row(host, without.cpu, withUs.cpu, percent(withUs.cpu - without.cpu), percent(error));
    });
  }
}

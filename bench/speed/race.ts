import { type Child, startChild } from "../child.ts";
import { bodies, requestHead, type Scheme, type Size, wireRequest } from "../deliveries.ts";
import { load } from "../load.ts";
import type { Contender, Host } from "./contenders.ts";

export interface Entry {
  host: Host;
  contender: Contender;
  parserFirst?: boolean;
  storeUrl?: string;
}

export interface Usage {
  cpuMicros: number;
  calls: number;
}

export interface Traffic {
  kind: "new" | "forged" | "duplicate" | "other route";
  size: Size;
  /** Requests in one round. */
  count: number;
}

/** Microseconds per request. */
export interface Cost {
  cpu: number;
  wall: number;
}

type Runner = Entry & Child<Usage>;

const ROUNDS = Number(process.env.ROUNDS ?? 30);
const WARM_UP_ROUNDS = 10;

/** Starts each entry's server, and stops them all when `use` is done. */
export async function withServers(
  entries: Entry[],
  use: (runners: Runner[]) => Promise<void>,
): Promise<void> {
  const file = new URL("server.ts", import.meta.url);
  const runners = await Promise.all(
    entries.map(async (entry) => ({
      ...entry,
      ...(await startChild<Usage>(file, [JSON.stringify(entry)])),
    })),
  );
  try {
    await use(runners);
  } finally {
    for (const runner of runners) runner.process.disconnect();
  }
}

/** Brings our memory stores to their steady state: full, and evicting on every event. */
export async function fillStores(runners: Runner[]): Promise<void> {
  for (const runner of runners.filter(isOurs))
    await round(runner, { kind: "new", size: "400 B", count: 100_000 });
}

/** Takes turns in short rounds, and gives each runner's mean, so that rare collections count too. */
export async function race(runners: Runner[], traffic: Traffic): Promise<Cost[]> {
  const totals = runners.map(() => ({ cpu: 0, wall: 0 }));
  for (let turn = -WARM_UP_ROUNDS; turn < ROUNDS; turn++) {
    for (const offset of runners.keys()) {
      const index = (offset + Math.abs(turn)) % runners.length;
      const [cost, total] = [await round(runners[index] as Runner, traffic), totals[index] as Cost];
      if (turn < 0) continue;
      total.cpu += cost.cpu / ROUNDS;
      total.wall += cost.wall / ROUNDS;
    }
  }
  return totals;
}

async function round(runner: Runner, traffic: Traffic): Promise<Cost> {
  const requests = requestsFor(runner, traffic);
  const before = await runner.report();
  const startedAt = performance.now();
  const statuses = await load(runner.port, requests);
  const wall = (performance.now() - startedAt) * 1000;
  const after = await runner.report();

  const expected = expectations(runner, traffic);
  const calls = after.calls - before.calls;
  if (
    calls !== expected.calls ||
    [...statuses.keys()].some((status) => !expected.statuses.includes(status))
  ) {
    throw new Error(
      `${runner.host} ${runner.contender}, ${traffic.kind}: ${calls} calls, statuses ${[...statuses]}`,
    );
  }
  return { cpu: (after.cpuMicros - before.cpuMicros) / traffic.count, wall: wall / traffic.count };
}

function expectations(
  runner: Runner,
  { kind, count }: Traffic,
): { statuses: number[]; calls: number } {
  if (runner.contender === "empty" || kind === "other route") return { statuses: [200], calls: 0 };
  if (kind === "forged") return { statuses: [400, 401], calls: 0 };
  return { statuses: [200], calls: kind === "duplicate" && isOurs(runner) ? 1 : count };
}

function requestsFor({ contender }: Entry, { kind, size, count }: Traffic): Buffer[] {
  const scheme: Scheme = contender === "stripe" || contender === "octokit" ? contender : "unpoll";
  const fresh = bodies(size);
  if (kind === "new") return Array.from({ length: count }, () => wireRequest(scheme, fresh()));
  if (kind === "other route")
    return Array(count).fill(requestHead({ accept: "*/*" }, "GET /other"));
  return Array(count).fill(wireRequest(scheme, fresh(), kind === "forged" ? "wrong" : undefined));
}

function isOurs({ contender }: Entry): boolean {
  return contender === "handler" || contender === "guard";
}

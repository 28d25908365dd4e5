import { type Child, startChild } from "../child.ts";
import { bodies, requestHead, type Scheme, type Size, wireRequest } from "../deliveries.ts";
import { load } from "../load.ts";
import { mean } from "../table.ts";
import type { Contender, Host } from "./contenders.ts";

export interface Entry {
  host: Host;
  contender: Contender;
  parserFirst?: boolean;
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
  connections?: number;
  /** The share of the usual number of rounds to run. */
  share?: number;
}

export const SMALL: Traffic = { kind: "new", size: "400 B", count: 1000 };

/** Microseconds per request. */
interface Sample {
  cpu: number;
  wall: number;
}

/** The mean of an entry's copies, and the standard error of its `cpu`. */
export interface Cost extends Sample {
  error: number;
}

/** Gives the entries' costs under each traffic. The traffics take turns too, so they compare. */
type Race = (...traffics: Traffic[]) => Promise<Cost[][]>;

type Runner = Entry & Child<Usage>;

const ROUNDS = Number(process.env.ROUNDS ?? 12);
/** Identical processes differ by more than rounds do, so each entry runs as several. */
const COPIES = Number(process.env.COPIES ?? 4);
const WARM_UP_ROUNDS = 25;
const UNCOUNTED_ROUNDS = 3;
// Otherwise V8 shrinks the heap of a process that is waiting for its turn, which slows it.
const NODE_FLAGS = ["--no-memory-reducer"];

/** Starts and warms each entry's servers, and stops them all when `use` is done. */
export async function withServers(
  { entries, warmUp, copies = COPIES }: { entries: Entry[]; warmUp: Traffic; copies?: number },
  use: (race: Race) => Promise<void>,
): Promise<void> {
  const file = new URL("server.ts", import.meta.url);
  const runners: Runner[] = [];
  try {
    for (const entry of Array<Entry[]>(copies).fill(entries).flat())
      runners.push({
        ...entry,
        ...(await startChild<Usage>(file, [JSON.stringify(entry)], NODE_FLAGS)),
      });
    await takeTurns(runners, [warmUp], WARM_UP_ROUNDS);
    await use(async (...traffics) => {
      const share = traffics[0]?.share ?? 1;
      await takeTurns(runners, traffics, Math.ceil(UNCOUNTED_ROUNDS * share));
      return (await takeTurns(runners, traffics, Math.ceil(ROUNDS * share))).map((samples) =>
        entries.map((_entry, place) =>
          costOf(samples.filter((_sample, index) => index % entries.length === place)),
        ),
      );
    });
  } finally {
    for (const runner of runners) runner.process.disconnect();
  }
}

/** Gives each runner's mean under each traffic, so that rare collections count too. */
async function takeTurns(
  runners: Runner[],
  traffics: Traffic[],
  rounds: number,
): Promise<Sample[][]> {
  const totals = traffics.map(() => runners.map(() => ({ cpu: 0, wall: 0 })));
  for (let turn = 0; turn < rounds; turn++) {
    for (const offset of runners.keys()) {
      const index = (offset + turn) % runners.length;
      for (const [row, traffic] of traffics.entries()) {
        const { cpu, wall } = await round(runners[index] as Runner, traffic);
        const total = totals[row]?.[index] as Sample;
        total.cpu += cpu / rounds;
        total.wall += wall / rounds;
      }
    }
  }
  return totals;
}

function costOf(copies: Sample[]): Cost {
  const cpu = mean(copies.map((copy) => copy.cpu));
  const variance = mean(copies.map((copy) => (copy.cpu - cpu) ** 2));
  return {
    cpu,
    wall: mean(copies.map((copy) => copy.wall)),
    error: Math.sqrt(variance / (copies.length - 1)),
  };
}

async function round(runner: Runner, traffic: Traffic): Promise<Sample> {
  const requests = requestsFor(runner, traffic);
  const before = await runner.report();
  const startedAt = performance.now();
  const statuses = await load(runner.port, requests, traffic.connections);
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

export function isOurs({ contender }: Entry): boolean {
  return contender === "handler" || contender === "guard";
}

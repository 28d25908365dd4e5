import { type Child, startChild } from "../child.ts";
import { bodies, type Scheme, type Size, wireRequest } from "../deliveries.ts";
import { load } from "../load.ts";
import { countOption } from "../options.ts";
import { takeTurns } from "../turns.ts";
import type { Contender, Host } from "./contenders.ts";

export interface Entry {
  host: Host;
  contender: Contender;
  parserFirst: boolean;
}

export interface Usage {
  cpuMicros: number;
  calls: number;
}

export interface Traffic {
  size: Size;
  /** Requests in one round. */
  count: number;
  connections?: number;
}

/** Gives each contender's microseconds of CPU for a request: a sample for each copy and round. */
type Race = (traffic: Traffic, rounds: number) => Promise<Map<Contender, number[]>>;

type Runner = Entry & Child<Usage>;

/** Identical processes differ by more than rounds do, so each entry runs as several. */
const COPIES = countOption("copies", 2);
/** Times stop falling after about 11,000 requests. */
const WARM_UP: Traffic = { size: "400 B", count: 12_000 };
// Otherwise V8 shrinks the heap of a process that is waiting for its turn, which slows it.
const NODE_FLAGS = ["--no-memory-reducer"];

const SCHEMES: Partial<Record<Contender, Scheme>> = {
  stripe: "stripe",
  "same work": "stripe",
  octokit: "octokit",
};

/** Starts and warms each entry's servers. */
export async function startRace(entries: Entry[]): Promise<Race> {
  const file = new URL("server.ts", import.meta.url);
  const runners = await Promise.all(
    Array<Entry[]>(COPIES)
      .fill(entries)
      .flat()
      .map(async (entry) => ({
        ...entry,
        ...(await startChild<Usage>(file, [JSON.stringify(entry)], NODE_FLAGS)),
      })),
  );
  for (const runner of runners) await round(runner, WARM_UP);

  return async (traffic, rounds) => {
    const samples = await takeTurns(runners, { rounds }, (runner) => round(runner, traffic));
    const samplesOf = (contender: Contender): number[] =>
      samples.filter((_times, index) => runners[index]?.contender === contender).flat();
    return new Map(entries.map(({ contender }) => [contender, samplesOf(contender)]));
  };
}

async function round(runner: Runner, { size, count, connections }: Traffic): Promise<number> {
  const { host, contender } = runner;
  const scheme = SCHEMES[contender] ?? "unpoll";
  const fresh = bodies(size);
  const requests = Array.from({ length: count }, () => wireRequest(scheme, fresh()));
  const before = await runner.report();
  const statuses = await load(runner.port, requests, connections);
  const after = await runner.report();

  const calls = after.calls - before.calls;
  if (calls !== (contender === "empty" ? 0 : count) || statuses.get(200) !== count)
    throw new Error(`${host} ${contender}: ${calls} calls, statuses ${[...statuses].join(" ")}`);
  return (after.cpuMicros - before.cpuMicros) / count;
}

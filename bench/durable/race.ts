import { type Child, startChild } from "../child.ts";
import { bodies, wireRequest } from "../deliveries.ts";
import { load } from "../load.ts";
import { median } from "../table.ts";
import type { Receiver } from "./receivers.ts";

export type Runner = Child<{ calls: number }>;

export interface Traffic {
  connections: number;
  /** Deliveries in one round. */
  count: number;
}

const SECONDS = Number(process.env.SECONDS_EACH ?? 10);
const WARM_UP_ROUNDS = 3;

export const startReceiver = (name: Receiver, url: string): Promise<Runner> =>
  startChild(new URL("server.ts", import.meta.url), [name, url]);

/** Gives each runner's median deliveries a second. They take turns, so that noise hits all alike. */
export async function race(runners: Runner[], traffic: Traffic): Promise<number[]> {
  for (let turn = 0; turn < WARM_UP_ROUNDS; turn++)
    for (const runner of runners) await round(runner, traffic);
  const rates = runners.map((): number[] => []);
  const end = performance.now() + SECONDS * 1000;
  do {
    for (const [index, runner] of runners.entries())
      rates[index]?.push(await round(runner, traffic));
  } while (performance.now() < end);
  return rates.map(median);
}

async function round(runner: Runner, { connections, count }: Traffic): Promise<number> {
  const fresh = bodies("400 B");
  const requests = Array.from({ length: count }, () => wireRequest("unpoll", fresh()));
  const before = await runner.report();
  const startedAt = performance.now();
  const statuses = await load(runner.port, requests, connections, { staysAwake: false });
  const seconds = (performance.now() - startedAt) / 1000;
  const calls = (await runner.report()).calls - before.calls;
  if (calls !== count || statuses.get(200) !== count)
    throw new Error(`${count} deliveries made ${calls} calls, with statuses ${[...statuses]}`);
  return count / seconds;
}

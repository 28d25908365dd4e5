import { type Child, startChild } from "../child.ts";
import { countOption } from "../options.ts";
import type { Database } from "./databases.ts";
import type { Progress, ServerSettings } from "./server.ts";

export interface Plan extends Omit<ServerSettings, "address" | "concurrency" | "works"> {
  /** For the inbox: how many other processes work. With none, the receiver does. */
  workerProcesses?: number;
}

/** One contender's processes, on a database of their own. The first takes the requests. */
export interface Rig {
  plan: Plan;
  processes: [Child<Progress>, ...Child<Progress>[]];
}

/** The inbox's default, which every contender gets. */
export const CONCURRENCY = countOption("concurrency", 16);

export async function startRig(database: Database, plan: Plan, node?: string): Promise<Rig> {
  const { workerProcesses = 0 } = plan;
  const address = await database.create();
  function start(works: boolean): Promise<Child<Progress>> {
    const settings: ServerSettings = { ...plan, address, concurrency: CONCURRENCY, works };
    return startChild(new URL("server.ts", import.meta.url), [JSON.stringify(settings)], [], node);
  }
  const receiver = await start(workerProcesses === 0);
  const workers = await Promise.all(Array.from({ length: workerProcesses }, () => start(true)));
  return { plan, processes: [receiver, ...workers] };
}

export const startRigs = (database: Database, plans: Plan[], node?: string): Promise<Rig[]> =>
  Promise.all(plans.map((plan) => startRig(database, plan, node)));

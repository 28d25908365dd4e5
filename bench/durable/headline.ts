import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chosenCases } from "../options.ts";
import { ratio, table } from "../table.ts";
import { takeTurns } from "../turns.ts";
import { NEARBY, onEachDatabase } from "./databases.ts";
import { CONCURRENCY, type Plan, startRigs } from "./rig.ts";
import { medianRate, round } from "./round.ts";

const CI_NODE = fileURLToPath(new URL("../../.ci/tools/node24/bin/node", import.meta.url));

/** pg-boss and graphile-worker need Node 22, and all in one table must run on the same. */
function nodeForPostgresPeers(): string | undefined {
  if (Number.parseInt(process.versions.node, 10) >= 22) return process.execPath;
  return existsSync(CI_NODE) ? CI_NODE : undefined;
}

const bothSetUps = (receiver: Plan["receiver"]): Record<string, Plan> => ({
  [`${receiver}, batched inserts`]: { receiver, batchesInserts: true },
  [`${receiver}, an insert a request`]: { receiver },
});

const POSTGRES_PEERS = { ...bothSetUps("pg-boss"), ...bothSetUps("graphile-worker") };
const SQLITE_PEERS = {
  // On a path, Node 20 gets libsql.
  "the inbox, on plainjob's driver": { receiver: "inbox", sharesClient: true } satisfies Plan,
  ...bothSetUps("plainjob"),
};

export const headline = (): Promise<void> =>
  onEachDatabase(NEARBY, async (database) => {
    const isSqlite = database.kind === "sqlite";
    const node = isSqlite ? process.execPath : nodeForPostgresPeers();
    if (!node) {
      console.log(
        "\nSkipped the inbox on PostgreSQL: its peers need Node 22, or .ci/tools/node24.",
      );
      return;
    }
    const peers = chosenCases(isSqlite ? SQLITE_PEERS : POSTGRES_PEERS);
    const contenders: [string, Plan][] = [["the inbox", { receiver: "inbox" }], ...peers];
    const plans = contenders.map(([, plan]) => plan);
    const rigs = await startRigs(database, plans, node);
    const samples = await takeTurns(rigs, { rounds: 7, warmUps: 4 }, (rig) =>
      round(rig, { count: 2500 }),
    );

    const version = execFileSync(node, ["--version"], { encoding: "utf8" }).trim();
    const row = table(
      `Messages a second on ${database.label}: ${CONCURRENCY} handlers at once, Node ${version}`,
      ["Contender", "Median", "Slowest round", "Fastest round", "The inbox over this"],
    );
    const ours = medianRate(samples[0] ?? []);
    for (const [index, rounds] of samples.entries()) {
      const [rate, rates] = [medianRate(rounds), rounds.map(({ perSecond }) => perSecond)];
      row(contenders[index]?.[0], rate, Math.min(...rates), Math.max(...rates), ratio(ours, rate));
    }
  });

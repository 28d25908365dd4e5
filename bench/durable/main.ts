import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasPostgres, startPostgres } from "../../test/support/databases.ts";
import { table } from "../table.ts";
import { race, startReceiver, type Traffic } from "./race.ts";

const TRAFFICS: Record<string, Traffic> = {
  "32 connections": { connections: 32, count: 1500 },
  "one at a time": { connections: 1, count: 200 },
};

/** Our stores against a receiver that runs one INSERT and one UPDATE for each event. */
export async function durable(): Promise<void> {
  const row = table("Deliveries a second, with every commit synced", [
    "Database",
    "Traffic",
    "INSERT and UPDATE",
    "Our store",
    "Ratio",
  ]);

  async function compare(database: "PostgreSQL" | "SQLite", urls: [string, string]): Promise<void> {
    const runners = [
      await startReceiver(`${database} by hand`, urls[0]),
      await startReceiver(`${database} store`, urls[1]),
    ];
    try {
      for (const [name, traffic] of Object.entries(TRAFFICS)) {
        const [byHand, ours] = (await race(runners, traffic)) as [number, number];
        row(database, name, byHand, ours, `${(ours / byHand).toFixed(2)}x`);
      }
    } finally {
      await Promise.all(runners.map(({ process }) => exitOf(process)));
    }
  }

  const folder = mkdtempSync(join(tmpdir(), "unpoll-bench-"));
  const postgres = hasPostgres() ? await startPostgres({ fsync: true }) : undefined;
  try {
    if (postgres) await compare("PostgreSQL", [postgres.url, postgres.url]);
    await compare("SQLite", [join(folder, "by-hand.db"), join(folder, "store.db")]);
  } finally {
    await postgres?.stop();
    rmSync(folder, { recursive: true });
  }
}

/** A receiver must be gone before its database, or it would crash on the lost connections. */
function exitOf(child: ChildProcess): Promise<unknown> | undefined {
  return child.kill() ? once(child, "exit") : undefined;
}

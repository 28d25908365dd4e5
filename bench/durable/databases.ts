import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startChild } from "../child.ts";
import { isChosen } from "../options.ts";
import { defer, scoped } from "../scope.ts";
import { databaseSupport } from "../support.ts";
import { openPool } from "./clients.ts";

/** Each key is a value of --database. */
const LABELS = { postgres: "PostgreSQL", far: "PostgreSQL 20 ms away", sqlite: "SQLite" };

type Kind = keyof typeof LABELS;

export const NEARBY: Kind[] = ["postgres", "sqlite"];
export const EVERYWHERE: Kind[] = ["postgres", "far", "sqlite"];

export interface Database {
  kind: Kind;
  label: string;
  /** Gives the address of a new, empty database, so that no contender meets another's rows. */
  create(): Promise<string>;
}

let created = 0;

/** Starts each chosen kind in turn, with every commit synced, and stops it after `use`. */
export async function onEachDatabase(
  kinds: Kind[],
  use: (database: Database) => Promise<void>,
): Promise<void> {
  const { hasPostgres } = await databaseSupport();
  for (const kind of kinds) {
    if (!isChosen("database", kind) || (kind !== "sqlite" && !hasPostgres())) continue;
    await scoped(async () => {
      const create = kind === "sqlite" ? sqliteFiles() : await postgresDatabases(kind === "far");
      await use({ kind, label: LABELS[kind], create });
    });
  }
}

function sqliteFiles(): Database["create"] {
  const folder = mkdtempSync(join(tmpdir(), "unpoll-bench-"));
  defer(() => rmSync(folder, { recursive: true }));
  return async () => join(folder, `${created++}.db`);
}

async function postgresDatabases(isFar: boolean): Promise<Database["create"]> {
  const server = await (await databaseSupport()).startPostgres({ fsync: true });
  defer(server.stop);
  const admin = openPool(server.url);
  const url = new URL(server.url);
  if (isFar) {
    const relay = await startChild(new URL("relay.ts", import.meta.url), [server.url, "20"]);
    url.port = String(relay.port);
  }
  return async () => {
    const name = `bench_${created++}`;
    await admin.query(`CREATE DATABASE ${name}`);
    return new URL(name, url).href;
  };
}

// One contender, alone in its process, so that no other's code shapes its compilation or its heap.
import Database from "libsql";
import pg from "pg";
import { createClient } from "redis";
import type { DedupeStore } from "unpoll-webhooks";
import { postgresStore } from "unpoll-webhooks/postgres";
import { redisStore } from "unpoll-webhooks/redis";
import { sqliteStore } from "unpoll-webhooks/sqlite";
import { serveParent } from "../child.ts";
import { hosts, tally } from "./contenders.ts";
import type { Entry, Usage } from "./race.ts";

async function openStore(url: string): Promise<DedupeStore> {
  if (url.startsWith("redis:")) return redisStore(await createClient({ url }).connect());
  if (url.startsWith("postgres:")) return postgresStore(new pg.Pool({ connectionString: url }));
  const database = new Database(url);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  return sqliteStore(database);
}

const { host, storeUrl, ...setup }: Entry = JSON.parse(process.argv[2] as string);
const server = await hosts[host](storeUrl ? { ...setup, store: await openStore(storeUrl) } : setup);
await serveParent(server, (): Usage => {
  const { user, system } = process.cpuUsage();
  return { cpuMicros: user + system, calls: tally.calls };
});

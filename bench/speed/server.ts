// One contender, alone in its process, so that no other's code shapes its compilation or its heap.
import { randomUUID } from "node:crypto";
import Database from "libsql";
import pg from "pg";
import { createClient } from "redis";
import { type DedupeStore, memoryStore } from "unpoll-webhooks";
import { postgresStore } from "unpoll-webhooks/postgres";
import { redisStore } from "unpoll-webhooks/redis";
import { sqliteStore } from "unpoll-webhooks/sqlite";
import { serveParent } from "../child.ts";
import { hosts, tally } from "./contenders.ts";
import { type Entry, isOurs, type Usage } from "./race.ts";

/** The default store in its steady state, where it forgets an id for each new one. */
function fullMemoryStore(): DedupeStore {
  const store = memoryStore();
  for (let count = 0; count < 100_000; count++)
    store.complete(`default:${randomUUID()}:${randomUUID()}`, 86_400_000);
  return store;
}

async function openStore(url: string | undefined): Promise<DedupeStore> {
  if (!url) return fullMemoryStore();
  if (url.startsWith("redis:")) return redisStore(await createClient({ url }).connect());
  if (url.startsWith("postgres:")) return postgresStore(new pg.Pool({ connectionString: url }));
  const database = new Database(url);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  return sqliteStore(database);
}

const entry: Entry = JSON.parse(process.argv[2] as string);
const server = await hosts[entry.host](
  isOurs(entry) ? { ...entry, store: await openStore(entry.storeUrl) } : entry,
);
await serveParent(server, (): Usage => {
  const { user, system } = process.cpuUsage();
  return { cpuMicros: user + system, calls: tally.calls };
});

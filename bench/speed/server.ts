// One contender, alone in its process, so that no other's code shapes its compilation or its heap.
import { randomUUID } from "node:crypto";
import { type DedupeStore, memoryStore } from "unpoll-webhooks";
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

const entry: Entry = JSON.parse(process.argv[2] as string);
const server = await hosts[entry.host](
  isOurs(entry) ? { ...entry, store: fullMemoryStore() } : entry,
);
await serveParent(server, (): Usage => {
  const { user, system } = process.cpuUsage();
  return { cpuMicros: user + system, calls: tally.calls };
});

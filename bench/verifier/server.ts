// One contender, alone in its process, so that no other's code shapes its compilation or its heap.
import { randomUUID } from "node:crypto";
import { memoryStore } from "unpoll-webhooks";
import { serveParent } from "../child.ts";
import { cpuMicros } from "../clock.ts";
import { bareStripe, hosts, stripeWithSameWork, tally } from "./contenders.ts";
import type { Entry, Usage } from "./race.ts";
import { seen } from "./same-work.ts";

const entry: Entry = JSON.parse(process.argv[2] as string);

const store = memoryStore();
// Its steady state, where it forgets an id for each new one.
if (entry.contender === "handler" || entry.contender === "guard") {
  // Joined as the pipeline joins its keys, so that they weigh on the heap as real ones do.
  for (let count = 0; count < 100_000; count++)
    store.complete(["default", randomUUID(), randomUUID()].join(":"), 86_400_000);
}

const { contender } = entry;
if (contender === "same work") {
  for (let count = 0; count < seen.max; count++)
    seen.set([randomUUID(), randomUUID()].join(":"), "handled");
}

await serveParent(
  await hosts[entry.host](
    contender === "same work"
      ? { ...entry, store, contender: "stripe", viaStripe: stripeWithSameWork }
      : { ...entry, store, contender, viaStripe: bareStripe },
  ),
  (): Usage => ({ cpuMicros: cpuMicros(), calls: tally.calls }),
);

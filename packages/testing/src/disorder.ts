import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { assertKnownKeys, misuse, positiveInteger } from "@unpoll-webhooks/core";
import { milliseconds } from "./milliseconds.ts";
import { TaskPool } from "./task-pool.ts";

export interface DisorderOptions {
  /** The chance, from 0 to 1, that an event is posted a second time. 0 by default. */
  duplicates?: number | undefined;
  /** Whether to shuffle the posts. */
  reorder?: boolean | undefined;
  /** How many posts may await their answer at once; `Infinity` for all. 1 by default. */
  concurrency?: number | undefined;
  /** Each post after the first waits a random time of up to this long. 0 by default. */
  maxGapMs?: number | undefined;
  /** The same seed gives the same duplicates, order and gaps. 1 by default. */
  seed?: number | undefined;
}

const OPTIONS = ["duplicates", "reorder", "concurrency", "maxGapMs", "seed"];

/** Calls `send` for each item, and for some perhaps twice. */
export async function sendInDisorder<Item>(
  items: readonly Item[],
  options: DisorderOptions,
  send: (item: Item) => Promise<unknown>,
): Promise<void> {
  assertKnownKeys(options, OPTIONS, "sendAll option");
  const { duplicates = 0, reorder = false, concurrency = 1, seed = 1 } = options;
  if (typeof duplicates !== "number" || !(duplicates >= 0 && duplicates <= 1)) {
    throw misuse("duplicates must be a chance from 0 to 1.");
  }
  if (concurrency !== Infinity) positiveInteger(concurrency, "concurrency");
  const maxGapMs = milliseconds(options.maxGapMs, "maxGapMs") ?? 0;

  const random = seededRandom(seed);
  const doubled = items.flatMap((item) => (random() < duplicates ? [item, item] : [item]));
  const posts = reorder ? shuffled(doubled, random) : doubled;
  const pool = new TaskPool();
  for (const [index, item] of posts.entries()) {
    await pool.room(concurrency);
    // Gaps are drawn last, so that adding them leaves a seed's order as it was.
    if (index > 0 && maxGapMs > 0) await sleep(random() * maxGapMs);
    pool.start(send(item));
  }
  await pool.finished();
}

function seededRandom(seed: number): () => number {
  let draws = 0;
  return () => createHash("sha256").update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

import { createHash } from "node:crypto";
import { assertKnownKeys, misuse } from "@unpoll-webhooks/core";

export interface DisorderOptions {
  /** The chance, from 0 to 1, that an event is posted a second time. 0 by default. */
  duplicates?: number | undefined;
  /** Whether to shuffle the posts. */
  reorder?: boolean | undefined;
  /** The same seed gives the same duplicates and order. 1 by default. */
  seed?: number | undefined;
}

/** The items in the order in which to post them, some perhaps twice. */
export function disorder<Item>(items: readonly Item[], options: DisorderOptions): Item[] {
  assertKnownKeys(options, ["duplicates", "reorder", "seed"], "sendAll option");
  const { duplicates = 0, reorder = false, seed = 1 } = options;
  if (typeof duplicates !== "number" || !(duplicates >= 0 && duplicates <= 1)) {
    throw misuse("duplicates must be a chance from 0 to 1.");
  }
  let draws = 0;
  const random = (): number =>
    createHash("sha256").update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32;

  const posts = items.flatMap((item) => (random() < duplicates ? [item, item] : [item]));
  if (!reorder) return posts;
  return posts
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

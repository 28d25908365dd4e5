import { RUN } from "./quotes.ts";

const SLOT_BITS = 18;

/** Finds which runs of a few short texts also occur in any number of long quotes. */
export class RunSearch {
  /** Marks the hashes of the texts' runs, so that most of a quote is passed over without a copy. */
  readonly #slots = new Uint8Array(2 ** SLOT_BITS);
  readonly #unquoted = new Set<string>();

  constructor(texts: string[]) {
    for (const text of texts) {
      for (let end = 1, hash = 0; end <= text.length; end++) {
        hash = roll(hash, text.charCodeAt(end - 1));
        if (end < RUN) continue;
        this.#slots[slotOf(hash)] = 1;
        this.#unquoted.add(text.slice(end - RUN, end));
      }
    }
  }

  scan(quote: string): void {
    for (let end = 1, hash = 0; end <= quote.length; end++) {
      hash = roll(hash, quote.charCodeAt(end - 1));
      if (end >= RUN && this.#slots[slotOf(hash)])
        this.#unquoted.delete(quote.slice(end - RUN, end));
    }
  }

  /** Where the runs that a quote had begin, in one of the texts. */
  *quotedIn(text: string): Generator<number> {
    for (let start = 0; start + RUN <= text.length; start++) {
      if (!this.#unquoted.has(text.slice(start, start + RUN))) yield start;
    }
  }
}

const BITS_PER_CHARACTER = 3;
const HASH_MASK = 2 ** (RUN * BITS_PER_CHARACTER) - 1;

/** A hash of the last `RUN` characters: each older one has been shifted out. */
function roll(hash: number, character: number): number {
  return ((hash << BITS_PER_CHARACTER) ^ character) & HASH_MASK;
}

/** Fibonacci hashing, which lets every bit count. */
function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

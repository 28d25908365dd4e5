const PAGE_KEYS = 64;

/**
 * The latest `capacity` keys, each with an expiry. A Map would do, but collecting that many small
 * strings costs as much as the HMAC. This is a hash table in typed arrays, whose keys are joined
 * into a few long strings.
 *
 * Keys are numbered from 1 as they come. Each bucket is a chain from its newest key to older
 * ones, which a search leaves at the first number that is too old. So nothing is ever deleted.
 */
export class RecentKeys {
  readonly #capacity: number;
  readonly #seed = Math.floor(Math.random() * 2 ** 32) | 0;
  #count = 0;
  readonly #newestInBucket: Float64Array;

  // By a key's slot, which is its number modulo the capacity.
  readonly #olderInBucket: Float64Array;
  readonly #hashes: Int32Array;
  readonly #expiries: Float64Array;
  readonly #starts: Uint32Array;
  readonly #ends: Uint32Array;

  readonly #pages: string[] = [];
  readonly #pageCount: number;
  /** The keys of the page that is not yet full. */
  #loose: string[] = [];
  #looseLength = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
    this.#newestInBucket = new Float64Array(2 * capacity);
    this.#olderInBucket = new Float64Array(capacity);
    this.#hashes = new Int32Array(capacity);
    this.#expiries = new Float64Array(capacity);
    this.#starts = new Uint32Array(capacity);
    this.#ends = new Uint32Array(capacity);
    // A page is overwritten only once all these are newer, and they hold the whole capacity.
    this.#pageCount = Math.ceil(capacity / PAGE_KEYS);
  }

  add(key: string, expiresAt: number): void {
    const number = ++this.#count;
    const slot = number % this.#capacity;
    const hash = this.#hashOf(key);
    const bucket = hash % this.#newestInBucket.length;
    this.#olderInBucket[slot] = this.#newestInBucket[bucket] as number;
    this.#newestInBucket[bucket] = number;
    this.#hashes[slot] = hash;
    this.#expiries[slot] = expiresAt;
    this.#starts[slot] = this.#looseLength;
    this.#looseLength += key.length;
    this.#ends[slot] = this.#looseLength;
    if (this.#loose.push(key) < PAGE_KEYS) return;
    this.#pages[this.#pageOf(number)] = this.#loose.join("");
    this.#loose = [];
    this.#looseLength = 0;
  }

  /** The expiry that `key` was last added with, if it is still among the latest. */
  expiryOf(key: string): number | undefined {
    const forgotten = Math.max(0, this.#count - this.#capacity);
    const hash = this.#hashOf(key);
    let number = this.#newestInBucket[hash % this.#newestInBucket.length] as number;
    while (number > forgotten) {
      const slot = number % this.#capacity;
      if (this.#hashes[slot] === hash && this.#keyAt(number, slot) === key)
        return this.#expiries[slot];
      number = this.#olderInBucket[slot] as number;
    }
    return undefined;
  }

  #keyAt(number: number, slot: number): string | undefined {
    const age = this.#count - number;
    if (age < this.#loose.length) return this.#loose.at(-1 - age);
    return this.#pages[this.#pageOf(number)]?.slice(this.#starts[slot], this.#ends[slot]);
  }

  #pageOf(number: number): number {
    return Math.floor((number - 1) / PAGE_KEYS) % this.#pageCount;
  }

  /** FNV-1a, from a random start so that ids which share a bucket here do not in every process. */
  #hashOf(key: string): number {
    let hash = this.#seed;
    for (let index = 0; index < key.length; index++) {
      hash = Math.imul(hash ^ key.charCodeAt(index), 16_777_619);
    }
    return hash >>> 1;
  }
}

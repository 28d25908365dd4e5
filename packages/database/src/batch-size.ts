const FIRST_SIZE = 32;

/** How many items a write may take, so that it lasts about `targetMs` however slow each row is. */
export class BatchSize {
  current: number;
  readonly #max: number;
  readonly #targetMs: number;
  /** How long the latest write of one item took. No smaller batch can beat that. */
  #loneMs = 0;

  constructor(max: number, targetMs: number) {
    this.current = Math.min(FIRST_SIZE, max);
    this.#max = max;
    this.#targetMs = targetMs;
  }

  learn(count: number, tookMs: number, succeeded: boolean): void {
    if (count === 1 && succeeded) this.#loneMs = tookMs;
    // Where the round trip alone misses the target, single items would be the slowest way of all.
    const targetMs = Math.max(this.#targetMs, Math.min(1.5 * this.#loneMs, 2 * this.#targetMs));
    const fitting = Math.ceil((count * targetMs) / tookMs);
    if (tookMs > targetMs) {
      // A write that failed may have needed far longer than it got.
      this.current = Math.min(fitting, succeeded ? this.#max : FIRST_SIZE);
    } else if (succeeded) {
      this.current = Math.max(this.current, Math.min(fitting, 4 * count, this.#max));
    }
  }
}

const FIRST_SIZE = 32;

/** How many items a write may take, so that it lasts about `targetMs` however slow each row is. */
export class BatchSize {
  current: number;
  readonly #max: number;
  readonly #targetMs: number;

  constructor(max: number, targetMs: number) {
    this.current = Math.min(FIRST_SIZE, max);
    this.#max = max;
    this.#targetMs = targetMs;
  }

  learn(count: number, tookMs: number, succeeded: boolean): void {
    const fitting = Math.ceil((count * this.#targetMs) / tookMs);
    if (tookMs > this.#targetMs) {
      // A write that failed may have needed far longer than it got.
      this.current = Math.min(fitting, succeeded ? this.#max : FIRST_SIZE);
    } else if (succeeded) {
      this.current = Math.max(this.current, Math.min(fitting, 4 * count, this.#max));
    }
  }
}

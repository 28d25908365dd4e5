/** Counts work under way, so that a shutdown can wait for it. */
export class Tally {
  #count = 0;
  readonly #waiting: (() => void)[] = [];

  get count(): number {
    return this.#count;
  }

  enter(): void {
    this.#count++;
  }

  leave(): void {
    if (--this.#count > 0) return;
    while (this.#waiting.length > 0) this.#waiting.pop()?.();
  }

  /** Resolves when nothing is under way, or after `limitMs`, for which it keeps the process alive. */
  async emptied(limitMs?: number): Promise<void> {
    if (this.#count === 0) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#waiting.push(resolve);
      if (limitMs !== undefined) timer = setTimeout(resolve, limitMs);
    });
    clearTimeout(timer);
  }
}

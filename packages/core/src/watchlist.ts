export interface Watched {
  tick(elapsedMs: number): void;
}

/** Ticks its members on one shared timer, so that none needs a timer of its own. */
export class Watchlist {
  readonly #members = new Set<Watched>();
  readonly #tickMs: number;
  #timer: NodeJS.Timeout | undefined;
  #waiting: (() => void)[] = [];

  constructor(tickMs: number) {
    this.#tickMs = tickMs;
  }

  add(member: Watched): void {
    this.#members.add(member);
    this.#timer ??= setInterval(() => this.#tick(), this.#tickMs).unref();
  }

  delete(member: Watched): void {
    this.#members.delete(member);
    if (this.#waiting.length > 0 && this.#members.size === 0) {
      for (const resolve of this.#waiting.splice(0)) resolve();
    }
  }

  /** Resolves when no member is left. */
  async emptied(): Promise<void> {
    if (this.#members.size > 0) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  #tick(): void {
    // Stopping here and not in `delete` spares steady traffic a new timer per request.
    if (this.#members.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    for (const member of this.#members) member.tick(this.#tickMs);
  }
}

export interface Watched {
  /** Its place in the one watchlist that holds it, or -1. Only the watchlist writes it. */
  slot: number;
  tick(elapsedMs: number): void;
}

/** Ticks its members on one shared timer, so that none needs a timer of its own. */
export class Watchlist {
  // Not a Set: the tables that a busy Set discards still point at its members, which keeps whole
  // requests alive until the next full collection and doubles the cost of a delivery.
  readonly #members: Watched[] = [];
  readonly #waiting: (() => void)[] = [];
  readonly #tickMs: number;
  #timer: NodeJS.Timeout | undefined;

  constructor(tickMs: number) {
    this.#tickMs = tickMs;
  }

  get size(): number {
    return this.#members.length;
  }

  add(member: Watched): void {
    member.slot = this.#members.push(member) - 1;
    this.#timer ??= setInterval(() => this.#tick(), this.#tickMs).unref();
  }

  delete(member: Watched): void {
    if (member.slot < 0) return;
    const last = this.#members.pop() as Watched;
    if (last !== member) {
      last.slot = member.slot;
      this.#members[last.slot] = last;
    }
    member.slot = -1;
    if (this.#members.length > 0) return;
    while (this.#waiting.length > 0) this.#waiting.pop()?.();
  }

  /** Resolves when no member is left. */
  async emptied(): Promise<void> {
    if (this.#members.length > 0) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  #tick(): void {
    // Stopping here and not in `delete` spares steady traffic a new timer per request.
    if (this.#members.length === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    // A copy, because a member may leave on its tick.
    for (const member of [...this.#members]) member.tick(this.#tickMs);
  }
}

import { retryPauseMs, UnpollError } from "@unpoll-webhooks/core";

export const MAX_PAUSE_MS = 1000;
/** Longer than any worker's pause, so that each gets to record and renew what it has. */
const RECOVERY_MS = 2500;

/** Tracks whether the database is failing this worker, and reports each outage once. */
export class Outage {
  readonly #report: (error: UnpollError) => void;
  #startedAt: number | undefined;
  #recoveredAt = -Infinity;

  constructor(report: (error: UnpollError) => void) {
    this.#report = report;
  }

  /** After an outage, an expired lease need not mean that its worker has crashed. */
  get isRecent(): boolean {
    return this.#startedAt !== undefined || performance.now() - this.#recoveredAt < RECOVERY_MS;
  }

  /** Gives the pause before the next try. */
  failed(cause: unknown): number {
    if (!this.isRecent) this.#report(new UnpollError("inbox_unavailable", { cause }));
    this.#startedAt ??= performance.now();
    return retryPauseMs(performance.now() - this.#startedAt, MAX_PAUSE_MS);
  }

  succeeded(): void {
    if (this.#startedAt === undefined) return;
    this.#startedAt = undefined;
    this.#recoveredAt = performance.now();
  }
}

import { backgroundTimer, retryPauseMs, UnpollError } from "@unpoll-webhooks/core";

const MAX_PAUSE_MS = 1000;
/** Longer than any worker's pause, so that each gets to record and renew what it has. */
const RECOVERY_MS = 2500;

/** Tracks whether the database is failing this worker, and reports each outage once. */
export class Outage {
  readonly #report: (error: UnpollError) => void;
  readonly #leaseMs: number;
  #startedAt: number | undefined;
  #recoveredAt = -Infinity;
  #firstAnswerAt = Infinity;

  constructor(leaseMs: number, report: (error: UnpollError) => void) {
    this.#leaseMs = leaseMs;
    this.#report = report;
  }

  /**
   * After an outage, an expired lease need not mean that its worker has crashed. A worker that has
   * just started cannot tell whether there was one.
   */
  get mayBeRecent(): boolean {
    const isNew = performance.now() - this.#firstAnswerAt < Math.min(RECOVERY_MS, this.#leaseMs);
    return isNew || this.#isRecent;
  }

  get #isRecent(): boolean {
    return this.#startedAt !== undefined || performance.now() - this.#recoveredAt < RECOVERY_MS;
  }

  /** Gives the pause before the next try. */
  failed(cause: unknown): number {
    if (!this.#isRecent) this.#report(new UnpollError("inbox_unavailable", { cause }));
    this.#startedAt ??= performance.now();
    return retryPauseMs(performance.now() - this.#startedAt, MAX_PAUSE_MS);
  }

  succeeded(): void {
    if (this.#firstAnswerAt === Infinity) this.#firstAnswerAt = performance.now();
    if (this.#startedAt === undefined) return;
    this.#startedAt = undefined;
    this.#recoveredAt = performance.now();
  }

  /** Repeats a call until it succeeds, for as long as it `isWanted`. */
  async outlast<Result>(call: () => Promise<Result>, isWanted: () => boolean): Promise<Result> {
    for (;;) {
      try {
        return await call();
      } catch (cause) {
        if (!isWanted()) throw new UnpollError("inbox_unavailable", { cause });
        await new Promise<void>((wake) => backgroundTimer(wake, this.failed(cause)));
      }
    }
  }
}

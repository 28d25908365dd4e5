import { backgroundTimer } from "@unpoll-webhooks/core";
import type { WorkerSettings } from "../options.ts";
import type { ClaimedTurn } from "../storage.ts";
import { Attempt } from "./attempt.ts";
import { takesMessages } from "./lookout.ts";
import { isSpent, suspectCrashes } from "./rules.ts";
import type { TurnRunner } from "./runner.ts";

/**
 * Turns this quick would spend most of their time waiting for the next claim. After a long run of
 * them, a few more are claimed ahead for each. Those that find no slot soon are handed back.
 */
const QUICK_MS = 5;
const QUICK_RUN = 100;
const AHEAD_PER_SLOT = 3;
const AHEAD_MS = 50;

/** A turn that waits for a slot. It starts only after `before`. */
type Queued = { attempt: Attempt; askedAt: number; claimedAt: number; before: Promise<void>[] };

/** The turns that a worker holds, from their claim to their record, and how each of them starts. */
export class Slots {
  held: Set<Attempt> = new Set();
  isClosed = false;
  readonly #runner: TurnRunner;
  readonly #settings: WorkerSettings;
  readonly #onFree: () => void;
  /** Those that have a slot. A turn that is done gives its slot up before it is recorded. */
  #seated = new Set<Attempt>();
  readonly #queue: Queued[] = [];
  #quickRun = 0;
  #queueTimer: NodeJS.Timeout | undefined;

  constructor(runner: TurnRunner, settings: WorkerSettings, onFree: () => void) {
    this.#runner = runner;
    this.#settings = settings;
    this.#onFree = onFree;
  }

  /** How many turns to claim, in the exchange that records those that are `done`. */
  wanted(done: Attempt[]): number {
    if (this.isClosed) return 0;
    const { concurrency, maxAttempts } = this.#settings;
    const slowIfBefore = performance.now() - QUICK_MS;
    for (const { durationMs } of done) {
      // One that was held up, as by a collection, only shortens the run.
      this.#quickRun =
        durationMs < QUICK_MS ? Math.min(this.#quickRun + 1, 4 * QUICK_RUN) : this.#quickRun >> 1;
    }
    const areQuick =
      this.#quickRun >= QUICK_RUN &&
      [...this.#seated].every(({ startedAt }) => startedAt > slowIfBefore);
    // A crash costs those an attempt too, so they need some to spare.
    const ahead =
      areQuick && maxAttempts > 2 ? AHEAD_PER_SLOT * Math.min(done.length, concurrency) : 0;
    return Math.max(0, concurrency + ahead - (this.held.size - done.length));
  }

  /** From now on, a turn that has not started is handed back. */
  close(): void {
    this.isClosed = true;
    this.#handBackQueue();
  }

  /** Made anew, because a busy Set keeps what was deleted from being collected. */
  forget(isRecorded: (attempt: Attempt) => boolean): void {
    this.held = new Set([...this.held].filter((attempt) => !isRecorded(attempt)));
    this.#seated = new Set(this.#seated);
  }

  start(turns: ClaimedTurn[], askedAt: number): void {
    const [runner, settings] = [this.#runner, this.#settings];
    // The other suspects must be out of harm's way before a turn gets its chance to crash.
    const before: Promise<void>[] = [];
    const claimedAt = performance.now();
    let hasSuspect = false;
    for (const claimed of turns.sort((a, b) => b.waitedMs - a.waitedMs)) {
      const attempt = new Attempt(claimed, runner);
      const isSuspect = claimed.crashes >= suspectCrashes(settings.maxAttempts);
      const isOvertaken = claimed.steps !== null && claimed.waiting > 0;
      this.held.add(attempt);
      if (!attempt.turn) void this.#holdUntil(attempt, runner.refuse(attempt));
      else if (isSpent(claimed, settings)) void this.#holdUntil(attempt, runner.giveUp(attempt));
      else if (isOvertaken && takesMessages(attempt, settings)) {
        void this.#holdUntil(attempt, runner.release(attempt, "dissolve"));
      } else if (isSuspect && hasSuspect) before.push(this.#handBack(attempt));
      else {
        this.#queue.push({ attempt, askedAt, claimedAt, before });
        hasSuspect ||= isSuspect;
      }
    }
    this.#seatQueue();
  }

  /** Gives a turn's slot to the next. Says whether more are waiting for one. */
  unseat(attempt: Attempt): boolean {
    if (this.#seated.delete(attempt)) this.#seatQueue();
    return this.#queue.length > 0;
  }

  #seatQueue(): void {
    while (this.#seated.size < this.#settings.concurrency && this.#queue.length > 0) {
      const queued = this.#queue.shift() as Queued;
      this.#seated.add(queued.attempt);
      void this.#holdUntil(queued.attempt, this.#run(queued));
    }
    clearTimeout(this.#queueTimer);
    const [next] = this.#queue;
    if (!next) return;
    const leftMs = next.claimedAt + AHEAD_MS - performance.now();
    this.#queueTimer = backgroundTimer(() => this.#handBackQueue(), Math.max(leftMs, 0));
  }

  #handBackQueue(): void {
    for (const { attempt } of this.#queue.splice(0)) void this.#handBack(attempt);
  }

  #handBack(attempt: Attempt): Promise<void> {
    return this.#holdUntil(attempt, this.#runner.release(attempt, "handBack"));
  }

  async #run({ attempt, askedAt, before }: Queued): Promise<unknown> {
    const runner = this.#runner;
    if (before.length > 0) await Promise.all(before);
    const now = performance.now();
    // After a stall, another worker may have run this turn and the ones behind it.
    const isStale = now - askedAt > this.#settings.leaseMs / 2;
    const isOurs = !isStale || (await runner.renew(attempt.claimed));
    if (!isOurs || this.isClosed) return runner.release(attempt, "handBack");
    return runner.run(attempt, isStale ? now : askedAt);
  }

  async #holdUntil(attempt: Attempt, ending: Promise<unknown>): Promise<void> {
    await ending;
    // A completed turn is gone already, and its slot was filled as it was recorded.
    if (!this.held.delete(attempt)) return;
    this.unseat(attempt);
    this.#onFree();
  }
}

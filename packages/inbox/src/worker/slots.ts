import type { WorkerSettings } from "../options.ts";
import type { ClaimedTurn } from "../storage.ts";
import { Attempt } from "./attempt.ts";
import { takesMessages } from "./lookout.ts";
import { isSpent, suspectCrashes } from "./rules.ts";
import type { TurnRunner } from "./runner.ts";

/** The turns that a worker holds, from their claim to their record, and how each of them starts. */
export class Slots {
  held: Set<Attempt> = new Set();
  /** Once set, a turn that has not started yet is handed back. */
  isClosed = false;
  readonly #runner: TurnRunner;
  readonly #settings: WorkerSettings;
  readonly #onFree: () => void;

  constructor(runner: TurnRunner, settings: WorkerSettings, onFree: () => void) {
    this.#runner = runner;
    this.#settings = settings;
    this.#onFree = onFree;
  }

  /** Made anew, because a busy Set keeps what was deleted from being collected. */
  keepOnly(isKept: (attempt: Attempt) => boolean): void {
    this.held = new Set([...this.held].filter(isKept));
  }

  /** `askedAt` is when the turns were asked for. */
  start(turns: ClaimedTurn[], askedAt: number): void {
    const [runner, settings] = [this.#runner, this.#settings];
    const runnable: Attempt[] = [];
    const handedBack: Promise<void>[] = [];
    let hasSuspect = false;
    for (const claimed of turns.sort((a, b) => b.waitedMs - a.waitedMs)) {
      const attempt = new Attempt(claimed, runner);
      const isSuspect = claimed.crashes >= suspectCrashes(settings.maxAttempts);
      const isOvertaken = claimed.steps !== null && claimed.waiting > 0;
      if (!attempt.turn) void this.#hold(attempt, runner.refuse(attempt));
      else if (isSpent(claimed, settings)) void this.#hold(attempt, runner.giveUp(attempt));
      else if (isOvertaken && takesMessages(attempt, settings)) {
        void this.#hold(attempt, runner.release(attempt, "dissolve"));
      } else if (isSuspect && hasSuspect) {
        handedBack.push(this.#hold(attempt, runner.release(attempt, "handBack")));
      } else {
        runnable.push(attempt);
        hasSuspect ||= isSuspect;
      }
    }
    for (const attempt of runnable) {
      void this.#hold(attempt, this.#runAfter(handedBack, attempt, askedAt));
    }
  }

  async #runAfter(
    handedBack: Promise<void>[],
    attempt: Attempt,
    askedAt: number,
  ): Promise<unknown> {
    const runner = this.#runner;
    // The other suspects must be out of harm's way before this turn gets its chance to crash.
    if (handedBack.length > 0) await Promise.all(handedBack);
    const now = performance.now();
    // After a stall, another worker may have run this turn and the ones behind it.
    const isStale = now - askedAt > this.#settings.leaseMs / 2;
    const isOurs = !isStale || (await runner.renew(attempt.claimed));
    if (!isOurs || this.isClosed) return runner.release(attempt, "handBack");
    return runner.run(attempt, isStale ? now : askedAt);
  }

  async #hold(attempt: Attempt, ending: Promise<unknown>): Promise<void> {
    this.held.add(attempt);
    await ending;
    // A completed turn is gone already, and its slot was filled as it was recorded.
    if (this.held.delete(attempt)) this.#onFree();
  }
}

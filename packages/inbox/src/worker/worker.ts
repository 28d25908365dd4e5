import { setTimeout as sleep } from "node:timers/promises";
import { backgroundTimer, ignore, notify } from "@unpoll-webhooks/core";
import type { Watch } from "@unpoll-webhooks/database";
import type { WorkerSettings } from "../options.ts";
import type { Storage, WorkScope } from "../storage.ts";
import type { Sweeper } from "../sweeper.ts";
import type { TurnHandler } from "../types.ts";
import { Alarm } from "./alarm.ts";
import { type Attempt, UNWIND_MS } from "./attempt.ts";
import { Claims, GLANCE_MS, POLL_MS } from "./claims.ts";
import { Lookout } from "./lookout.ts";
import { Outage } from "./outage.ts";
import { type RunnerHost, TurnRunner } from "./runner.ts";
import { Slots } from "./slots.ts";

/** The sleep on an empty inbox whose notices arrive. It bounds the wait if one is lost. */
const REST_MS = 45_000;
/** How long `stop` waits for a database that is down to record finished turns. */
const STOP_RECORDS_MS = 20_000;

export interface Surroundings {
  storage: Storage;
  sweeper: Sweeper;
  /** A worker that lives for one call holds no connection for notices, and waits for no back-off. */
  scope: WorkScope;
}

/** The loop: record the turns that are done, claim others for the free slots, sleep. */
export class Worker implements RunnerHost {
  readonly outage: Outage;
  readonly stopped: Promise<void>;
  hasEnded = false;
  readonly #around: Surroundings;
  readonly #slots: Slots;
  readonly #claims: Claims;
  readonly #lookout: Lookout;
  readonly #alarm = new Alarm();
  /** The held turns that are done, each with what to call once that is recorded. */
  #done = new Map<Attempt, (wasCancelled: boolean) => void>();
  readonly #waitingForIdle: ((isIdle: boolean) => void)[] = [];
  #watch: Watch | undefined;
  #hasLostPatience = false;

  constructor(handler: TurnHandler, settings: WorkerSettings, around: Surroundings) {
    const { storage } = around;
    this.#around = around;
    this.outage = new Outage(settings.leaseMs, (error) =>
      notify(settings.onError, error, { willRetry: true }),
    );
    this.#claims = new Claims(storage, settings, this.outage);
    this.#lookout = new Lookout(storage, settings);
    this.#slots = new Slots(new TurnRunner(handler, settings, storage, this), settings, () =>
      this.wake(),
    );
    this.stopped = this.#loop();
  }

  wake(): void {
    this.#alarm.ring();
  }

  async complete(attempt: Attempt): Promise<boolean> {
    if (this.hasEnded) {
      // A handler that `stop` left behind has finished after all, and may still have its lease.
      const late = await this.#claims.exchange([attempt.completion], [], 0).catch(ignore);
      return late?.cancelled.length === 1;
    }
    const recorded = new Promise<boolean>((resolve) => this.#done.set(attempt, resolve));
    // Turns that were claimed ahead end soon, and can share this one's commit.
    if (!this.#slots.unseat(attempt)) this.wake();
    return recorded;
  }

  /** Resolves with true when there is no work in its scope, or with false when it has stopped. */
  async idle(): Promise<boolean> {
    this.wake();
    return !this.hasEnded && new Promise((idle) => this.#waitingForIdle.push(idle));
  }

  async stop(timeoutMs: number | undefined): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const losePatience = (): void => {
      this.#hasLostPatience = true;
      this.wake();
    };
    const abortAll = (): void => {
      for (const attempt of this.#slots.held) attempt.abort("stop");
      timer = backgroundTimer(losePatience, UNWIND_MS);
    };
    if (timeoutMs !== undefined) timer = backgroundTimer(abortAll, timeoutMs);
    this.#slots.close();
    this.wake();
    await this.stopped;
    clearTimeout(timer);
  }

  async #loop(): Promise<void> {
    const { storage, scope } = this.#around;
    const watching =
      scope === "ever" ? storage.watch(() => this.wake()) : Promise.resolve(undefined);
    // If that fails, so does the first claim, which reports it.
    const watched = watching.then((watch) => {
      this.#watch = watch;
    }, ignore);
    let givesUpAt = Infinity;
    let sleepMs = 0;
    this.wake();
    while (!this.#slots.isClosed || (this.#awaited().length > 0 && performance.now() < givesUpAt)) {
      const wasRung = await this.#alarm.sleep(sleepMs);
      try {
        sleepMs = await this.#round(!wasRung && sleepMs > POLL_MS);
      } catch (cause) {
        // Not on the alarm, which every failing request would ring.
        await sleep(this.outage.failed(cause));
        this.wake();
      }
      const isOnlyRecording =
        this.#slots.isClosed && this.#awaited().every(({ phase }) => phase !== "running");
      if (isOnlyRecording) givesUpAt = Math.min(givesUpAt, performance.now() + STOP_RECORDS_MS);
    }
    this.hasEnded = true;
    for (const attempt of this.#slots.held) attempt.abandon();
    await watched;
    this.#watch?.end();
    for (const idle of this.#waitingForIdle.splice(0)) idle(false);
  }

  /** The turns that a stopping worker still waits for. Past its time-out, those in the user's code are left. */
  #awaited(): Attempt[] {
    const isOurs = ({ phase }: Attempt): boolean => phase === "claimed" || phase === "recording";
    return [...this.#slots.held].filter((attempt) => !this.#hasLostPatience || isOurs(attempt));
  }

  /** Gives the time to sleep. */
  async #round(hasRested: boolean): Promise<number> {
    const [slots, { sweeper }] = [this.#slots, this.#around];
    await this.#claims.undoUnanswered();
    const done = new Map([...this.#done].slice(0, this.#claims.maxTurns));
    if (done.size < this.#done.size) this.wake();
    const staying = [...slots.held].filter((held) => !done.has(held));
    const free = slots.wanted([...done.keys()]);
    let [sleepMs, isEmpty] = [POLL_MS, false];
    if (free > 0 || done.size > 0) {
      const completions = [...done.keys()].map(({ completion }) => completion);
      const claimed = await this.#claims.exchange(
        completions,
        staying.map((held) => held.claimed),
        free,
      );
      slots.forget((attempt) => done.has(attempt));
      this.#done = new Map([...this.#done].filter(([attempt]) => !done.has(attempt)));
      for (const [attempt, recorded] of done)
        recorded(claimed.cancelled.includes(attempt.claimed.owner));
      slots.start(claimed.turns, claimed.askedAt);
      ({ sleepMs, isEmpty } = claimed);
      if (hasRested && !isEmpty) this.#watch?.doubt();
    }
    if (await this.#lookout.look(staying)) sleepMs = Math.min(sleepMs, GLANCE_MS);
    await this.#reportIdle();
    if (!slots.isClosed) sweeper.sweepIfDue(isEmpty);
    const mayRest = isEmpty && this.#watch?.isHearing && this.#waitingForIdle.length === 0;
    return mayRest ? Math.min(REST_MS, Math.max(sweeper.restingGapMs, POLL_MS)) : sleepMs;
  }

  async #reportIdle(): Promise<void> {
    // Only for those who asked before the database was.
    const askers = this.#waitingForIdle.length;
    if (askers === 0 || this.#slots.held.size > 0) return;
    if (await this.#around.storage.hasWork(this.#around.scope)) return;
    for (const idle of this.#waitingForIdle.splice(0, askers)) idle(true);
  }
}

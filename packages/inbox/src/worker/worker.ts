import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { assertKnownKeys, backgroundTimer, notify, toMilliseconds } from "@unpoll-webhooks/core";
import { type WorkerSettings, zeroOrMore } from "../options.ts";
import { CALL_TIMEOUT_MS, type ClaimedTurn, type Storage } from "../storage.ts";
import type { InboxWorker, TurnHandler } from "../types.ts";
import { Alarm } from "./alarm.ts";
import { Attempt } from "./attempt.ts";
import { Outage } from "./outage.ts";
import { suspectCrashes } from "./rules.ts";
import { fence, type RunnerHost, TurnRunner } from "./runner.ts";

/** The longest sleep, for work that no notice announces. */
const POLL_MS = 500;
/** The shortest, for a turn that is due but locked by another's transaction. */
const MIN_SLEEP_MS = 2;
/** How long `stop` waits for a database that is down to record finished turns. */
const STOP_RECORDS_MS = 20_000;
const NO_CRASH_LIMIT = 2 ** 31 - 1;

type Claim = { claimId: string; askedAt: number };

/** The loop: record the turns that are done, claim others for the free slots, sleep. */
export class Worker implements RunnerHost {
  readonly outage: Outage;
  readonly stopped: Promise<void>;
  hasEnded = false;
  readonly #settings: WorkerSettings;
  readonly #storage: Storage;
  readonly #runner: TurnRunner;
  readonly #alarm = new Alarm();
  /** The turns that take up a slot, from their claim to their record. */
  #held = new Set<Attempt>();
  /** Those of them that are done, each with what to call once that is recorded. */
  #done = new Map<Attempt, () => void>();
  readonly #waitingForIdle: (() => void)[] = [];
  /** The latest claim, until its answer comes. If none does, it may have landed all the same. */
  #unanswered: Claim | undefined;
  #isStopping = false;

  constructor(handler: TurnHandler, settings: WorkerSettings, storage: Storage, sweep: () => void) {
    this.#settings = settings;
    this.#storage = storage;
    this.outage = new Outage((error) => notify(settings.onError, error, { willRetry: true }));
    this.#runner = new TurnRunner(handler, settings, storage, this);
    this.stopped = this.#loop(sweep);
  }

  wake(): void {
    this.#alarm.ring();
  }

  complete(attempt: Attempt): Promise<void> {
    this.wake();
    return new Promise((recorded) => this.#done.set(attempt, recorded));
  }

  idle(): Promise<void> {
    this.wake();
    return this.hasEnded ? this.stopped : new Promise((idle) => this.#waitingForIdle.push(idle));
  }

  async stop(options: Parameters<InboxWorker["stop"]>[0] = {}): Promise<void> {
    // As a signal's listener, `stop` is given the signal's name.
    if (typeof options !== "string") assertKnownKeys(options, ["timeoutSeconds"], "stop option");
    const seconds = zeroOrMore(options.timeoutSeconds, "timeoutSeconds");
    const abortAll = (): void => {
      for (const attempt of this.#held) attempt.abort("stop");
    };
    const timer =
      seconds === undefined ? undefined : backgroundTimer(abortAll, toMilliseconds(seconds));
    this.#isStopping = true;
    this.wake();
    await this.stopped;
    clearTimeout(timer);
  }

  async #loop(sweepIfDue: () => void): Promise<void> {
    const unwatch = this.#storage.watch(() => this.wake());
    let givesUpAt = Infinity;
    let sleepMs = 0;
    this.wake();
    while (!this.#isStopping || (this.#held.size > 0 && performance.now() < givesUpAt)) {
      await this.#alarm.sleep(sleepMs);
      try {
        if (this.#unanswered) await this.#unclaim(this.#unanswered);
        sleepMs = await this.#exchange();
        await this.#interruptOvertaken();
        await this.#reportIdle();
        if (!this.#isStopping) sweepIfDue();
      } catch (cause) {
        // Not on the alarm, which every failing request would ring.
        await sleep(this.outage.failed(cause));
        this.wake();
      }
      const isOnlyRecording = this.#isStopping && ![...this.#held].some((held) => held.isRunning);
      if (isOnlyRecording) givesUpAt = Math.min(givesUpAt, performance.now() + STOP_RECORDS_MS);
    }
    this.hasEnded = true;
    unwatch();
    for (const idle of this.#waitingForIdle.splice(0)) idle();
  }

  /** Left leased, turns that nobody runs would count as crashed. */
  async #unclaim({ claimId, askedAt }: Claim): Promise<void> {
    const agoMs = performance.now() - askedAt + CALL_TIMEOUT_MS;
    await this.#storage.query("unclaim", { claimId, agoMs });
    this.#unanswered = undefined;
  }

  /** Gives the time to sleep. */
  async #exchange(): Promise<number> {
    const { concurrency, maxMessages, maxAttempts, leaseMs } = this.#settings;
    const done = new Map(this.#done);
    const staying = [...this.#held]
      .filter((held) => !this.#done.has(held))
      .map(({ claimed }) => claimed);
    const slots = this.#isStopping ? 0 : concurrency - staying.length;
    if (slots === 0 && done.size === 0) return POLL_MS;

    const hasSuspect = staying.some(({ crashes }) => crashes >= suspectCrashes(maxAttempts));
    const [claimId, askedAt] = [randomUUID(), performance.now()];
    this.#unanswered = { claimId, askedAt };
    const { turns, nextDueMs = POLL_MS } = await this.#storage.exchange({
      ...fence([...done.keys()].map(({ claimed }) => claimed)),
      claimId,
      slots,
      held: staying.map(({ conversation }) => conversation),
      takesOver: this.outage.isRecent ? 0 : 1,
      crashLimit: hasSuspect ? suspectCrashes(maxAttempts) : NO_CRASH_LIMIT,
      maxMessages,
      leaseMs,
    });
    this.#unanswered = undefined;
    this.outage.succeeded();
    // Made anew, because a busy Set or Map keeps what was deleted from being collected.
    this.#held = new Set([...this.#held].filter((attempt) => !done.has(attempt)));
    this.#done = new Map([...this.#done].filter(([attempt]) => !done.has(attempt)));
    for (const recorded of done.values()) recorded();
    this.#start(turns, askedAt);
    return Math.min(Math.max(nextDueMs, MIN_SLEEP_MS), POLL_MS);
  }

  #start(turns: ClaimedTurn[], askedAt: number): void {
    const { maxAttempts } = this.#settings;
    const runner = this.#runner;
    const runnable: Attempt[] = [];
    const handedBack: Promise<void>[] = [];
    let hasSuspect = false;
    for (const claimed of turns.sort((a, b) => b.waitedMs - a.waitedMs)) {
      const attempt = new Attempt(claimed, runner);
      const isSuspect = claimed.crashes >= suspectCrashes(maxAttempts);
      if (claimed.attempt > maxAttempts) void this.#hold(attempt, runner.giveUp(attempt));
      else if (isSuspect && hasSuspect)
        handedBack.push(this.#hold(attempt, runner.handBack(attempt)));
      else {
        runnable.push(attempt);
        hasSuspect ||= isSuspect;
      }
    }
    for (const attempt of runnable) {
      void this.#hold(attempt, this.#runAfter(handedBack, attempt, askedAt));
    }
  }

  async #runAfter(handedBack: Promise<void>[], attempt: Attempt, askedAt: number): Promise<void> {
    const runner = this.#runner;
    // The other suspects must be out of harm's way before this turn gets its chance to crash.
    if (handedBack.length > 0) await Promise.all(handedBack);
    const now = performance.now();
    // After a stall, another worker may have run this turn and the ones behind it.
    const isStale = now - askedAt > this.#settings.leaseMs / 2;
    const isOurs = !isStale || (await runner.renew(attempt.claimed));
    if (!isOurs || this.#isStopping) return runner.handBack(attempt);
    return runner.run(attempt, isStale ? now : askedAt);
  }

  async #hold(attempt: Attempt, ending: Promise<void>): Promise<void> {
    this.#held.add(attempt);
    await ending;
    // A completed turn is gone already, and its slot was filled as it was recorded.
    if (this.#held.delete(attempt)) this.wake();
  }

  async #interruptOvertaken(): Promise<void> {
    const { interrupt, maxMessages } = this.#settings;
    if (!interrupt) return;
    const open = [...this.#held].filter(
      (held) => held.isRunning && held.messageCount < maxMessages,
    );
    if (open.length === 0) return;
    const rows = await this.#storage.query<{ key: string; waiting: number }>(
      "waitingBehind",
      fence(open.map(({ claimed }) => claimed)),
    );
    const waiting = new Map(rows.map((row) => [row.key, row.waiting]));
    for (const attempt of open) {
      const { conversation, waiting: before } = attempt.claimed;
      if ((waiting.get(conversation) ?? 0) > before) attempt.abort("message");
    }
  }

  async #reportIdle(): Promise<void> {
    // Only for those who asked before the database was.
    const askers = this.#waitingForIdle.length;
    if (askers === 0 || this.#held.size > 0) return;
    if ((await this.#storage.query("anyWaiting")).length > 0) return;
    for (const idle of this.#waitingForIdle.splice(0, askers)) idle();
  }
}

import { randomUUID } from "node:crypto";
import { BatchSize } from "@unpoll-webhooks/database";
import type { WorkerSettings } from "../options.ts";
import {
  CALL_TIMEOUT_MS,
  type ClaimedTurn,
  type Completion,
  type Exchanged,
  type Storage,
} from "../storage.ts";
import type { Outage } from "./outage.ts";
import { suspectCrashes } from "./rules.ts";

/** The longest sleep while anything is under way, or while no notice would announce new work. */
export const POLL_MS = 500;
/** How often a busy worker looks for what is rare: lapsed leases, and cancelled turns. */
export const GLANCE_MS = 100;
/** The shortest sleep, for a turn that is due but locked by another's transaction. */
const MIN_SLEEP_MS = 2;
const MAX_TURNS = 200;
const NO_CRASH_LIMIT = 2 ** 31 - 1;

export interface Claimed extends Pick<Exchanged, "turns" | "cancelled"> {
  askedAt: number;
  /** When to ask again. */
  sleepMs: number;
  /** Whether nothing is due, or ever will be without a write. */
  isEmpty: boolean;
}

/** What a worker asks the database for, and remembers from one claim to the next. */
export class Claims {
  readonly #storage: Storage;
  readonly #settings: WorkerSettings;
  readonly #outage: Outage;
  /** At random, or workers that live briefly would all favour the same agents. */
  #lastAgent: string = randomUUID();
  readonly #size = new BatchSize(MAX_TURNS, CALL_TIMEOUT_MS / 4);
  #expectsBacklog = false;
  #resumedAt = -Infinity;
  /** The latest claim, until its answer comes. If none does, it may have landed all the same. */
  #unanswered: string | undefined;

  constructor(storage: Storage, settings: WorkerSettings, outage: Outage) {
    this.#storage = storage;
    this.#settings = settings;
    this.#outage = outage;
  }

  /** The most turns to record, and to claim. Large states on a slow link must still fit in a call. */
  get maxTurns(): number {
    return this.#size.current;
  }

  /** Left leased, turns that nobody runs would count as crashed. */
  async undoUnanswered(): Promise<void> {
    if (this.#unanswered === undefined) return;
    await this.#storage.unclaim(this.#unanswered);
    this.#unanswered = undefined;
  }

  /** Records what is `done`, and fills the `free` slots beside the turns that are `staying`. */
  async exchange(done: Completion[], staying: ClaimedTurn[], free: number): Promise<Claimed> {
    const { maxMessages, maxAttempts, leaseMs } = this.#settings;
    const [claimId, askedAt, slots] = [
      randomUUID(),
      performance.now(),
      Math.min(free, this.maxTurns),
    ];
    const suspect = suspectCrashes(maxAttempts);
    const resumes = askedAt - this.#resumedAt >= GLANCE_MS;
    const takesOver = !this.#outage.mayBeRecent;
    const isBusy = done.length + staying.length > 0 || this.#expectsBacklog;

    this.#unanswered = claimId;
    const exchanging = this.#storage.exchange(done, {
      claimId,
      slots,
      held: staying.map(({ conversation }) => conversation),
      resumes,
      takesOver,
      crashLimit: staying.some(({ crashes }) => crashes >= suspect) ? suspect : NO_CRASH_LIMIT,
      expectsBacklog: this.#expectsBacklog,
      lastAgent: this.#lastAgent,
      // Further ahead, a busy PostgreSQL's index is full of the leases of finished turns.
      horizonMs: isBusy ? POLL_MS : Number.MAX_SAFE_INTEGER,
      maxMessages,
      leaseMs,
    });
    const learn = (claimed: number, succeeded: boolean): void =>
      this.#size.learn(Math.max(done.length, claimed, 1), performance.now() - askedAt, succeeded);
    exchanging.catch(() => learn(slots, false));
    const { turns, cancelled, lastAgent, nextDueMs } = await exchanging;
    learn(turns.length, true);
    this.#unanswered = undefined;
    this.#outage.succeeded();

    this.#lastAgent = lastAgent;
    this.#expectsBacklog = turns.length === slots;
    // If every slot went to a turn that had run before, more of those may be waiting.
    if (resumes && turns.filter(({ steps }) => steps).length < slots) this.#resumedAt = askedAt;
    const dueMs = turns.length === slots && slots < free ? 0 : (nextDueMs ?? POLL_MS);
    return {
      turns,
      cancelled,
      askedAt,
      sleepMs: Math.min(Math.max(dueMs, MIN_SLEEP_MS), resumes ? POLL_MS : GLANCE_MS),
      isEmpty: resumes && takesOver && !isBusy && turns.length === 0 && nextDueMs === null,
    };
  }
}

import { setTimeout as sleep } from "node:timers/promises";

const MIN_QUIET_MS = 3000;
/** A bot's next turn may well take longer than its slowest so far. */
const SLACK = 1.5;
const POLL_MS = 50;

/** Judges when a bot has finished. Its 200 does not tell: with an inbox, that comes before the work. */
export class QuietWatch {
  readonly #timeoutMs: number;
  readonly #quietMs: number | undefined;
  /** When each message that no reply has followed was sent, oldest first. */
  readonly #unanswered = new Map<string, number>();
  #lastActiveAt = 0;
  #lastReplyAt: number | undefined;
  #slowestMs = 0;

  constructor(timeoutMs: number, quietMs: number | undefined) {
    this.#timeoutMs = timeoutMs;
    this.#quietMs = quietMs;
  }

  get awaitsReply(): boolean {
    return this.#unanswered.size > 0;
  }

  sent(eventId: string): void {
    this.#unanswered.set(eventId, performance.now());
  }

  /** The bot has answered a message's POST. */
  answered(eventId: string, accepted: boolean): void {
    if (accepted) this.#lastActiveAt = performance.now();
    else this.#unanswered.delete(eventId);
  }

  replied(): void {
    const now = performance.now();
    const [oldestSentAt = this.#lastReplyAt ?? now] = this.#unanswered.values();
    this.#slowestMs = Math.max(this.#slowestMs, now - oldestSentAt);
    this.#unanswered.clear();
    this.#lastReplyAt = this.#lastActiveAt = now;
  }

  async untilQuiet(): Promise<void> {
    while (performance.now() - this.#lastActiveAt < this.#patienceMs()) await sleep(POLL_MS);
  }

  #patienceMs(): number {
    if (this.awaitsReply) return this.#timeoutMs;
    if (this.#lastReplyAt === undefined) return 0;
    const learnt = Math.max(MIN_QUIET_MS, SLACK * this.#slowestMs);
    return this.#quietMs ?? Math.min(learnt, this.#timeoutMs);
  }
}

const STALL_MS = 2000;
const MAX_UNANSWERED = 10_000;
const MAX_UNANSWERED_IN_STALL = 100;
const PROBE_INTERVAL_MS = 1000;

/**
 * Bounds the commands that wait inside a client, from where they cannot be withdrawn. It shares
 * no promise or timer between calls, which Cloudflare Workers would forbid.
 */
export class Backlog {
  readonly #server: string;
  #unanswered = { count: 0 };
  #progressAt = 0;
  #sentAt = 0;

  constructor(server: string) {
    this.#server = server;
  }

  /** Urgent commands have twice the room, so that the others cannot shut them out. */
  async admit<Reply>(send: () => Promise<Reply>, isUrgent: boolean): Promise<Reply> {
    const now = performance.now();
    const unanswered = this.#unanswered;
    if (unanswered.count === 0) this.#progressAt = now;
    const isStalled = now - this.#progressAt > STALL_MS;
    const room = (isStalled ? MAX_UNANSWERED_IN_STALL : MAX_UNANSWERED) * (isUrgent ? 2 : 1);
    const isProbe = unanswered.count >= room;
    if (isProbe && now - this.#sentAt < PROBE_INTERVAL_MS) {
      throw new Error(
        `Too many calls wait for ${this.#server}. Check its load and the connection to it.`,
      );
    }
    this.#sentAt = now;
    unanswered.count++;
    try {
      const reply = await send();
      // The server answers again, so the rest are lost: a client may drop commands unsettled.
      if (isProbe && unanswered.count > room) this.#unanswered = { count: 0 };
      return reply;
    } finally {
      unanswered.count--;
      this.#progressAt = performance.now();
    }
  }
}

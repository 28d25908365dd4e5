import { backgroundTimer } from "./time.ts";

export interface LeaseHolder {
  /** Whether the lease is still ours, or nothing if that could not be learnt. Never rejects. */
  renew(): Promise<boolean | undefined>;
  /** Called once, when another owner has the lease or may have it. */
  onLost(): void;
  /** Called once, when the work has run for too long. The lease has then ended. */
  onOverdue(): void;
}

const MAX_RENEWAL_GAP_MS = 60_000;

/** Renews a lease while its work runs. Its timer runs in the async context that created it. */
export class Lease {
  readonly #holder: LeaseHolder;
  readonly #leaseMs: number;
  /** On the monotonic clock, like every time here: the wall clock can jump. */
  readonly #overdueAt: number;
  #expiresAt: number;
  /** A lease that is lost is still renewed, because it may turn out that nobody took it. */
  #state: "held" | "lost" | "ended" = "held";
  #timer: NodeJS.Timeout | undefined;

  /** `askedAt` is when the lease was asked for, since the store's count starts no earlier. */
  constructor(holder: LeaseHolder, leaseMs: number, limitMs: number, askedAt?: number) {
    const now = performance.now();
    this.#holder = holder;
    this.#leaseMs = leaseMs;
    this.#overdueAt = now + limitMs;
    this.#expiresAt = (askedAt ?? now) + leaseMs;
    this.#schedule(now);
  }

  end(): void {
    // A blocked event loop gives the timer no chance to notice.
    if (performance.now() >= this.#expiresAt) this.#lose();
    this.#state = "ended";
    clearTimeout(this.#timer);
  }

  #schedule(now: number): void {
    // Three renewals to a lease let one fail without harm.
    const gapMs = Math.min(this.#leaseMs / 3, MAX_RENEWAL_GAP_MS);
    const expiresAt = this.#state === "held" ? this.#expiresAt : Infinity;
    const waitMs = Math.min(gapMs, expiresAt - now, this.#overdueAt - now);
    this.#timer = backgroundTimer(() => this.#tick(), Math.max(waitMs, 0));
  }

  async #tick(): Promise<void> {
    const now = performance.now();
    if (now >= this.#overdueAt) {
      this.#state = "ended";
      return this.#holder.onOverdue();
    }
    if (now >= this.#expiresAt) this.#lose();
    this.#schedule(now);
    const isOurs = await this.#holder.renew();
    if (isOurs) this.#expiresAt = Math.max(this.#expiresAt, now + this.#leaseMs);
    else if (isOurs === false) this.#lose();
  }

  #lose(): void {
    if (this.#state !== "held") return;
    this.#state = "lost";
    this.#holder.onLost();
  }
}

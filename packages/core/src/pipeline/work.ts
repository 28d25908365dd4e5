import { UnpollError } from "../base/errors.ts";
import type { Place, Reusable } from "../base/keep-alive.ts";
import { Lease, type LeaseHolder } from "../base/lease.ts";
import type { MaybePromise } from "../base/values.ts";
import { Claim } from "../dedupe/claim.ts";
import type { EventIds } from "../dedupe/dedupe.ts";
import type { Mount } from "../options/mount.ts";
import type { Reporter } from "./reporter.ts";

/** Work that runs for longer is taken to have hung. */
const MAX_WORK_MS = 15 * 60 * 1000;

/** What a delivery holds, from its arrival to its answer: a place in `drain`, a claim, a lease. */
export class Work<Request, Context> implements LeaseHolder {
  readonly #mount: Mount<Request, Context>;
  readonly #report: Reporter<Request, Context>;
  readonly #place: Place;
  #controller: AbortController | undefined;
  #lease: Lease | undefined;
  #isOpen = true;
  // Not private to the class: a later mount may come from the other build, ESM or CommonJS.
  claim: Claim | undefined;
  readonly isGuard: boolean;

  constructor(
    mount: Mount<Request, Context>,
    report: Reporter<Request, Context>,
    request: Reusable,
  ) {
    this.#mount = mount;
    this.#report = report;
    this.isGuard = !mount.onEvent;
    mount.open.enter();
    this.#place = mount.keepAlive.enter(request);
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  /** True if the event is ours to run, and false if it was handled before. Otherwise it throws. */
  take(event: EventIds, earlier: EarlierWork | undefined): MaybePromise<boolean> {
    const { dedupe } = this.#mount;
    if (earlier?.claim?.serves(dedupe, event)) {
      // The claim goes to the mount that best knows how the work ends: a handler, or the last guard.
      if (earlier.isGuard) [this.claim, earlier.claim] = [earlier.claim, undefined];
      return true;
    }
    if (!dedupe) return true;
    // One owner per request: two store objects may front the same database.
    this.claim = new Claim(dedupe, event, earlier?.claim?.owner);
    return this.claim.take();
  }

  /** Keeps the claim, and watches the time, until `settle`. */
  start(): void {
    this.#lease = new Lease(
      this,
      this.claim?.leaseMs ?? Infinity,
      MAX_WORK_MS,
      this.claim?.askedAt,
    );
  }

  /** Completes or releases the claim, if the work ever started. Never rejects. */
  async settle(isDone: boolean): Promise<void> {
    this.#lease?.end();
    const error = this.#lease && (await this.claim?.settle(isDone));
    this.claim = undefined;
    if (error) this.#report.error(error);
  }

  /** Lets `drain` go on. */
  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#mount.keepAlive.leave(this.#place);
    this.#mount.open.leave();
  }

  async renew(): Promise<boolean | undefined> {
    const result = (await this.claim?.renew()) ?? true;
    if (typeof result === "boolean") return result;
    this.#report.error(result);
    return undefined;
  }

  onLost(): void {
    if (this.claim) this.#abort();
  }

  /** The claim is released but kept, so that work which succeeds after all is still recorded. */
  async onOverdue(): Promise<void> {
    this.#abort();
    const error = await this.claim?.settle(false);
    if (error) this.#report.error(error);
    this.close();
  }

  #abort(): void {
    if (this.signal.aborted) return;
    const error = new UnpollError("lease_lost");
    if (this.claim) this.#report.error(error);
    this.#controller?.abort(error);
  }
}

export type EarlierWork = Pick<Work<unknown, unknown>, "claim" | "isGuard">;

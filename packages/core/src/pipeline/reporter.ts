import type { UnpollError } from "../base/errors.ts";
import { notify } from "../base/notify.ts";
import { kindOf } from "../events/helpers.ts";
import type { InvalidEvent, UnpollEvent } from "../events/types.ts";
import { concerning } from "../logging/describe-error.ts";
import type { Mount } from "../options/mount.ts";
import type { ErrorInfo, Outcome } from "../options/types.ts";
import type { Ending } from "./endings.ts";
import type { Exchange } from "./exchange.ts";

/** Tells `onError` and `onOutcome` about one delivery. */
export class Reporter<Request, Context> {
  // Each is set as soon as it is known and can be trusted.
  agentId: string | undefined;
  eventId: string | undefined;
  event: UnpollEvent | undefined;
  invalidEvent: InvalidEvent | undefined;
  readonly #mount: Mount<Request, Context>;
  readonly #exchange: Exchange<Request, Context>;
  readonly #startedAt: number;

  constructor(mount: Mount<Request, Context>, exchange: Exchange<Request, Context>) {
    this.#mount = mount;
    this.#exchange = exchange;
    this.#startedAt = mount.onOutcome ? performance.now() : 0;
  }

  error(error: UnpollError): void {
    const { event, invalidEvent } = this;
    if (event) concerning(error, [event]);
    else if (invalidEvent) concerning(error, [], () => [invalidEvent]);
    notify(this.#mount.onError, error, this.#info());
  }

  outcome({ outcome, status, error }: Ending): void {
    const { onOutcome } = this.#mount;
    if (!onOutcome) return;
    notify(() => {
      const durationMs = performance.now() - this.#startedAt;
      const { hasHungUp: hungUp } = this.#exchange;
      const told: Outcome<Request> = { outcome, status, hungUp, durationMs, ...this.#info() };
      if (error) told.code = error.code;
      if (this.event) told.kind = kindOf(this.event);
      return onOutcome(told);
    });
  }

  #info(): ErrorInfo<Request> {
    const info: ErrorInfo<Request> = { request: this.#exchange.request };
    if (this.eventId) info.eventId = this.eventId;
    if (this.agentId) info.agentId = this.agentId;
    return info;
  }
}

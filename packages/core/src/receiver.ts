import { Dedupe } from "./dedupe/dedupe.ts";
import { Delivery, type Mount } from "./delivery.ts";
import type { Exchange } from "./exchange.ts";
import { errorLogger, type Log, logToConsole } from "./log.ts";
import { assertFunction, assertKnownKeys, misuse, optionalFunction } from "./option-checks.ts";
import type { Drainable, HandlerOptions, UnpollOptions } from "./options.ts";
import { CHECK_OPTIONS, resolveCredentials, resolveLimits } from "./settings.ts";
import { Watchlist } from "./watchlist.ts";

export interface Receiver<Request, Context = unknown> extends Drainable {
  /** True without `onEvent`: the adapter must then pass events on. */
  readonly isGuard: boolean;
  readonly maxBodyBytes: number;
  receive(exchange: Exchange<Request, Context>): void;
}

const OPTIONS = [...CHECK_OPTIONS, "resolveAgent", "dedupe", "onEvent", "onError", "onOutcome"];

/** Checks the options and resolves their defaults, once for a mount. */
export function createReceiver<Request, Context = unknown>(
  options: UnpollOptions<Request, Context>,
  log: Log<Request> = logToConsole,
): Receiver<Request, Context> {
  assertKnownKeys(options, OPTIONS, "option");
  if ("onEvent" in options) assertFunction(options.onEvent, "onEvent");
  const limits = resolveLimits(options);
  const { dedupe = {} } = options;
  const mount: Mount<Request, Context> = {
    ...limits,
    credentials: resolveCredentials(options),
    dedupe: dedupe === false ? undefined : new Dedupe(dedupe, limits.now),
    onEvent: options.onEvent,
    onError: optionalFunction(options.onError, "onError") ?? errorLogger(log, limits.now),
    onOutcome: optionalFunction(options.onOutcome, "onOutcome"),
    open: new Watchlist(1000),
  };
  return {
    isGuard: !mount.onEvent,
    maxBodyBytes: limits.maxBodyBytes,
    receive: (exchange) => new Delivery(mount, exchange).start(),
    drain: () => mount.open.emptied(),
  };
}

/** For an entry that has nothing to pass an event on to. */
export function createHandlerReceiver<Request, Context>(
  options: HandlerOptions<Request, Context>,
): Receiver<Request, Context> {
  if (!options?.onEvent) throw misuse("unpollHandler needs options with an onEvent function.");
  return createReceiver(options);
}

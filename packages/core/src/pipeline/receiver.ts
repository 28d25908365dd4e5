import { misuse } from "../base/misuse.ts";
import { type Host, resolveMount } from "../options/mount.ts";
import type { Drainable, HandlerOptions, UnpollOptions } from "../options/types.ts";
import { deliver } from "./deliver.ts";
import type { Exchange } from "./exchange.ts";
import { watchForRebuilding } from "./rebuilding.ts";

export interface Receiver<Request, Context = unknown> extends Drainable {
  /** True without `onEvent`: the adapter must then pass events on. */
  readonly isGuard: boolean;
  readonly maxBodyBytes: number;
  /** Resolves when the delivery has ended, and never rejects. */
  receive(exchange: Exchange<Request, Context>): Promise<void>;
}

/** How long `drain` waits for a store that is down to record finished work. */
const DRAIN_RECORDS_MS = 20_000;

/** Checks the options and resolves their defaults, once for a mount. */
export function createReceiver<Request, Context = unknown>(
  options: UnpollOptions<Request, Context>,
  host: Host<Request> = {},
): Receiver<Request, Context> {
  const mount = resolveMount(options, host);
  const noteDelivery = mount.dedupe?.hasDefaultStore ? watchForRebuilding() : undefined;
  return {
    isGuard: !mount.onEvent,
    maxBodyBytes: mount.maxBodyBytes,
    receive(exchange) {
      noteDelivery?.();
      return deliver(mount, exchange);
    },
    async drain() {
      mount.keepAlive.end();
      await mount.open.emptied();
      await mount.dedupe?.retrying.emptied(DRAIN_RECORDS_MS);
    },
  };
}

/** For an entry that has nothing to pass an event on to. */
export function createHandlerReceiver<Request, Context>(
  options: HandlerOptions<Request, Context>,
): Receiver<Request, Context> {
  if (!options?.onEvent) throw misuse("unpollHandler needs options with an onEvent function.");
  return createReceiver(options);
}

import type { LendingPool } from "./clients.ts";

const MAX_HANDSHAKE_MS = 4000;

/** pg has no public way to a client that is still connecting. Without these, nothing is done. */
interface PoolInternals {
  options?: { max?: number; connectionTimeoutMillis?: number };
  _clients?: { _connecting?: boolean; connection?: { stream?: { destroy?(): void } } }[];
}

const firstSeen = new WeakMap<object, number>();

/**
 * By default a pool waits for ever for a new connection, so an outage can fill it with attempts
 * that will never be answered. This ends those that an earlier call has already found waiting.
 */
export function endStuckHandshakes(pool: LendingPool): void {
  const { options, _clients: clients = [] } = pool as PoolInternals;
  if (options?.connectionTimeoutMillis || clients.length !== options?.max) return;
  const now = performance.now();
  for (const client of clients.filter(({ _connecting }) => _connecting)) {
    const since = firstSeen.get(client) ?? now;
    firstSeen.set(client, since);
    if (now - since >= MAX_HANDSHAKE_MS) client.connection?.stream?.destroy?.();
  }
}

/** Milliseconds on the system's monotonic clock, so that times from two processes compare. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

export async function timed(action: () => unknown): Promise<number> {
  const startedAt = now();
  await action();
  return now() - startedAt;
}

export function cpuMicros(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

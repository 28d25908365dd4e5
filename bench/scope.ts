const cleanUps: (() => unknown)[] = [];

/** Runs `cleanUp` when the innermost `scoped` call ends. */
export function defer(cleanUp: () => unknown): void {
  cleanUps.push(cleanUp);
}

/** Cleans up in reverse, so that a server is gone before its database. */
export async function scoped(work: () => unknown): Promise<void> {
  const depth = cleanUps.length;
  try {
    await work();
  } finally {
    while (cleanUps.length > depth) await cleanUps.pop()?.();
  }
}

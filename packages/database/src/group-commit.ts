import { scheduler } from "node:timers/promises";
import { BatchSize } from "./batch-size.ts";
import { type Deadline, deadlineIn, timeLeft, tooLate } from "./deadline.ts";
import { type Waiting, WaitingLine } from "./waiting-line.ts";

export interface GroupCommitOptions<Item, Result> {
  /** Gives a result for each item, in order. It must settle by the deadline, or soon after. */
  write(items: Item[], deadline: Deadline): Promise<Result[]>;
  /** Whether one item may have caused this failure. If so, each half is written again by itself. */
  blamesItem(error: unknown): boolean;
  /** How long a caller waits. */
  timeoutMs: number;
  /** Urgent items go before the others. */
  isUrgent?(item: Item): boolean;
  /** The most writes at once. Above 1, items may land out of order. 1 by default. */
  maxWrites?: number;
  /** The most items in one write. 500 by default. */
  maxItems?: number;
  /** The most items that may wait, urgent and others each. 10,000 by default. */
  maxWaiting?: number;
  /** A second bound on one write, such as bytes. */
  weight?: { of(item: Item): number; max: number };
}

/** How long the latest write may keep others waiting. A nearby database answers sooner. */
const PATIENCE_MS = 5;
/** The share of a caller's time that one write should take. */
const WRITE_SHARE = 0.15;

/** Gathers the calls made in one turn of the event loop, or during a write, into the next write. */
export function groupCommit<Item, Result>(
  options: GroupCommitOptions<Item, Result>,
): (item: Item) => Promise<Result> {
  const { write, blamesItem, timeoutMs, isUrgent, weight } = options;
  const { maxWrites = 1, maxItems = 500, maxWaiting = 10_000 } = options;
  const writeMs = WRITE_SHARE * timeoutMs;
  const line = new WaitingLine<Item, Result>(maxWaiting);
  const size = new BatchSize(maxItems, writeMs);
  let writes = 0;
  let patienceEnds: Deadline = 0;
  let isScheduled = false;
  let reminder: NodeJS.Timeout | undefined;

  function schedule(): void {
    if (isScheduled || line.length === 0) return;
    isScheduled = true;
    // Not setImmediate, which the fake timers in a user's tests would stop.
    scheduler.yield().then(startWrites);
  }

  function startWrites(): void {
    isScheduled = false;
    // In a backlog the oldest calls are always about to expire. Were they written, every write
    // would run out of time.
    line.rejectDueBefore(deadlineIn(2 * writeMs));
    while (line.length > 0 && mayStartWrite()) void writeNextBatch();
    clearTimeout(reminder);
    reminder = line.length > 0 ? setTimeout(schedule, PATIENCE_MS) : undefined;
  }

  function mayStartWrite(): boolean {
    if (writes >= maxWrites) return false;
    return writes === 0 || line.length >= size.current || timeLeft(patienceEnds) <= 0;
  }

  async function writeNextBatch(): Promise<void> {
    const batch = line.take(size.current, weight?.max ?? Infinity);
    const startedAt = performance.now();
    patienceEnds = startedAt + PATIENCE_MS;
    writes++;
    const succeeded = await settle(batch);
    writes--;
    size.learn(batch.length, performance.now() - startedAt, succeeded);
    schedule();
  }

  async function settle(batch: Waiting<Item, Result>[]): Promise<boolean> {
    const deadline = Math.min(...batch.map((call) => call.deadline));
    const items = batch.map((call) => call.item);
    if (timeLeft(deadline) <= 0) return fail(batch, tooLate());
    try {
      const results = await write(items, deadline);
      answer(batch, results);
      return true;
    } catch (error) {
      if (batch.length === 1 || !blamesItem(error)) return fail(batch, error);
      const middle = batch.length >> 1;
      await settle(batch.slice(0, middle));
      await settle(batch.slice(middle));
      return false;
    }
  }

  function answer(batch: Waiting<Item, Result>[], results: Result[]): void {
    const resolveAll = (): void => {
      for (const [index, call] of batch.entries()) call.resolve(results[index] as Result);
    };
    // With one write at a time, as on SQLite, the next may block this process.
    if (maxWrites === 1 || line.length === 0) return resolveAll();
    // The next write goes out first, so that the server works on it while these callers run.
    schedule();
    scheduler.yield().then(resolveAll);
  }

  function fail(batch: Waiting<Item, Result>[], error: unknown): false {
    for (const call of batch) call.reject(error);
    return false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      const deadline = deadlineIn(timeoutMs);
      const call = { item, weight: weight?.of(item) ?? 0, deadline, resolve, reject };
      line.add(call, isUrgent?.(item) ?? false);
      schedule();
    });
}

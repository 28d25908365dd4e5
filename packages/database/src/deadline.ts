import { scheduler } from "node:timers/promises";

/** A time on the clock of `performance.now()`, which never steps. */
export type Deadline = number;

const MAX_PAUSE_MS = 50;

export const deadlineIn = (milliseconds: number): Deadline => performance.now() + milliseconds;

export const timeLeft = (deadline: Deadline): number => deadline - performance.now();

export function tooLate(): Error {
  return new Error(
    "The database did not get to this call in time, so it was dropped. Check the database's load and locks.",
  );
}

/** Repeats `attempt` while it fails in a way that `passes`, and never starts it after the deadline. */
export async function retryUntil<Result>(
  deadline: Deadline,
  passes: (error: unknown) => boolean,
  attempt: () => Result | Promise<Result>,
): Promise<Result> {
  if (timeLeft(deadline) <= 0) throw tooLate();
  for (let pauseMs = 2; ; pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (!passes(error)) throw error;
      // At random, so that rivals do not meet again.
      await scheduler.wait(Math.random() * pauseMs);
      if (timeLeft(deadline) <= 0) throw error;
    }
  }
}

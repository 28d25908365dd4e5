/** The most expired rows that one sweep removes, so that it never holds up an answer for long. */
export const SWEEP_ROWS = 500;

const COMPLETIONS_PER_SWEEP = 100;

/**
 * Says whether a completion should also sweep: the first does, so that short-lived processes take
 * their turn, and then enough of them that sweeping outpaces writing. No timer is needed.
 */
export function sweepSchedule(): () => boolean {
  let completions = 0;
  return () => completions++ % COMPLETIONS_PER_SWEEP === 0;
}

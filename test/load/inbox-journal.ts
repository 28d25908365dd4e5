// Reads the replicas' journal, and lists the breaches of the inbox's promises in it.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";

/** The last line may be half-written. */
export const readJournal = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/** Each turn with its runs, in the order of their first starts. */
export function turnsIn(journal) {
  const turns = new Map();
  for (const [line, entry] of journal.entries()) {
    const { step, id, from, messageIds, pid, at } = entry;
    if (!turns.has(id)) turns.set(id, { id, from, messageIds, runs: [] });
    const turn = turns.get(id);
    if (step === "start") turn.runs.push({ ...entry, line });
    if (step === "finish") turn.finish ??= { at, line };
    if (step === "recorded") turn.runs.findLast((run) => run.pid === pid).recordedAt = at;
  }
  return [...turns.values()];
}

const wasHit = (run, faults) =>
  faults.some(
    ({ from, to, pids }) =>
      pids.includes(run.pid) && run.at <= to && (run.recordedAt ?? Infinity) >= from,
  );

/** Turns that changed their messages, or that had more than one run which no fault hit. */
export const wronglyRepeated = (turns, faults) =>
  turns.filter(
    ({ runs, messageIds }) =>
      runs.some((run) => !isDeepStrictEqual(run.messageIds, messageIds)) ||
      runs
        .toSorted((a, b) => a.attempt - b.attempt)
        .slice(0, -1)
        .some((run) => !wasHit(run, faults)),
  );

/** `sent` has each message's `place` in its conversation, `sentAt` and `acknowledgedAt`, by id. */
export function outOfOrder(turns, sent) {
  const messagesOf = ({ messageIds }) => messageIds.map((id) => sent.get(id));
  return turns.filter((turn) => {
    const conversation = turns.filter(({ from }) => from === turn.from);
    const index = conversation.indexOf(turn);
    const [previous, messages] = [conversation[index - 1], messagesOf(turn)];
    // The turn was made no earlier, so it had to take account of what was acknowledged by then.
    const madeAfter = Math.max(previous?.finish.at ?? 0, ...messages.map(({ sentAt }) => sentAt));
    const skipsOne = conversation
      .slice(index + 1)
      .flatMap(messagesOf)
      .some((later) => later.place < messages.at(-1).place && later.acknowledgedAt < madeAfter);
    const isUnsorted = messages.some(({ place }, n) => place < messages[n - 1]?.place);
    const overlaps = previous?.finish.line > turn.runs[0].line;
    // A run that froze as it began is journalled late, but its successor's attempt is higher.
    const lastRun = turn.runs.toSorted((a, b) => a.attempt - b.attempt).at(-1);
    const comesBack = lastRun.line > conversation[index + 1]?.runs[0].line;
    return skipsOne || isUnsorted || overlaps || comesBack;
  });
}

// What an inbox, an agent or one conversation is doing. None of it is content.
import type { ExitCode } from "../command.ts";
import { printJson, printLine } from "../output.ts";
import { failedTurns } from "./failed-turns.ts";
import type { InboxStats, Inspection, ManagedInbox } from "./protocol.ts";
import type { Request } from "./request.ts";

export function countsLine(stats: InboxStats): string {
  const oldest = (seconds: number): string =>
    seconds > 0 ? ` (the oldest for ${Math.round(seconds)} s)` : "";
  return [
    `messages waiting: ${stats.waiting}${oldest(stats.oldestWaitingSeconds)}`,
    `turns running: ${stats.running}${oldest(stats.oldestRunningSeconds)}`,
    `turns failed: ${stats.failed}`,
  ].join(", ");
}

export async function showStatus(inbox: ManagedInbox, request: Request): Promise<ExitCode> {
  const { agentId } = request;
  const stats = await inbox.stats({ agentId });
  const paused = agentId === undefined ? undefined : await isPaused(inbox, agentId);
  const problems = [
    stats.failed > request.maxFailed && "More turns have failed than --max-failed allows.",
    stats.oldestWaitingSeconds > request.maxWaitSeconds &&
      "A message has waited longer than --max-wait allows.",
    stats.oldestRunningSeconds > request.maxRunSeconds &&
      "A turn has run longer than --max-run allows.",
  ].filter(Boolean);
  const ok = problems.length === 0;
  if (request.json) printJson({ ok, ...stats, paused, problems });
  else {
    const verdict = stats.failed > 0 || paused ? "note" : "ok";
    const line = `${paused ? "paused, " : ""}${countsLine(stats)}`;
    printLine(ok ? verdict : "FAIL", line, problems.join(" "));
  }
  return ok ? 0 : 1;
}

/** Any sender who has no running turn shows the agent's pause. */
async function isPaused(inbox: ManagedInbox, agentId: string): Promise<boolean> {
  return (await inbox.inspect({ agentId, from: "" })).status === "paused";
}

const MAX_FAILURES_SHOWN = 5;

const MEANINGS: Record<Inspection["status"], string> = {
  idle: "nothing waits from this sender",
  waiting: "a worker has yet to take the turn",
  running: "a worker has the turn",
  retrying: "an attempt failed, and another will follow",
  paused: 'no turn of this agent starts until "resume"',
};

export async function inspect(inbox: ManagedInbox, request: Request): Promise<ExitCode> {
  const found = await inbox.inspect({
    agentId: request.agentId as string,
    from: request.from as string,
  });
  if (request.json) printJson(found);
  else {
    const { status, waiting, failed, dueAt, turn } = found;
    const details = [
      `messages waiting: ${waiting}, turns failed: ${failed}`,
      turn && `turn ${turn.id}, attempt ${turn.attempt}`,
      turn?.startedAt && `started at ${turn.startedAt.toISOString()}`,
      turn?.steps.length && `steps: ${turn.steps.join(", ")}`,
      turn?.error && `last error: ${turn.error}`,
      dueAt && `due at ${dueAt.toISOString()}`,
      ...(await failuresOf(inbox, request, failed)),
    ].filter((line): line is string => Boolean(line));
    const isWell = failed === 0 && status !== "retrying" && status !== "paused";
    printLine(isWell ? "ok" : "note", `${status}: ${MEANINGS[status]}`, ...details);
  }
  return 0;
}

/** A line for each of the sender's oldest failed turns. */
async function failuresOf(
  inbox: ManagedInbox,
  request: Request,
  failed: number,
): Promise<string[]> {
  const lines: string[] = [];
  for await (const turn of failedTurns(inbox, request.agentId, failed > 0 ? Infinity : 0)) {
    if (turn.from === request.from) lines.push(`turn ${turn.id} failed: ${turn.error}`);
    if (lines.length === Math.min(failed, MAX_FAILURES_SHOWN)) break;
  }
  return lines;
}

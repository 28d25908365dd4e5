import { printable } from "@unpoll-webhooks/core";
import type { FailedTurn } from "@unpoll-webhooks/inbox";
import { CommandError, type ExitCode } from "../command.ts";
import { printAside, printJson, printLine } from "../output.ts";
import type { ManagedInbox } from "./protocol.ts";

export interface Settings {
  json: boolean;
  showContent: boolean;
  limit: number;
  maxFailed: number;
  maxWaitSeconds: number;
}

const DONE = { retry: "retried", discard: "discarded" } as const;

export async function showStatus(inbox: ManagedInbox, settings: Settings): Promise<ExitCode> {
  const { waiting, running, failed, oldestWaitingSeconds } = await inbox.stats();
  const problems = [
    failed > settings.maxFailed && "More turns have failed than --max-failed allows.",
    oldestWaitingSeconds > settings.maxWaitSeconds &&
      "A message has waited longer than --max-wait allows.",
  ].filter(Boolean);
  const ok = problems.length === 0;
  if (settings.json) printJson({ ok, waiting, running, failed, oldestWaitingSeconds, problems });
  else {
    const oldest = waiting > 0 ? ` (the oldest for ${Math.round(oldestWaitingSeconds)} s)` : "";
    const counts = `messages waiting: ${waiting}${oldest}, turns running: ${running}, turns failed: ${failed}`;
    const verdict = failed > 0 ? "note" : "ok";
    printLine(ok ? verdict : "FAIL", counts, problems.join(" "));
  }
  return ok ? 0 : 1;
}

export async function showFailed(inbox: ManagedInbox, settings: Settings): Promise<ExitCode> {
  // One more than is shown tells whether the list is cut short.
  const turns = await inbox.failed({ limit: settings.limit + 1 });
  for (const turn of turns.slice(0, settings.limit)) printTurn(turn, settings);
  if (turns.length === 0) printAside("No turn has failed.");
  if (turns.length > settings.limit) {
    printAside(`These are the oldest ${settings.limit}. Raise --limit to see more.`);
  }
  return 0;
}

function printTurn(turn: FailedTurn, { json, showContent }: Settings): void {
  const { id, agentId, from, messages, attempts, failedAt, error } = turn;
  const messageCount = messages.length;
  const content = showContent && { from, messages };
  if (json) return printJson({ id, agentId, messageCount, attempts, failedAt, error, ...content });
  const lines = [
    `${id}  ${failedAt.toISOString()}  agent ${agentId}  messages: ${messageCount}  attempts: ${attempts}`,
    error,
    ...(showContent ? messages.map(({ data }) => JSON.stringify(data)) : []),
  ];
  process.stdout.write(`${lines.map(printable).join("\n      ")}\n`);
}

export async function changeTurn(
  inbox: ManagedInbox,
  action: keyof typeof DONE,
  id: string,
  settings: Settings,
): Promise<ExitCode> {
  if (!(await inbox[action](id))) {
    throw new CommandError('no failed turn has that id. "failed" lists them.', 1);
  }
  printChange(action, id, settings);
  return 0;
}

export async function retryAll(inbox: ManagedInbox, settings: Settings): Promise<ExitCode> {
  // Listed once, since a turn that fails again would otherwise be retried for ever.
  const { failed } = await inbox.stats();
  const turns = failed > 0 ? await inbox.failed({ limit: failed }) : [];
  if (turns.length === 0) printAside("No turn has failed.");
  for (const { id } of turns) {
    if (await inbox.retry(id)) printChange("retry", id, settings);
    else printAside(`Turn ${id} was retried or discarded meanwhile.`);
  }
  return 0;
}

function printChange(action: keyof typeof DONE, id: string, { json }: Settings): void {
  if (json) printJson({ id, [DONE[action]]: true });
  else printLine("ok", `${DONE[action]} turn ${id}`);
}

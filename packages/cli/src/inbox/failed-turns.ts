import { setTimeout as sleep } from "node:timers/promises";
import { printable } from "@unpoll-webhooks/core";
import type { FailedTurn } from "@unpoll-webhooks/inbox";
import { CommandError, type ExitCode } from "../command.ts";
import { printAside, printJson, printLine } from "../output.ts";
import type { ManagedInbox } from "./protocol.ts";
import type { Request } from "./request.ts";
import { isPostgresUrl } from "./target.ts";

const DONE = { retry: "retried", discard: "discarded" } as const;
const PAGE_SIZE = 100;
/** Retries that share a commit, and few enough that one distant connection gets to them in time. */
const BATCH_SIZE = 16;

/** The oldest `count` failed turns. It holds the content of one page at a time. */
export async function* failedTurns(
  inbox: ManagedInbox,
  agentId: string | undefined,
  count: number,
): AsyncGenerator<FailedTurn> {
  // The list starts again if someone else retries or discards a page's last turn.
  const seen = new Set<string>();
  let after: string | undefined;
  while (seen.size < count) {
    const page = await inbox.failed({ agentId, after, limit: PAGE_SIZE });
    for (const turn of page) {
      if (seen.has(turn.id) || seen.size === count) continue;
      seen.add(turn.id);
      yield turn;
    }
    if (page.length < PAGE_SIZE) return;
    after = page.at(-1)?.id;
  }
}

export async function showFailed(inbox: ManagedInbox, request: Request): Promise<ExitCode> {
  const { agentId, limit } = request;
  let count = 0;
  // One more than is shown tells whether the list is cut short.
  for await (const turn of failedTurns(inbox, agentId, limit + 1)) {
    if (++count <= limit) printTurn(turn, request);
    else printAside(`These are the oldest ${limit}. Raise --limit to see more.`);
  }
  if (count === 0) printAside("No turn has failed.");
  return 0;
}

function printTurn(turn: FailedTurn, { json, showContent }: Request): void {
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
  request: Request,
): Promise<ExitCode> {
  const id = request.turnId as string;
  if (!(await inbox[action](id))) {
    throw new CommandError('no failed turn has that id. "failed" lists them.', 1);
  }
  printChange(action, id, request);
  return 0;
}

export async function retryAll(inbox: ManagedInbox, request: Request): Promise<ExitCode> {
  const { agentId } = request;
  // Listed first, since a turn that fails again would otherwise be retried for ever.
  const { failed } = await inbox.stats({ agentId });
  const batches = await inBatches(failedTurns(inbox, agentId, failed));
  if (batches.length === 0) printAside("No turn has failed.");
  const mayBeSqlite = !isPostgresUrl(request.target as string);
  for (const ids of batches) {
    const startedAt = performance.now();
    await retryTogether(inbox, ids, request);
    // The bot needs its turn at SQLite's one lock.
    if (mayBeSqlite) await sleep((performance.now() - startedAt) / 4);
  }
  return 0;
}

/** Prints those that were retried, even if another fails. */
async function retryTogether(inbox: ManagedInbox, ids: string[], request: Request): Promise<void> {
  const results = await Promise.allSettled(ids.map((id) => inbox.retry(id)));
  for (const [index, result] of results.entries()) {
    if (result.status === "rejected") continue;
    if (result.value) printChange("retry", ids[index] as string, request);
    else printAside(`Turn ${ids[index]} was retried or discarded meanwhile.`);
  }
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

/** Ids to retry together. No batch has a conversation twice, so its turns keep their order. */
async function inBatches(turns: AsyncIterable<FailedTurn>): Promise<string[][]> {
  const batches: string[][] = [];
  const conversations = new Set<string>();
  for await (const { id, agentId, from } of turns) {
    const conversation = `${agentId.toLowerCase()}:${from}`;
    if (conversations.size === BATCH_SIZE || conversations.has(conversation)) conversations.clear();
    if (conversations.size === 0) batches.push([]);
    conversations.add(conversation);
    batches.at(-1)?.push(id);
  }
  return batches;
}

function printChange(action: keyof typeof DONE, id: string, { json }: Request): void {
  if (json) printJson({ id, [DONE[action]]: true });
  else printLine("ok", `${DONE[action]} turn ${id}`);
}

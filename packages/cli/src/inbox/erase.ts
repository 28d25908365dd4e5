import type { ExitCode } from "../command.ts";
import { printAside, printJson, printLine } from "../output.ts";
import type { InboxStats, ManagedInbox } from "./protocol.ts";
import type { Request } from "./request.ts";

type Whose = { agentId: string; from?: string };

/** From about here, erasing is slow enough to look stuck. */
const MANY = 10_000;
const NOT_FOUND =
  "If you expected something, check --agent-id, and --from, which starts with user:.";

export async function erase(inbox: ManagedInbox, request: Request): Promise<ExitCode> {
  const { from, yes } = request;
  const agentId = request.agentId as string;
  const whose: Whose = from === undefined ? { agentId } : { agentId, from };
  const { waiting, running, failed } = await countsOf(inbox, whose);
  if (yes && waiting + failed >= MANY) {
    printAside("This can take minutes. If it is cut off, run it again.");
  }
  const erased = yes && (await inbox.erase(whose));
  const scope = from === undefined ? "agent" : "sender";
  if (request.json) printJson({ erased, scope, agentId, waiting, running, failed });
  else {
    const who = `${scope === "agent" ? "every" : "this"} sender of agent ${agentId}`;
    const what = `messages waiting: ${waiting}, turns running: ${running}, turns failed: ${failed}, and any steps and state, which are not counted`;
    if (erased) printLine("ok", `erased ${who}`, what);
    else if (yes) printLine("note", `nothing was stored for this ${scope}`, NOT_FOUND);
    else printLine("note", `would erase ${who}`, what, "Nothing was removed. Add --yes to erase.");
  }
  return 0;
}

async function countsOf(
  inbox: ManagedInbox,
  { agentId, from }: Whose,
): Promise<Pick<InboxStats, "waiting" | "running" | "failed">> {
  if (from === undefined) return inbox.stats({ agentId });
  const { status, waiting, failed } = await inbox.inspect({ agentId, from });
  return { waiting, running: status === "running" ? 1 : 0, failed };
}

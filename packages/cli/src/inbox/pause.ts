import type { ExitCode } from "../command.ts";
import { printJson, printLine } from "../output.ts";
import type { ManagedInbox } from "./protocol.ts";
import type { Request } from "./request.ts";
import { countsLine } from "./status.ts";

export async function setPaused(
  inbox: ManagedInbox,
  paused: boolean,
  request: Request,
): Promise<ExitCode> {
  const agentId = request.agentId as string;
  await (paused ? inbox.pause(agentId) : inbox.resume(agentId));
  if (request.json) printJson({ agentId, paused });
  else {
    // Any UUID can be paused, so the counts are the only sign of a wrong one.
    const counts = countsLine(await inbox.stats({ agentId }));
    printLine("ok", `${paused ? "paused" : "resumed"} agent ${agentId}`, counts);
  }
  return 0;
}

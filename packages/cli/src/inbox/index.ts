import { type Command, CommandError, type ExitCode } from "../command.ts";
import { printJson } from "../output.ts";
import { erase } from "./erase.ts";
import { changeTurn, retryAll, showFailed } from "./failed-turns.ts";
import { help } from "./help.ts";
import { withInbox } from "./open.ts";
import { setPaused } from "./pause.ts";
import type { ManagedInbox } from "./protocol.ts";
import { type Action, type Request, readRequest } from "./request.ts";
import { inspect, showStatus } from "./status.ts";
import { isPostgresUrl } from "./target.ts";

type Perform = (inbox: ManagedInbox, request: Request) => Promise<ExitCode>;

const PERFORM: Record<Exclude<Action, "sql">, Perform> = {
  status: showStatus,
  failed: showFailed,
  retry: (opened, request) => changeTurn(opened, "retry", request),
  "retry --all": retryAll,
  discard: (opened, request) => changeTurn(opened, "discard", request),
  pause: (opened, request) => setPaused(opened, true, request),
  resume: (opened, request) => setPaused(opened, false, request),
  inspect,
  erase,
};

async function run(args: string[]): Promise<ExitCode> {
  const request = readRequest(args);
  const { action } = request;
  if (action === "sql") return printSql(request);
  return withInbox(request, (opened) => PERFORM[action](opened, request));
}

/** Connects to nothing, so it also works before there is an inbox. */
async function printSql({ target, schema, json }: Request): Promise<ExitCode> {
  if (target !== undefined && !isPostgresUrl(target)) {
    throw new CommandError("sql is for PostgreSQL, and needs no INBOX. See --help.");
  }
  const sql = (await import("./postgres.ts")).inboxSql({ schema });
  if (json) printJson({ sql });
  else process.stdout.write(sql);
  return 0;
}

export const inbox: Command = { help, run };

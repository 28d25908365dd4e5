import { parseArgs } from "node:util";
import {
  type Command,
  CommandError,
  type ExitCode,
  integer,
  OUTPUT_HELP,
  timeoutMs,
} from "../command.ts";
import { changeTurn, retryAll, type Settings, showFailed, showStatus } from "./actions.ts";
import { withInbox } from "./open.ts";

const help = `Usage: unpoll-webhooks inbox MODULE status | failed | retry ID | discard ID [options]

Shows and mends an inbox. MODULE is your own file, which exports it as "inbox".
The command runs that file, so it should start no server or worker.

  status              count waiting messages, and running and failed turns
    --max-failed N      exit 1 if more than N turns have failed
    --max-wait SECONDS  exit 1 if a message has waited longer
  failed              list failed turns, oldest first
    --limit N           how many (100)
    --show-content      also print senders and messages, which are customer data
  retry ID            give a failed turn fresh attempts
    --all               in place of ID: every failed turn, once
  discard ID          erase a failed turn and its messages

  --timeout SECONDS   how long to wait for MODULE to load, and for each call (30)
${OUTPUT_HELP}

Examples:
  unpoll-webhooks inbox ./inbox.mjs status --max-failed 0 --max-wait 120
  unpoll-webhooks inbox ./inbox.mjs failed --show-content
  unpoll-webhooks inbox ./inbox.mjs retry --all
`;

const OPTIONS = {
  "max-failed": { type: "string" },
  "max-wait": { type: "string" },
  limit: { type: "string" },
  "show-content": { type: "boolean" },
  all: { type: "boolean" },
  timeout: { type: "string" },
  json: { type: "boolean" },
} as const;

/** Elsewhere these are refused: a monitor whose threshold was ignored would never fire. */
const ACTION_OF_OPTION = {
  "max-failed": "status",
  "max-wait": "status",
  limit: "failed",
  "show-content": "failed",
  all: "retry",
};

const ACTIONS = ["status", "failed", "retry", "discard"] as const;
const MAX_NUMBER = 1_000_000_000;

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [path = "", name, ...ids] = positionals;
  const action = ACTIONS.find((known) => known === name);
  if (!action)
    throw new CommandError(`give MODULE, then one of: ${ACTIONS.join(", ")}. See --help.`);
  for (const [option, owner] of Object.entries(ACTION_OF_OPTION)) {
    if (option in values && owner !== action)
      throw new CommandError(`--${option} goes only with ${owner}.`);
  }
  const takesId = action === "discard" || (action === "retry" && !values.all);
  if (ids.length !== (takesId ? 1 : 0)) {
    const form = values.all ? "retry --all" : action;
    throw new CommandError(`${form} takes ${takesId ? "one turn's" : "no"} ID. See --help.`);
  }
  const settings: Settings = {
    json: values.json === true,
    showContent: values["show-content"] === true,
    limit: integer(values.limit, "limit", 1, MAX_NUMBER) ?? 100,
    maxFailed: integer(values["max-failed"], "max-failed", 0, MAX_NUMBER) ?? Infinity,
    maxWaitSeconds: integer(values["max-wait"], "max-wait", 0, MAX_NUMBER) ?? Infinity,
  };

  return withInbox(path, timeoutMs(values.timeout), (opened) => {
    if (action === "status") return showStatus(opened, settings);
    if (action === "failed") return showFailed(opened, settings);
    if (values.all) return retryAll(opened, settings);
    return changeTurn(opened, action, ids[0] as string, settings);
  });
}

export const inbox: Command = { help, run };

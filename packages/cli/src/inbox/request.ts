// Reads the command line, and refuses what does not fit together.
import { parseArgs } from "node:util";
import { assertAgentId, CommandError, integer } from "../command.ts";
import type { Selection } from "./target.ts";

const OPTIONS = {
  namespace: { type: "string" },
  schema: { type: "string" },
  "allow-empty": { type: "boolean" },
  "agent-id": { type: "string" },
  from: { type: "string" },
  "max-failed": { type: "string" },
  "max-wait": { type: "string" },
  "max-run": { type: "string" },
  limit: { type: "string" },
  "show-content": { type: "boolean" },
  all: { type: "boolean" },
  yes: { type: "boolean" },
  timeout: { type: "string" },
  json: { type: "boolean" },
} as const;

type Flag = keyof typeof OPTIONS;
type Form = { may?: Flag[]; needs?: Flag[]; takesId?: boolean };

export type Action =
  | "status"
  | "failed"
  | "retry"
  | "retry --all"
  | "discard"
  | "pause"
  | "resume"
  | "inspect"
  | "erase"
  | "sql";

/** Elsewhere these are refused: a monitor whose threshold was ignored would never fire. */
const FORMS: Record<Action, Form> = {
  status: { may: ["agent-id", "max-failed", "max-wait", "max-run"] },
  failed: { may: ["agent-id", "limit", "show-content"] },
  retry: { takesId: true },
  "retry --all": { may: ["all", "agent-id"] },
  discard: { takesId: true },
  pause: { needs: ["agent-id"] },
  resume: { needs: ["agent-id"] },
  inspect: { needs: ["agent-id", "from"] },
  erase: { needs: ["agent-id"], may: ["from", "yes"] },
  sql: {},
};

const ACTIONS = Object.keys(FORMS) as Action[];
const MAX_NUMBER = 1_000_000_000;

export interface Request extends Selection {
  action: Action;
  /** INBOX, as it was typed. Only `sql` can do without. */
  target: string | undefined;
  turnId: string | undefined;
  agentId: string | undefined;
  from: string | undefined;
  timeout: string | undefined;
  json: boolean;
  showContent: boolean;
  yes: boolean;
  limit: number;
  maxFailed: number;
  maxWaitSeconds: number;
  maxRunSeconds: number;
}

export function readRequest(args: string[]): Request {
  const config = { args, options: OPTIONS, allowPositionals: true, tokens: true } as const;
  const { values, positionals, tokens } = parseArgs(config);
  const [target, name, ...ids] = positionals.join() === "sql" ? [undefined, "sql"] : positionals;
  const action = name === "retry" && values.all ? "retry --all" : ACTIONS.find((a) => a === name);
  if (!action)
    throw new CommandError(`give INBOX, then one of: ${ACTIONS.join(", ")}. See --help.`);
  const flags = tokens.flatMap((token) => (token.kind === "option" ? [token.name as Flag] : []));
  assertFits(action, flags, ids.length);
  assertAgentId(values["agent-id"]);
  if (values.from === "") throw new CommandError("--from is empty. Give a message's data.from.");

  const threshold = (flag: "max-failed" | "max-wait" | "max-run"): number =>
    integer(values[flag], flag, 0, MAX_NUMBER) ?? Infinity;
  return {
    action,
    target,
    namespace: values.namespace,
    schema: values.schema,
    allowEmpty: values["allow-empty"] === true,
    turnId: ids[0],
    agentId: values["agent-id"],
    from: values.from,
    timeout: values.timeout,
    json: values.json === true,
    showContent: values["show-content"] === true,
    yes: values.yes === true,
    limit: integer(values.limit, "limit", 1, MAX_NUMBER) ?? 100,
    maxFailed: threshold("max-failed"),
    maxWaitSeconds: threshold("max-wait"),
    maxRunSeconds: threshold("max-run"),
  };
}

function assertFits(action: Action, flags: Flag[], idCount: number): void {
  const { needs = [], takesId = false } = FORMS[action];
  for (const [index, flag] of flags.entries()) {
    const owners = ownersOf(flag);
    if (owners.length > 0 && !owners.includes(action)) {
      throw new CommandError(`--${flag} goes only with ${owners.join(", ")}.`);
    }
    // Only the last would count, and an erasure would leave out the other people in silence.
    if (["agent-id", "from"].includes(flag) && flags.indexOf(flag) !== index) {
      throw new CommandError(`give --${flag} once, and run the command again for the next.`);
    }
  }
  const missing = needs.find((flag) => !flags.includes(flag));
  if (missing) throw new CommandError(`${action} needs --${missing}. See --help.`);
  if (idCount !== (takesId ? 1 : 0)) {
    throw new CommandError(`${action} takes ${takesId ? "one turn's" : "no"} ID. See --help.`);
  }
}

function ownersOf(flag: Flag): Action[] {
  return ACTIONS.filter((action) => {
    const { may = [], needs = [] } = FORMS[action];
    return may.includes(flag) || needs.includes(flag);
  });
}

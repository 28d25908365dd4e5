import { type ParseArgsConfig, parseArgs } from "node:util";
import { isUuid } from "@unpoll-webhooks/core";

/** 0: success. 1: a failure was found. 2: wrong use. */
export type ExitCode = 0 | 1 | 2;

export interface Command {
  help: string;
  run(args: string[]): Promise<ExitCode>;
}

/** Ends a command with one line on standard error. */
export class CommandError extends Error {
  readonly exitCode: ExitCode;

  constructor(message: string, exitCode: ExitCode = 2) {
    super(message);
    this.exitCode = exitCode;
  }
}

type Options = NonNullable<ParseArgsConfig["options"]>;
type Common = {
  "secret-file": { type: "string" };
  "agent-id": { type: "string" };
  json: { type: "boolean" };
};
type Parsed<Own extends Options> = ReturnType<
  typeof parseArgs<{ options: Own & Common; allowPositionals: true }>
>;

export const OUTPUT_HELP = `  --json              print JSON, one object a line
  -h, --help          show this text`;

export const COMMON_HELP: string = `  --agent-id UUID     the agent that events belong to
  --secret-file FILE  read the secret from FILE, not from UNPOLL_WEBHOOK_SECRET
${OUTPUT_HELP}`;

/** Parses a command's arguments. `operand` names its one positional argument, if it has one. */
export function parse<const Own extends Options>(
  args: string[],
  own: Own,
  operand?: string,
): Parsed<Own> {
  if (args.some((arg) => /^--secret(=|$)/.test(arg))) {
    throw new CommandError(
      "a secret in an argument is visible to others. Set UNPOLL_WEBHOOK_SECRET or use --secret-file.",
    );
  }
  const common: Common = {
    "secret-file": { type: "string" },
    "agent-id": { type: "string" },
    json: { type: "boolean" },
  };
  const parsed = parseArgs({ args, options: { ...own, ...common }, allowPositionals: true });
  if (parsed.positionals.length !== (operand ? 1 : 0)) {
    throw new CommandError(
      operand ? `give one ${operand}. See --help.` : "this command takes only options. See --help.",
    );
  }
  assertAgentId((parsed.values as { "agent-id"?: string })["agent-id"]);
  return parsed;
}

export function assertAgentId(agentId: string | undefined): void {
  if (agentId !== undefined && !isUuid(agentId))
    throw new CommandError("--agent-id must be a UUID.");
}

export function integer(
  text: string | undefined,
  option: string,
  min: number,
  max: number,
): number | undefined {
  if (text === undefined) return undefined;
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new CommandError(`--${option} must be a whole number from ${min} to ${max}.`);
}

export function timeoutMs(seconds: string | undefined): number {
  return (integer(seconds, "timeout", 1, 3600) ?? 30) * 1000;
}

/** For a server that could not start. `option` is the one that sets its port. */
export function cannotListen(port: number, option: string): (error: { code?: string }) => never {
  return ({ code }) => {
    throw new CommandError(
      `cannot listen on port ${port} (${code}). Choose another with --${option}.`,
      1,
    );
  };
}

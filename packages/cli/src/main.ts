#!/usr/bin/env node
import { createRequire } from "node:module";
import { type Command, CommandError, type ExitCode } from "./command.ts";
import { listen } from "./listen.ts";
import { printable } from "./output.ts";
import { probe } from "./probe/index.ts";
import { trigger } from "./trigger.ts";
import { verify } from "./verify.ts";

const COMMANDS = new Map<string, Command>(Object.entries({ trigger, listen, probe, verify }));

const HELP = `Usage: unpoll-webhooks COMMAND [options]

  trigger URL   send a signed event to a receiver
  listen        run a receiver on 127.0.0.1 and print what arrives
  probe URL     check that a receiver accepts and refuses what it should
  verify        say whether a captured delivery verifies, or why not

  -h, --help    show this text, or after a command, its options
  --version     show the version

The secret comes from UNPOLL_WEBHOOK_SECRET or --secret-file.
Exit codes: 0 success, 1 a failure was found, 2 wrong use.

Examples:
  export UNPOLL_WEBHOOK_SECRET=local-secret
  unpoll-webhooks trigger http://127.0.0.1:3000/webhook --text "Hello"
  unpoll-webhooks probe http://127.0.0.1:3000/webhook
`;

async function main(args: string[]): Promise<ExitCode> {
  const [name = "", ...rest] = args;
  const command = COMMANDS.get(name);
  if (args.includes("--help") || args.includes("-h") || name === "help") {
    process.stdout.write((command ?? COMMANDS.get(rest[0] ?? ""))?.help ?? HELP);
    return 0;
  }
  if (name === "--version") {
    const { version } = createRequire(import.meta.url)("unpoll-webhooks/package.json");
    process.stdout.write(`${version}\n`);
    return 0;
  }
  if (command) return command.run(rest);
  throw new CommandError(`give a command: ${[...COMMANDS.keys()].join(", ")}. See --help.`);
}

// A reader such as `head` may leave early. The run is then unfinished, but it needs no stack trace.
process.stdout.on("error", () => process.exit(1));

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  // The library and parseArgs report wrong use as a TypeError.
  if (!(error instanceof CommandError || error instanceof TypeError)) throw error;
  const message = error.message.replace(/^unpoll-webhooks: /, "").replaceAll("\n", " ");
  process.stderr.write(`unpoll-webhooks: ${printable(message)}\n`);
  process.exit(error instanceof CommandError ? error.exitCode : 2);
}

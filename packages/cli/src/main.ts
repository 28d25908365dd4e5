#!/usr/bin/env node
import { createRequire } from "node:module";
import { type Command, CommandError, type ExitCode } from "./command.ts";
import { printAside } from "./output.ts";

// Imported on demand, so that each command loads only its own code.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["trigger", async () => (await import("./trigger.ts")).trigger],
  ["chat", async () => (await import("./chat/index.ts")).chat],
  ["listen", async () => (await import("./listen.ts")).listen],
  ["probe", async () => (await import("./probe/index.ts")).probe],
  ["verify", async () => (await import("./verify.ts")).verify],
  ["inbox", async () => (await import("./inbox/index.ts")).inbox],
]);

const PREFIX = "unpoll-webhooks: ";

const HELP = `Usage: unpoll-webhooks COMMAND [options]

  trigger URL   send a signed event to a receiver
  chat URL      talk to your bot, and see its replies
  listen        run a receiver on 127.0.0.1 and print what arrives
  probe URL     check that a receiver accepts and refuses what it should
  verify        say whether a captured delivery verifies, or why not
  inbox INBOX   show what waits, retry failed turns, pause an agent or erase a person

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
  const load = COMMANDS.get(name);
  if (args.includes("--help") || args.includes("-h") || name === "help") {
    const command = await (load ?? COMMANDS.get(rest[0] ?? ""))?.();
    process.stdout.write(command?.help ?? HELP);
    return 0;
  }
  if (name === "--version") {
    const { version } = createRequire(import.meta.url)("unpoll-webhooks/package.json");
    process.stdout.write(`${version}\n`);
    return 0;
  }
  if (load) return (await load()).run(rest);
  throw new CommandError(`give a command: ${[...COMMANDS.keys()].join(", ")}. See --help.`);
}

/** The library and parseArgs report wrong use as a TypeError. Any other is a bug, and keeps its stack. */
function isWrongUse(error: unknown): error is TypeError {
  if (!(error instanceof TypeError)) return false;
  const { message, code = "" } = error as NodeJS.ErrnoException;
  return message.startsWith(PREFIX) || code.startsWith("ERR_PARSE_ARGS");
}

function report(error: unknown): ExitCode {
  if (!(error instanceof CommandError || isWrongUse(error))) throw error;
  printAside(PREFIX + error.message.replace(PREFIX, "").replaceAll("\n", " "));
  return error instanceof CommandError ? error.exitCode : 2;
}

// A reader such as `head` may leave early. The run is then unfinished, but it needs no stack trace.
process.stdout.on("error", () => process.exit(1));

const exitCode = await main(process.argv.slice(2)).catch(report);
// Open input or sockets must not keep a finished command alive, but a slow reader gets every line.
for (const stream of [process.stdout, process.stderr]) {
  await new Promise((flushed) => stream.write("", flushed));
}
process.exit(exitCode);

import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { httpUrl, post } from "@unpoll-webhooks/testing";
import {
  COMMON_HELP,
  type Command,
  CommandError,
  type ExitCode,
  parse,
  timeoutMs,
} from "../command.ts";
import { readSecret } from "../input.ts";
import { printJson, printLine } from "../output.ts";
import { examine, type Network } from "./examine.ts";
import { trials } from "./trials.ts";

const help = `Usage: unpoll-webhooks probe URL [options]

Examines a receiver, written in any language, and prints a checklist with a fix for
each failure. It sends only receipts for made-up messages, so no bot replies.

  --production        fail, without connecting, if Unpoll would refuse the address
  --timeout SECONDS   how long to wait for each answer (30)
${COMMON_HELP}

Examples:
  unpoll-webhooks probe http://127.0.0.1:3000/webhook
  unpoll-webhooks probe https://bot.example.com/webhook --production
`;

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parse(
    args,
    { production: { type: "boolean" }, timeout: { type: "string" } },
    "URL",
  );
  const url = httpUrl(positionals[0] as string);
  const network = systemNetwork(timeoutMs(values.timeout));
  const checks = trials(await readSecret(values["secret-file"]), values["agent-id"]);

  let exitCode: ExitCode = 0;
  for await (const finding of examine(url, checks, values.production === true, network)) {
    const { verdict, check, detail, fix } = finding;
    if (verdict === "FAIL") exitCode = 1;
    if (values.json) printJson({ ...finding, verdict: verdict.toLowerCase() });
    else printLine(verdict, detail ? `${check}: ${detail}` : check, fix);
  }
  return exitCode;
}

export function systemNetwork(timeoutMs: number): Network {
  return {
    async resolve(hostname) {
      const found = await lookup(hostname, { all: true }).catch((error) => {
        throw new CommandError(`cannot resolve ${hostname} (${error.code}). Check the URL.`, 1);
      });
      return found.map(({ address }) => address);
    },
    post: (url, addresses, delivery) =>
      post(url, delivery, { timeoutMs, lookup: pinnedTo(addresses) }),
  };
}

/** Connects to the addresses that were judged: a second look-up could give others. */
function pinnedTo(addresses: readonly string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, { all }, done) =>
    all ? done(null, found) : done(null, addresses[0] as string, found[0]?.family);
}

export const probe: Command = { help, run };

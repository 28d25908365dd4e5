import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { describeEvent, ignore, type Outcome, type UnpollEvent } from "@unpoll-webhooks/core";
import { unpollHandler } from "@unpoll-webhooks/node";
import {
  COMMON_HELP,
  type Command,
  cannotListen,
  type ExitCode,
  integer,
  parse,
} from "./command.ts";
import { readSecret } from "./input.ts";
import { printAside, printJson, printLine } from "./output.ts";

const help = `Usage: unpoll-webhooks listen [options]

Runs a receiver on 127.0.0.1, at any path, and prints one line for each request.

  --port PORT         the port to listen on (3000); 0 picks a free one
  --show-content      also print each event's data, which is customer data
${COMMON_HELP}

Examples:
  unpoll-webhooks listen
  unpoll-webhooks listen --port 8080 --show-content --json
`;

async function run(args: string[]): Promise<ExitCode> {
  const { values } = parse(args, { port: { type: "string" }, "show-content": { type: "boolean" } });
  const port = integer(values.port, "port", 0, 65_535) ?? 3000;
  const handled = new WeakMap<IncomingMessage, UnpollEvent>();

  function print({ request, outcome, status, code, eventId }: Outcome<IncomingMessage>): void {
    const event = handled.get(request);
    const description = event && describeEvent(event);
    const data = values["show-content"] ? event?.data : undefined;
    if (values.json) return printJson({ outcome, status, code, eventId, ...description, data });
    const time = new Date().toISOString();
    const what = `${status} ${code ?? description?.kind ?? outcome}`;
    const parts = [time, what, eventId && `event ${eventId}`, data && JSON.stringify(data)];
    printLine(code ? "FAIL" : "ok", parts.filter(Boolean).join("  "));
  }

  const server = createServer(
    unpollHandler({
      secret: await readSecret(values["secret-file"]),
      ...(values["agent-id"] && { agentId: values["agent-id"] }),
      onEvent: (event, { request }) => handled.set(request, event),
      onError: ignore,
      onOutcome: print,
    }),
  );
  await once(server.listen(port, "127.0.0.1"), "listening").catch(cannotListen(port, "port"));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  printAside(`Listening on ${url} until Ctrl+C`);

  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  server.close().closeAllConnections();
  return 0;
}

export const listen: Command = { help, run };

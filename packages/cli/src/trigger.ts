import { randomUUID } from "node:crypto";
import { EVENT_ID_HEADER } from "@unpoll-webhooks/core";
import { httpUrl, isAccepted, type Payload, post, signDelivery } from "@unpoll-webhooks/testing";
import { adviceFor, answerText, unreachable, withoutMessage } from "./answers.ts";
import {
  COMMON_HELP,
  type Command,
  CommandError,
  type ExitCode,
  integer,
  parse,
  timeoutMs,
} from "./command.ts";
import { faults, isRefused } from "./faults.ts";
import { inputLines, readBytes, readSecret } from "./input.ts";
import { type Address, addressed, builderOf, KINDS, takesText } from "./kinds.ts";
import { printJson, printLine } from "./output.ts";

const help = `Usage: unpoll-webhooks trigger URL [options]

Sends a signed event, and shows each attempt's answer. Exits 1 unless the answer is
the expected one: a 2xx, or a refusal for --stale and --forged.

  --kind KIND         text (the default), quote, reaction, image, video, document,
                      audio, sticker, reaction-removed, delivered, read,
                      unlisted-message, unlisted-status or unlisted-event
  --text TEXT         the message's text, caption or emoji
  --stdin             send one event for each line of standard input
  --file FILE         send the exact bytes of FILE as the body
  --from SENDER       the message's sender or the receipt's recipient
  --repeat N          post each event N times, as retries would
  --stale             sign with a time two hours ago
  --forged            sign with a wrong secret
  --expect STATUS     expect exactly this status
  --timeout SECONDS   how long to wait for an answer (30)
${COMMON_HELP}

Examples:
  unpoll-webhooks trigger http://127.0.0.1:3000/webhook --text "Hello"
  unpoll-webhooks trigger http://127.0.0.1:3000/webhook --kind image --repeat 2
  unpoll-webhooks trigger http://127.0.0.1:3000/webhook --stdin < chat.txt
`;

interface Content extends Address {
  kind?: string | undefined;
  text?: string | undefined;
  stdin?: boolean | undefined;
  file?: string | undefined;
}

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parse(
    args,
    {
      kind: { type: "string" },
      text: { type: "string" },
      stdin: { type: "boolean" },
      file: { type: "string" },
      from: { type: "string" },
      repeat: { type: "string" },
      stale: { type: "boolean" },
      forged: { type: "boolean" },
      expect: { type: "string" },
      timeout: { type: "string" },
    },
    "URL",
  );
  const url = httpUrl(positionals[0] as string);
  const repeat = integer(values.repeat, "repeat", 1, 10_000) ?? 1;
  const expectedStatus = integer(values.expect, "expect", 200, 599);
  const postOptions = { timeoutMs: timeoutMs(values.timeout) };
  const secret = await readSecret(values["secret-file"]);
  const isUsual = values.stale || values.forged ? isRefused : isAccepted;

  let exitCode: ExitCode = 0;
  for await (const payload of payloads(values)) {
    const deliveryId = randomUUID();
    for (let copy = 0; copy < repeat; copy++) {
      const delivery = signDelivery(payload, {
        secret,
        deliveryId,
        ...(values.stale && faults.stale()),
        ...(values.forged && faults.forged()),
      });
      const result = await post(url, delivery, postOptions);
      if (result.failure) throw unreachable(url, result.failure);
      const expected = expectedStatus ? result.status === expectedStatus : isUsual(result);
      if (!expected) exitCode = 1;

      const eventId = delivery.headers[EVENT_ID_HEADER];
      const time = `${Math.round(result.durationMs)} ms`;
      const fix = expected ? undefined : adviceFor(result);
      if (values.json) printJson({ expected, eventId, deliveryId, ...withoutMessage(result), fix });
      else
        printLine(
          expected ? "ok" : "FAIL",
          `${answerText(result)}  ${time}  event ${eventId}`,
          fix,
        );
    }
  }
  return exitCode;
}

async function* payloads(content: Content): AsyncGenerator<Payload> {
  const { kind = "text", text, stdin, file } = content;
  if (file !== undefined) {
    const clash = (["kind", "text", "stdin", "from", "agent-id"] as const).find(
      (name) => name in content,
    );
    if (clash) throw new CommandError(`--file is sent as it is, so it cannot go with --${clash}.`);
    yield await readBytes(file, "file");
    return;
  }
  const build = builderOf(kind);
  if (!build) throw new CommandError(`--kind must be one of: ${Object.keys(KINDS).join(", ")}.`);
  if (stdin && text !== undefined) throw new CommandError("give --text or --stdin, not both.");
  if (!takesText(build) && (stdin || text !== undefined))
    throw new CommandError(`--kind ${kind} has no text.`);

  let count = 0;
  for await (const line of stdin ? inputLines() : [text]) {
    count++;
    yield addressed(build(line), content);
  }
  if (count === 0) throw new CommandError("standard input had no lines to send.");
}

export const trigger: Command = { help, run };

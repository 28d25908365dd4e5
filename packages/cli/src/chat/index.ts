import { setTimeout as sleep } from "node:timers/promises";
import { ignore, type UnpollEvent } from "@unpoll-webhooks/core";
import {
  httpUrl,
  type PostResult,
  post,
  serveReplies,
  signDelivery,
  TEST_USER,
} from "@unpoll-webhooks/testing";
import { unreachable } from "../answers.ts";
import {
  COMMON_HELP,
  type Command,
  CommandError,
  cannotListen,
  type ExitCode,
  integer,
  parse,
  timeoutMs,
} from "../command.ts";
import { readSecret } from "../input.ts";
import { addressed } from "../kinds.ts";
import { printAside } from "../output.ts";
import { Conversation } from "./conversation.ts";
import { SLASH_HELP } from "./lines.ts";
import { QuietWatch } from "./quiet.ts";
import { sendLines } from "./send-lines.ts";
import { openTerminal } from "./terminal.ts";
import { jsonTranscript, textTranscript } from "./transcript.ts";

const help = `Usage: unpoll-webhooks chat URL [options]

Sends each line to your bot as a text, and prints its replies. The bot posts those as
JSON, { "to": SENDER, "text": TEXT }, to any path at http://127.0.0.1:3001.
With piped input, it exits once the bot has gone quiet.

  --reply-port PORT   the port for replies (3001); 0 picks a free one
  --from SENDER       who you are (${TEST_USER})
  --timeout SECONDS   how long to wait for an answer, and in a pipe for a reply (30)
  --quiet SECONDS     in a pipe, how long to wait for a further reply (3, or more
                      for a slow bot)
${COMMON_HELP}

Slash commands:
${SLASH_HELP}

Examples:
  unpoll-webhooks chat http://127.0.0.1:3000/webhook
  unpoll-webhooks chat http://127.0.0.1:3000/webhook < chat.txt
  printf 'Book a table\\n/wait 2\\n/stop\\n' | unpoll-webhooks chat http://127.0.0.1:3000/webhook
`;

/** A person who quits does not wait for a slow bot, but their last line should still go out. */
const QUIT_GRACE_MS = 500;

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parse(
    args,
    {
      "reply-port": { type: "string" },
      from: { type: "string" },
      timeout: { type: "string" },
      quiet: { type: "string" },
    },
    "URL",
  );
  const url = httpUrl(positionals[0] as string);
  const port = integer(values["reply-port"], "reply-port", 0, 65_535) ?? 3001;
  if (url.host === `127.0.0.1:${port}` || url.host === `localhost:${port}`) {
    throw new CommandError(`port ${port} is the bot's. Choose another with --reply-port.`);
  }
  const limitMs = timeoutMs(values.timeout);
  const quietSeconds = integer(values.quiet, "quiet", 0, 3600);
  const secret = await readSecret(values["secret-file"]);
  const from = values.from || TEST_USER;

  const replies = await serveReplies(port, {
    onReply: (reply) => conversation.hear(reply),
    onRefusal: (problem) => conversation.hearRefusal(problem),
  }).catch(cannotListen(port, "reply-port"));
  printAside(`Taking the bot's replies at ${replies.url}`);

  const terminal = openTerminal(values.json === true);
  if (terminal.interactive) printAside("Type a message, /help or /quit.");
  const transcript = values.json ? jsonTranscript : textTranscript(terminal, from);
  const watch = new QuietWatch(limitMs, quietSeconds && quietSeconds * 1000);
  const conversation = new Conversation(send, transcript, watch);

  async function send(event: UnpollEvent): Promise<PostResult> {
    const delivery = signDelivery(addressed(event, { "agent-id": values["agent-id"] }), { secret });
    const result = await post(url, delivery, { timeoutMs: limitMs });
    if (!result.failure || terminal.interactive) return result;
    // A person can start the bot and type again. A script ends here, even if its input is still open.
    const error = unreachable(url, result.failure);
    process.stdin.once("error", ignore).destroy(error);
    throw error;
  }

  async function playScript(): Promise<ExitCode> {
    // Even after a mistake in the script, since the lines before it are shown as sent.
    await sendLines(terminal, transcript, conversation, from).finally(() =>
      conversation.allAnswered(),
    );
    await watch.untilQuiet();
    await replies.close();
    await conversation.allAnswered();
    if (watch.awaitsReply) {
      printAside(
        `No reply came in ${limitMs / 1000} s. If one was due, check that the bot posts to ${replies.url}, or raise --timeout.`,
      );
    }
    return conversation.failed ? 1 : 0;
  }

  if (!terminal.interactive) return playScript();
  await sendLines(terminal, transcript, conversation, from);
  await Promise.race([conversation.allAnswered(), sleep(QUIT_GRACE_MS)]);
  return 0;
}

export const chat: Command = { help, run };

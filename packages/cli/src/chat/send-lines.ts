import { CommandError } from "../command.ts";
import { addressed } from "../kinds.ts";
import { printAside } from "../output.ts";
import type { Conversation } from "./conversation.ts";
import { interpret, SLASH_HELP } from "./lines.ts";
import type { Terminal } from "./terminal.ts";
import type { Transcript } from "./transcript.ts";

/** Acts on each line as it comes, until the input ends or says /quit. */
export async function sendLines(
  terminal: Terminal,
  transcript: Transcript,
  conversation: Conversation,
  from: string,
): Promise<void> {
  let count = 0;
  for await (const typed of terminal.lines) {
    count++;
    const line = interpret(typed, conversation.lastReplyId);
    if (line === "quit") return;
    if (line === "help") terminal.show(() => process.stderr.write(`${SLASH_HELP}\n`));
    else if ("event" in line) {
      transcript.typed(typed);
      await conversation.say(addressed(line.event, { from }));
    } else if ("waitMs" in line) {
      // A person pauses by not typing, and could not quit during a wait.
      if (!terminal.interactive) await conversation.pause(line.waitMs);
    } else if (terminal.interactive) terminal.show(() => printAside(`Not sent: ${line.mistake}`));
    else throw new CommandError(`message ${count}: ${line.mistake}`);
  }
  if (count === 0 && !terminal.interactive)
    throw new CommandError("standard input had no lines to send.");
}

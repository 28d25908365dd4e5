import { describeEvent, printable, type UnpollEvent } from "@unpoll-webhooks/core";
import { isAccepted, type PostResult, type Reply } from "@unpoll-webhooks/testing";
import { adviceFor, answerText, withoutMessage } from "../answers.ts";
import { printJson, printLine } from "../output.ts";
import { PROMPT, type Terminal } from "./terminal.ts";

export interface Transcript {
  typed(line: string): void;
  answered(event: UnpollEvent, result: PostResult): void;
  replied(reply: Reply): void;
  refusedReply(problem: string): void;
}

export const jsonTranscript: Transcript = {
  typed: (line) => printJson({ type: "line", line }),
  answered(event, result) {
    const { kind, eventId } = describeEvent(event);
    const fix = isAccepted(result) ? undefined : adviceFor(result);
    printJson({ type: "answer", kind, eventId, ...withoutMessage(result), fix });
  },
  replied: (reply) => printJson({ type: "reply", ...reply }),
  refusedReply: (fix) => printJson({ type: "refused_reply", fix }),
};

export function textTranscript({ interactive, show }: Terminal, sender: string): Transcript {
  return {
    typed(line) {
      if (!interactive) printSpeech(PROMPT, line);
    },
    answered(event, result) {
      if (isAccepted(result)) return;
      const what = `${describeEvent(event).kind} not accepted: ${answerText(result)}`;
      show(() => printLine("FAIL", what, adviceFor(result)));
    },
    replied({ to, text }) {
      show(() => printSpeech(to === sender ? "bot> " : `bot, to ${printable(to)}> `, text));
    },
    refusedReply: (fix) => show(() => printLine("FAIL", "the bot's reply was refused", fix)),
  };
}

/** Further lines are indented, so that none can pass for another speaker's. */
function printSpeech(speaker: string, text: string): void {
  const lines = text.split(/\r?\n/).map(printable);
  process.stdout.write(`${speaker}${lines.join(`\n${" ".repeat(PROMPT.length)}`)}\n`);
}

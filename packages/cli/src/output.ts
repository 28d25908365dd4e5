import { styleText } from "node:util";
import { type PostResult, unicodeEscape } from "@unpoll-webhooks/testing";
import { CommandError } from "./command.ts";

export type Verdict = "ok" | "FAIL" | "note";

const COLOURS = { ok: "green", FAIL: "red", note: "yellow" } as const;
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Keeps other people's text from moving the cursor, forging a line or reversing one. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, unicodeEscape);
}

export function printJson(value: object): void {
  process.stdout.write(`${printable(JSON.stringify(value))}\n`);
}

/** One line, and under it the fix, if there is one. */
export function printLine(verdict: Verdict, text: string, fix?: string): void {
  const { stdout } = process;
  const label = verdict.padEnd(4);
  const shown = stdout.isTTY && stdout.hasColors() ? styleText(COLOURS[verdict], label) : label;
  stdout.write(`${shown}  ${printable(text)}\n${fix ? `      ${printable(fix)}\n` : ""}`);
}

/** Such as `401 signature_mismatch` or `200 duplicate`. */
export function answerText({ status, code, duplicate, failure }: PostResult): string {
  if (status === undefined) return `no answer (${failure})`;
  return [status, code?.slice(0, 80), duplicate && "duplicate"].filter(Boolean).join(" ");
}

/** Names only the host: the rest of a webhook's URL is often a secret. */
export function unreachable(url: URL, failure: string): CommandError {
  const reasons: Record<string, string> = {
    ECONNREFUSED: "refused the connection. Start the receiver, or check the port.",
    timeout: "did not answer in time. Check the receiver, or raise --timeout.",
  };
  const reason =
    reasons[failure] ?? `cannot be reached (${failure}). Check the URL and the receiver.`;
  return new CommandError(`${url.host} ${reason}`, 1);
}

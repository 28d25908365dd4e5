import { styleText } from "node:util";
import { printable } from "@unpoll-webhooks/core";

export type Verdict = "ok" | "FAIL" | "note";

const COLOURS = { ok: "green", FAIL: "red", note: "yellow" } as const;

export function printJson(value: object): void {
  process.stdout.write(`${printable(JSON.stringify(value))}\n`);
}

/** One line, and under it any details, such as the fix. */
export function printLine(
  verdict: Verdict,
  text: string,
  ...details: (string | undefined)[]
): void {
  const { stdout } = process;
  const label = verdict.padEnd(4);
  const shown = stdout.isTTY && stdout.hasColors() ? styleText(COLOURS[verdict], label) : label;
  const under = details.map((detail) => (detail ? `      ${printable(detail)}\n` : ""));
  stdout.write(`${shown}  ${printable(text)}\n${under.join("")}`);
}

/** One line on standard error, so that standard output holds nothing but results. */
export function printAside(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

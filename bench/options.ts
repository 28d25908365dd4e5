import { parseArgs } from "node:util";

const FILTER = { type: "string", multiple: true } as const;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    database: FILTER,
    host: FILTER,
    case: FILTER,
    rounds: { type: "string" },
    copies: { type: "string" },
    concurrency: { type: "string" },
  },
});

export const chosenSections = positionals;

/** A database or a host is chosen by its whole name, and a case by any part of its name. */
export function isChosen(filter: "database" | "host" | "case", name: string): boolean {
  const matches = (word: string): boolean =>
    filter === "case" ? name.toLowerCase().includes(word) : name.toLowerCase() === word;
  return values[filter]?.some((word) => matches(word.toLowerCase())) ?? true;
}

export const chosenCases = <Case>(cases: Record<string, Case>): [string, Case][] =>
  Object.entries(cases).filter(([name]) => isChosen("case", name));

export function countOption(name: "rounds" | "copies" | "concurrency", usual: number): number {
  const count = Number(values[name] ?? usual);
  if (!Number.isInteger(count) || count < 1) throw new Error(`--${name} must be 1 or more`);
  return count;
}

import type { Prepare } from "@unpoll-webhooks/database";
import type { InboxSettings } from "../options.ts";
import { withParameters } from "../sql/dialect.ts";
import type { Step } from "../sql/scripts.ts";
import type { Values } from "../storage.ts";
import { NOW } from "./sql.ts";

/** Each statement with `?` for its `:names`, which every driver binds alike, and those names. */
const compiled = new Map<string, { text: string; names: string[] }>();

/** Runs the inbox's statements within one transaction, all at one reading of the clock. */
export class Transaction {
  readonly #prepare: Prepare;
  readonly #common: Values;

  constructor(prepare: Prepare, settings: InboxSettings) {
    this.#prepare = prepare;
    const { now } = prepare(NOW).get() as { now: number };
    this.#common = { ...settings, now };
  }

  /** Says whether it changed a row. */
  change(sql: string, values: Values): boolean {
    const { text, names } = compile(sql);
    return this.#prepare(text).run(...this.#bind(names, values)).changes > 0;
  }

  rows<Row>(sql: string, values: Values): Row[] {
    const { text, names } = compile(sql);
    return this.#prepare(text).all(...this.#bind(names, values)) as Row[];
  }

  script(steps: Step[], values: Values): boolean {
    for (const [index, step] of steps.entries()) {
      if (typeof step === "string") this.change(step, values);
      else if (!this.change(step.gate, values)) return index > 0;
    }
    return true;
  }

  #bind(names: string[], values: Values): (string | number)[] {
    return names.map((name) => {
      const value = (values[name] ?? this.#common[name]) as Values[string];
      return Array.isArray(value) ? JSON.stringify(value) : value;
    });
  }
}

function compile(sql: string): { text: string; names: string[] } {
  let statement = compiled.get(sql);
  if (!statement) {
    const names: string[] = [];
    const text = withParameters(sql, (name) => {
      names.push(name);
      return "?";
    });
    statement = { text, names };
    compiled.set(sql, statement);
  }
  return statement;
}

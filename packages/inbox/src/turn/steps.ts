import {
  assertFunction,
  assertKnownKeys,
  misuse,
  optionalFunction,
  Tally,
  UnpollError,
} from "@unpoll-webhooks/core";
import type { StepChange, StepRow } from "../storage.ts";
import type { OnceOptions } from "../types.ts";
import { decode, encode } from "./plain-data.ts";

/** Where a turn's steps are kept. */
export interface Journal {
  read(name: string): Promise<string | null>;
  /** Resolves once the change is committed, and rejects if the turn is no longer ours. */
  write(change: StepChange): Promise<void>;
  /** Ends the turn as failed, and aborts its signal with `error`. */
  fail(error: UnpollError, unsureStep?: string): void;
}

type Work = () => unknown;

const MAX_STEPS = 1000;
const MAX_NAME_LENGTH = 200;

/** One attempt's `step` and `once`. Names are kept as JSON, which also makes them safe to log. */
export class Steps {
  readonly underWay: Tally = new Tally();
  /** Whether the abort stopped a step, so that the handler cannot have done all its work. */
  wasCutShort = false;
  hasEnded = false;
  readonly #journal: Journal;
  readonly #signal: AbortSignal;
  /** What the database has, or may have. */
  readonly #rows: Map<string, StepRow>;
  readonly #used = new Set<string>();
  readonly #results: string[] = [];
  #starts = 0;

  constructor(journal: Journal, signal: AbortSignal, rows: StepRow[]) {
    this.#journal = journal;
    this.#signal = signal;
    this.#rows = new Map(rows.map((row) => [row.name, row]));
  }

  get hasOnce(): boolean {
    return [...this.#rows.values()].some(({ isOnce }) => isOnce);
  }

  /** For the log to blank. */
  results(): unknown[] {
    return this.#results.map(decode);
  }

  step(name: string, work: Work): Promise<unknown> {
    return this.#take(name, work, false, undefined);
  }

  async once(name: string, work: Work, options: OnceOptions<unknown> = {}): Promise<unknown> {
    assertKnownKeys(options, ["ifUnsure"], "once option");
    return this.#take(name, work, true, optionalFunction(options.ifUnsure, "ifUnsure"));
  }

  async #take(
    given: string,
    work: Work,
    isOnce: boolean,
    ifUnsure: Work | undefined,
  ): Promise<unknown> {
    if (typeof given !== "string" || given === "" || given.length > MAX_NAME_LENGTH) {
      throw misuse(`a step's name must be a string of 1 to ${MAX_NAME_LENGTH} characters.`);
    }
    assertFunction(work, "a step's work");
    const name = JSON.stringify(given);
    this.#assertNotAborted();
    if (this.hasEnded) throw misuse(`the step ${name} came after its turn had ended. Await it.`);
    if (this.#used.has(name)) {
      throw misuse(`the step name ${name} is used twice in one turn. Give each step its own.`);
    }
    this.#used.add(name);
    this.underWay.enter();
    try {
      const result = await this.#resultOf(name, work, isOnce, ifUnsure);
      this.#results.push(result);
      // Decoded on the first attempt too, so that every attempt gets the same.
      return decode(result);
    } catch (error) {
      this.#used.delete(name);
      this.wasCutShort ||= this.#signal.aborted;
      throw error;
    } finally {
      this.underWay.leave();
    }
  }

  async #resultOf(
    name: string,
    work: Work,
    isOnce: boolean,
    ifUnsure: Work | undefined,
  ): Promise<string> {
    const row = this.#rows.get(name);
    if (row?.isDone) return this.#saved(name);
    if (row) {
      if (!ifUnsure) this.#failAsUnsure(name);
      // It may be the work itself, so it too starts only while the turn is ours. If it throws, the
      // start stays on record, since the step is as unsure as before.
      await this.#start(name);
      this.#assertNotAborted();
      return this.#save(name, await ifUnsure(), true);
    }
    if (this.#rows.size >= MAX_STEPS) {
      this.#refuse(
        `The step ${name} is over the limit of ${MAX_STEPS} for a turn. Do more in each step.`,
      );
    }

    this.#rows.set(name, { name, isOnce, isDone: false });
    const start = isOnce ? await this.#start(name) : 0;
    let value: unknown;
    try {
      this.#assertNotAborted();
      value = await work();
      // A stream that is aborted often ends quietly, with half an answer.
      if (!isOnce) this.#assertNotAborted();
    } catch (error) {
      if (isOnce) await this.#journal.write({ does: "undo", name, isOnce, start, result: null });
      this.#rows.delete(name);
      throw error;
    }
    return this.#save(name, value, isOnce);
  }

  async #start(name: string): Promise<number> {
    const start = ++this.#starts;
    await this.#journal.write({ does: "start", name, isOnce: true, start, result: null });
    return start;
  }

  async #saved(name: string): Promise<string> {
    const result = await this.#journal.read(name);
    if (result === null) throw new UnpollError("lease_lost");
    return result;
  }

  async #save(name: string, value: unknown, isOnce: boolean): Promise<string> {
    const save = (result: string): Promise<void> =>
      this.#journal.write({ does: "save", name, isOnce, start: 0, result });
    let result: string;
    try {
      result = encode(value);
    } catch (error) {
      // It has happened all the same.
      if (isOnce) await save(encode(undefined));
      this.#refuse(`The result of the step ${name} ${(error as Error).message}`);
    }
    await save(result);
    return result;
  }

  #assertNotAborted(): void {
    this.wasCutShort ||= this.#signal.aborted;
    this.#signal.throwIfAborted();
  }

  #refuse(message: string): never {
    const error = new UnpollError("step_refused", { message });
    this.#journal.fail(error);
    throw error;
  }

  #failAsUnsure(name: string): never {
    const message = `An earlier attempt died inside the step ${name}, so nobody knows whether it happened. Find out, then retry the turn to run it again, or discard it. ifUnsure can decide for you.`;
    const error = new UnpollError("step_unsure", { message });
    this.#journal.fail(error, name);
    throw error;
  }
}

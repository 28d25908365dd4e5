import { misuse } from "@unpoll-webhooks/core";
import type { StepRow } from "../storage.ts";
import type { Turn } from "../types.ts";
import { decode, encode } from "./plain-data.ts";
import { type Journal, Steps } from "./steps.ts";

type Members = Pick<Turn, "state" | "setState" | "step" | "once">;

/** What an attempt remembers: its turn's steps, and its conversation's state. */
export class Memory {
  /** Made on first use, so that a handler that takes no step pays nothing. */
  steps: Steps | undefined;
  /** Encoded, or null for none. */
  state: string | null;
  readonly #firstState: string | null;
  readonly #rows: StepRow[];
  readonly #journal: Journal;
  readonly #signal: AbortSignal;
  #hasEnded = false;

  constructor(state: string | null, rows: StepRow[], journal: Journal, signal: AbortSignal) {
    this.state = this.#firstState = state;
    this.#rows = rows;
    this.#journal = journal;
    this.#signal = signal;
  }

  get hasOnce(): boolean {
    return this.steps?.hasOnce ?? this.#rows.some(({ isOnce }) => isOnce);
  }

  /** Throws if the stored state cannot be read. */
  members(): Members {
    return {
      state: this.state === null ? undefined : decode(this.state),
      setState: (value) => this.#setState(value),
      step: (name, work) => this.#steps().step(name, work) as never,
      once: (name, work, options) => this.#steps().once(name, work, options) as never,
    };
  }

  /** For the log to blank. */
  content(): unknown[] {
    const states = [this.#firstState, this.state].filter((state) => state !== null);
    return [...states.map(decode), ...(this.steps?.results() ?? [])];
  }

  end(): void {
    this.#hasEnded = true;
    if (this.steps) this.steps.hasEnded = true;
  }

  #steps(): Steps {
    this.steps ??= new Steps(this.#journal, this.#signal, this.#rows);
    this.steps.hasEnded = this.#hasEnded;
    return this.steps;
  }

  #setState(value: unknown): void {
    if (this.#hasEnded) throw misuse("setState came after its turn had ended.");
    if (this.steps?.underWay.count) {
      throw misuse(
        "setState was called while a step was running, and a later attempt would skip that call. Return the value from the step, and set it afterwards.",
      );
    }
    try {
      this.state = value === undefined ? null : encode(value);
    } catch (error) {
      throw misuse(`the state ${(error as Error).message}`);
    }
  }
}

// One conversation as the docs describe it, with no database.
import { bodies } from "./backends.ts";

export const [MAX_MESSAGES, MAX_ATTEMPTS] = [3, 3];

const timeOf = (event) => Number(event.data.timestamp);
const STARTED = Symbol("started");

export class ConversationModel {
  waiting = [];
  retried = [];
  failed = [];
  state = undefined;
  turn = undefined;
  /** The attempt under way. It outlives a turn that is cancelled. */
  run = undefined;
  /** Each attempt that should have started. */
  attempts = [];
  #cancelledBefore = -Infinity;

  /** The turns whose steps the tables should have. */
  get turns() {
    return [this.turn ?? [], this.retried, this.failed].flat();
  }

  get isAborted() {
    return Boolean(this.run.isInterrupted || this.run.isCancelled || this.run.unsure);
  }

  get #takesMessages() {
    const { messages, steps } = this.turn;
    return messages.length < MAX_MESSAGES && ![...steps.values()].some(({ isOnce }) => isOnce);
  }

  /** Does what a worker would, until there is nothing more to do. */
  settle() {
    while (!this.run && (this.turn || this.retried.length + this.waiting.length > 0)) {
      this.turn ??= this.retried.shift();
      if (this.turn?.attempt === MAX_ATTEMPTS) this.#fail();
      else if (this.turn && this.waiting.length > 0 && this.#takesMessages) this.#dissolve();
      else this.#startAttempt();
    }
    if (this.turn && this.waiting.length > this.run.waitingAtStart && this.#takesMessages) {
      this.run.isInterrupted = true;
    }
  }

  #startAttempt() {
    this.waiting.sort((a, b) => timeOf(a) - timeOf(b));
    this.turn ??= { messages: this.waiting.splice(0, MAX_MESSAGES), attempt: 0, steps: new Map() };
    this.run = { used: new Set(), waitingAtStart: this.waiting.length, state: this.state };
    const said = `${bodies(this.turn)} #${++this.turn.attempt} after ${this.state}`;
    this.attempts.push({ turn: this.turn, said });
  }

  #fail() {
    this.failed.push(this.turn);
    this.turn = undefined;
  }

  #dissolve() {
    this.waiting.push(...this.turn.messages);
    this.turn = undefined;
  }

  #dropBefore(time) {
    const isKept = ({ messages }) => messages.some((event) => timeOf(event) >= time);
    this.waiting = this.waiting.filter((event) => timeOf(event) >= time);
    this.failed = this.failed.filter(isKept);
    this.retried = this.retried.filter(isKept);
    if (!this.turn || isKept(this.turn)) return;
    this.turn = undefined;
    this.run.isCancelled = true;
  }

  add(event, isCancel) {
    this.waiting.push(event);
    if (isCancel) this.#cancelledBefore = Math.max(this.#cancelledBefore, timeOf(event));
    if (timeOf(event) <= this.#cancelledBefore) this.#dropBefore(this.#cancelledBefore);
  }

  erase() {
    this.#dropBefore(Infinity);
    this.state = undefined;
  }

  retry(turn) {
    this.retried.push(Object.assign(turn, { attempt: 0 }));
  }

  /** Gives what the call should do: `refuse`, `replay` a value, or run its `work` or `ifUnsure`. */
  begin(name, isOnce, hasIfUnsure) {
    const { run } = this;
    run.wasCutShort ||= this.isAborted;
    if (this.isAborted || run.used.has(name)) return { does: "refuse" };
    const known = this.turn.steps.get(name);
    if (known?.value === STARTED && !hasIfUnsure) {
      run.unsure = name;
      return { does: "refuse" };
    }
    run.used.add(name);
    if (known) return known.value === STARTED ? { does: "ifUnsure" } : { does: "replay", ...known };
    if (isOnce) this.turn.steps.set(name, { isOnce, value: STARTED });
    return { does: "work" };
  }

  /** Says whether the call should resolve. */
  finish(name, isOnce, does, value) {
    const isSaved = value !== undefined && (isOnce ? !this.run.isCancelled : !this.isAborted);
    if (isSaved) this.turn.steps.set(name, { isOnce, value });
    else {
      if (does === "work") this.turn?.steps.delete(name);
      this.run.used.delete(name);
      this.run.wasCutShort ||= this.isAborted;
    }
    return isSaved;
  }

  /** `how` is `returned`, `threw` or `crashed`. */
  end(how) {
    const { run, turn } = this;
    this.run = undefined;
    if (!turn || how === "crashed") return;
    if (run.unsure) {
      turn.steps.delete(run.unsure);
      this.#fail();
    } else if (how === "returned" && !run.wasCutShort) {
      this.state = run.state;
      this.turn = undefined;
    } else if (run.isInterrupted) this.#dissolve();
  }
}

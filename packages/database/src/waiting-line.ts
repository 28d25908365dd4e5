import { type Deadline, tooLate } from "./deadline.ts";

export interface Waiting<Item, Result> {
  item: Item;
  weight: number;
  deadline: Deadline;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Calls that wait for a write: the urgent ones first, and otherwise the oldest. */
export class WaitingLine<Item, Result> {
  readonly #urgent: Waiting<Item, Result>[] = [];
  readonly #ordinary: Waiting<Item, Result>[] = [];
  readonly #capacity: number;

  /** Each kind has its own `capacity`, so that ordinary calls cannot shut out urgent ones. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get length(): number {
    return this.#urgent.length + this.#ordinary.length;
  }

  add(call: Waiting<Item, Result>, isUrgent: boolean): void {
    const lane = isUrgent ? this.#urgent : this.#ordinary;
    if (lane.length < this.#capacity) lane.push(call);
    else call.reject(new Error("Too many calls wait for the database. Check its load and locks."));
  }

  rejectDueBefore(time: Deadline): void {
    for (const lane of [this.#urgent, this.#ordinary]) {
      const firstLive = lane.findIndex(({ deadline }) => deadline >= time);
      for (const call of lane.splice(0, firstLive < 0 ? lane.length : firstLive))
        call.reject(tooLate());
    }
  }

  /** A call that is heavier than `maxWeight` by itself goes alone. */
  take(maxCount: number, maxWeight: number): Waiting<Item, Result>[] {
    const batch: Waiting<Item, Result>[] = [];
    let weight = 0;
    for (const lane of [this.#urgent, this.#ordinary]) {
      const before = batch.length;
      for (const call of lane) {
        weight += call.weight;
        if (batch.length >= maxCount || (batch.length > 0 && weight > maxWeight)) break;
        batch.push(call);
      }
      lane.splice(0, batch.length - before);
    }
    return batch;
  }
}

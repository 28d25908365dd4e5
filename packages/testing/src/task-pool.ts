/** Runs tasks side by side. After one has thrown, `room` and `finished` throw its error. */
export class TaskPool {
  readonly #running = new Set<Promise<unknown>>();
  readonly #errors: unknown[] = [];

  start(task: Promise<unknown>): void {
    const tracked = task
      .catch((error) => this.#errors.push(error))
      .finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
  }

  /** Resolves once fewer than `limit` tasks are running. */
  async room(limit: number): Promise<void> {
    // After an error it waits for them all, so that none outlives the caller.
    while (this.#running.size >= (this.#errors.length > 0 ? 1 : limit)) {
      await Promise.race(this.#running);
    }
    if (this.#errors.length > 0) throw this.#errors[0];
  }

  finished(): Promise<void> {
    return this.room(1);
  }
}

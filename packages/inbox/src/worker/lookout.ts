import type { WorkerSettings } from "../options.ts";
import type { Storage } from "../storage.ts";
import type { Attempt } from "./attempt.ts";
import { GLANCE_MS } from "./claims.ts";

/** Aborts the running attempts that have been cancelled, erased or overtaken by a message. */
export class Lookout {
  readonly #storage: Storage;
  readonly #settings: WorkerSettings;
  #lookedAt = -Infinity;

  constructor(storage: Storage, settings: WorkerSettings) {
    this.#storage = storage;
    this.#settings = settings;
  }

  /** Says whether it left any for later. A quick turn is never looked at, and so costs nothing. */
  async look(attempts: Attempt[]): Promise<boolean> {
    const running = attempts.filter(({ phase }) => phase === "running");
    const before = this.#settings.interrupt ? Infinity : performance.now() - GLANCE_MS;
    const chosen =
      this.#lookedAt < before ? running.filter(({ startedAt }) => startedAt < before) : [];
    if (chosen.length === 0) return running.length > 0;

    this.#lookedAt = performance.now();
    const sightings = await this.#storage.look(chosen.map(({ claimed }) => claimed));
    const byOwner = new Map(sightings.map((sighting) => [sighting.owner, sighting]));
    for (const attempt of chosen) {
      const { isCancelled, waiting = 0 } = byOwner.get(attempt.claimed.owner) ?? {};
      if (isCancelled) attempt.abort("cancel");
      else if (waiting > attempt.claimed.waiting && takesMessages(attempt, this.#settings)) {
        attempt.abort("message");
      }
    }
    return chosen.length < running.length;
  }
}

/** Whether a new message would join this turn. */
export function takesMessages({ claimed, memory }: Attempt, settings: WorkerSettings): boolean {
  return settings.interrupt && claimed.events.length < settings.maxMessages && !memory.hasOnce;
}

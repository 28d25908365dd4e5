import type { ServerResponse } from "node:http";
import { scheduler } from "node:timers/promises";
import { isSuccess } from "@unpoll-webhooks/core";
import { watchAnswer } from "./response.ts";

/**
 * Finds the status of a guarded route, in a host that shows when a route ends. An error that goes
 * out while the route runs may be the app's time-out, or the route's own. So the report waits for
 * the route, which has succeeded only if it went on to give an answer of its own.
 */
export abstract class RouteWatch {
  readonly #response: ServerResponse;
  readonly #report: (status: number) => void;
  #isRunning = false;
  #overtakenBy: number | undefined;
  /** False for a route that ends right after the error, which is then taken to be its own. */
  #hasRunOn = false;
  #ownStatus: number | undefined;

  /** `report` may be called again, and only its first call counts. */
  constructor(response: ServerResponse, report: (status: number) => void) {
    this.#response = response;
    this.#report = report;
  }

  /** Call whenever anything sets the status. */
  noteStatus(status: number): void {
    if (this.#response.headersSent) this.#ownStatus = status;
    // A time-out sends its status at once, and would hide one that the route had set before it.
    else if (!isSuccess(status)) {
      void scheduler.yield().then(() => {
        if (!this.#response.headersSent) this.#ownStatus = status;
      });
    }
  }

  /** Called once, when an error has gone out while the route runs. */
  protected abstract onOvertaken(): void;

  protected watch(): void {
    watchAnswer(this.#response, (status) => this.answered(status));
  }

  protected routeStarted(): void {
    this.#isRunning = true;
  }

  protected answered(status: number): void {
    if (!this.#isRunning || isSuccess(status)) return this.#report(status);
    if (this.#overtakenBy !== undefined) return;
    this.#overtakenBy = status;
    this.onOvertaken();
    void scheduler.yield().then(() => {
      this.#hasRunOn = true;
    });
  }

  /** `silent` is a route that gave no body once it had been overtaken. */
  protected routeEnded(how: "threw" | "answered" | "silent"): void {
    this.#isRunning = false;
    const sent = this.#overtakenBy;
    if (sent === undefined) return;
    if (how === "threw" || !this.#hasRunOn) return this.#report(sent);
    this.#report(this.#ownStatus ?? (how === "answered" ? 200 : sent));
  }
}

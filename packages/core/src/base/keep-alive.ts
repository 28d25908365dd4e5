/** A request on a connection that could be used again. */
export interface Reusable {
  /** Has the answer, whoever writes it, tell the sender to close the connection. */
  closeAfterAnswer?(): void;
}

/** A server that is closing waits for its connections, and a busy sender never lets one go. */
export class KeepAlive {
  #isOver = false;
  readonly #requests = new Set<Reusable>();

  enter(request: Reusable): void {
    if (this.#isOver) request.closeAfterAnswer?.();
    else this.#requests.add(request);
  }

  leave(request: Reusable): void {
    this.#requests.delete(request);
  }

  /** Applies to the requests under way, and to all later ones. */
  end(): void {
    this.#isOver = true;
    for (const request of this.#requests) request.closeAfterAnswer?.();
  }
}

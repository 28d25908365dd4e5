/** A request on a connection that could be used again. */
export interface Reusable {
  /** Has the answer, whoever writes it, tell the sender to close the connection. */
  closeAfterAnswer?(): void;
}

/** A request's place among those under way. */
export interface Place {
  readonly request: Reusable;
  older: Place | undefined;
  newer: Place | undefined;
}

/** A server that is closing waits for its connections, and a busy sender never lets one go. */
export class KeepAlive {
  #isOver = false;
  // A linked list, because a busy Set keeps deleted requests from being collected for a long time.
  #newest: Place | undefined;

  enter(request: Reusable): Place {
    if (this.#isOver) request.closeAfterAnswer?.();
    const place: Place = { request, older: this.#newest, newer: undefined };
    if (place.older) place.older.newer = place;
    this.#newest = place;
    return place;
  }

  leave(place: Place): void {
    const { older, newer } = place;
    if (older) older.newer = newer;
    if (newer) newer.older = older;
    else this.#newest = older;
    place.older = place.newer = undefined;
  }

  /** Applies to the requests under way, and to all later ones. */
  end(): void {
    this.#isOver = true;
    for (let place = this.#newest; place; place = place.older) place.request.closeAfterAnswer?.();
  }
}

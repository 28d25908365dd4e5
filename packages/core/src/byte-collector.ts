const EMPTY = new Uint8Array(0);

/** Gathers chunks in one growing buffer: a list of tiny chunks would cost many times their bytes. */
export class ByteCollector {
  #buffer: Uint8Array = EMPTY;
  length = 0;

  /** The memory held, in bytes. */
  get capacity(): number {
    return this.#buffer.length;
  }

  add(chunk: Uint8Array): void {
    const length = this.length + chunk.length;
    if (this.length === 0) {
      // Most bodies are one chunk. It fills the buffer, so it is never written to.
      this.#buffer = chunk;
    } else {
      if (length > this.capacity) {
        const grown = new Uint8Array(Math.max(length, 2 * this.capacity));
        grown.set(this.#buffer);
        this.#buffer = grown;
      }
      this.#buffer.set(chunk, this.length);
    }
    this.length = length;
  }

  bytes(): Uint8Array {
    return this.length === this.capacity ? this.#buffer : this.#buffer.subarray(0, this.length);
  }
}

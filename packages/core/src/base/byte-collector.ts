const CHUNKS_PER_BLOCK = 256;
/** About what the runtime spends on a chunk, however small. */
const CHUNK_OVERHEAD_BYTES = 256;

/** Gathers a body. It joins chunks as they pile up, or one sent byte by byte would cost gigabytes. */
export class ByteCollector {
  readonly #blocks: Uint8Array[] = [];
  #chunks: Uint8Array[] = [];
  length = 0;

  /** An estimate of the memory held. */
  get heldBytes(): number {
    return this.length + (this.#blocks.length + this.#chunks.length) * CHUNK_OVERHEAD_BYTES;
  }

  add(chunk: Uint8Array): void {
    this.length += chunk.length;
    if (this.#chunks.push(chunk) < CHUNKS_PER_BLOCK) return;
    this.#blocks.push(Buffer.concat(this.#chunks));
    this.#chunks = [];
  }

  bytes(): Uint8Array {
    const [first] = this.#chunks;
    if (first?.length === this.length) return first;
    return Buffer.concat([...this.#blocks, ...this.#chunks], this.length);
  }
}

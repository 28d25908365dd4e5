import { channel } from "node:diagnostics_channel";
import type { IncomingMessage, ServerResponse } from "node:http";
import {
  ByteCollector,
  headerText,
  isWellFormed,
  SIGNATURE_HEADER,
  TIMESTAMP_HEADER,
} from "@unpoll-webhooks/core";

// Registered symbols, so that the ESM and CommonJS builds share one recorder.
const RECORDER: unique symbol = Symbol.for("unpoll-webhooks.recorder");
const RECORDING: unique symbol = Symbol.for("unpoll-webhooks.recording");

const MIN_BUDGET_BYTES = 32 * 1024 * 1024;
/** Charged for each recording, so that the budget bounds their number too. */
const OVERHEAD_BYTES = 1024;

type Recorded = IncomingMessage & { [RECORDING]?: Recording };

/** The bytes of one recording, until they are dropped. */
type Copy = { collector: ByteCollector | undefined };

/** The process's recordings, and the memory that they hold. */
class Recorder {
  maxBodyBytes = 0;
  #usedBytes = 0;
  // Not by recording, which leads to its request: a busy Map keeps deleted keys from being collected.
  readonly #charges = new Map<Copy, number>();

  charge(copy: Copy, bytes: number): void {
    this.#usedBytes += bytes - (this.#charges.get(copy) ?? 0);
    this.#charges.set(copy, bytes);
    // The oldest go first, so that stalled uploads cannot keep a new delivery out.
    const budget = Math.max(MIN_BUDGET_BYTES, 4 * this.maxBodyBytes);
    for (const oldest of this.#charges.keys()) {
      if (this.#usedBytes <= budget) break;
      this.drop(oldest);
    }
  }

  drop(copy: Copy): void {
    copy.collector = undefined;
    this.#usedBytes -= this.#charges.get(copy) ?? 0;
    this.#charges.delete(copy);
  }
}

/** A copy of one request's body, made in case a parser reads it before we do. */
export class Recording {
  /** How many bytes have arrived, kept or not. */
  received = 0;
  /** The request's own method, which the recording stands in front of. */
  readonly push: Recorded["push"];
  readonly #recorder: Recorder;
  readonly #copy: Copy = { collector: new ByteCollector() };
  /** Held only until the first chunk. A recording that gets none needs no listener. */
  #response: ServerResponse | undefined;

  constructor(recorder: Recorder, response: ServerResponse, push: Recorded["push"]) {
    this.push = push;
    this.#recorder = recorder;
    this.#response = response;
  }

  add(chunk: Uint8Array): void {
    this.received += chunk.length;
    if (this.received > this.#recorder.maxBodyBytes) this.stop();
    const { collector } = this.#copy;
    if (!collector) return;
    this.#response?.on("close", () => this.stop());
    this.#response = undefined;
    collector.add(chunk);
    this.#recorder.charge(this.#copy, collector.heldBytes + OVERHEAD_BYTES);
  }

  /** Ends the recording, and gives its bytes if it still had them all. */
  stop(): Uint8Array | undefined {
    const { collector } = this.#copy;
    if (collector) this.#recorder.drop(this.#copy);
    return collector?.bytes();
  }
}

/** Starts recording the bodies of requests that look signed, on every server of this process. */
export function recordSignedBodies(maxBodyBytes: number): void {
  const starts: ReturnType<typeof channel> & { [RECORDER]?: Recorder } = channel(
    "http.server.request.start",
  );
  let recorder = starts[RECORDER];
  if (!recorder) {
    const created = new Recorder();
    starts.subscribe((message) => onRequestStart(created, message));
    recorder = starts[RECORDER] = created;
  }
  recorder.maxBodyBytes = Math.max(recorder.maxBodyBytes, maxBodyBytes);
}

export function recordingOf(request: Recorded): Recording | undefined {
  return request[RECORDING];
}

function onRequestStart(recorder: Recorder, message: unknown): void {
  try {
    const { request, response } = message as { request: Recorded; response: ServerResponse };
    const signature = request.headers[SIGNATURE_HEADER];
    if (signature === undefined) return;
    if (!isWellFormed(headerText(signature), headerText(request.headers[TIMESTAMP_HEADER]))) return;

    request[RECORDING] = new Recording(recorder, response, request.push);
    request.push = recordAndPush;
  } catch {
    // A subscriber that throws ends the process. Without a recording, the other sources remain.
  }
}

/**
 * `push` sees bytes as they leave the HTTP parser: before any decoding, once each even after an
 * `unshift`, and without starting the stream's flow.
 */
function recordAndPush(
  this: Recorded,
  chunk: Uint8Array | null,
  encoding?: BufferEncoding,
): boolean {
  const recording = this[RECORDING] as Recording;
  if (chunk) recording.add(chunk);
  return recording.push.call(this, chunk, encoding);
}

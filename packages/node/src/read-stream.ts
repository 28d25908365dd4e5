import type { Readable } from "node:stream";
import { ByteCollector, refusal } from "@unpoll-webhooks/core";

/** A request, or a plain stream that replays one. */
type Body = Readable & { aborted?: boolean };

/** `complete` and `body` say nothing about this: hosts and parsers set them without reading. */
export function isUnread(stream: Readable): boolean {
  return stream.readable && !stream.readableDidRead && !stream.readableEncoding;
}

export type StreamReader = (stream: Readable, limit: number) => Promise<Uint8Array>;

export function collectStream(stream: Body, limit: number): Promise<Uint8Array> {
  const collector = new ByteCollector();
  const fits = (chunk: Uint8Array): boolean => {
    collector.add(chunk);
    return collector.length <= limit;
  };
  return runToEnd(stream, fits, () => collector.bytes());
}

/** Pulls each chunk for as long as it `fits`. Pulling works whatever state others left the flow in. */
export function runToEnd<Result>(
  stream: Body,
  fits: (chunk: Uint8Array) => boolean,
  result: () => Result,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (cause?: unknown): void =>
      reject(refusal("request_aborted", cause ? { cause } : {}));
    function pull(): void {
      for (let chunk = stream.read(); chunk !== null; chunk = stream.read()) {
        // The stream of a Fastify hook may hold strings.
        if (fits(typeof chunk === "string" ? Buffer.from(chunk) : chunk)) continue;
        stream.off("readable", pull);
        return reject(refusal("body_too_large"));
      }
    }
    // On HTTP/2 an aborted request ends as if it were whole, and would pass for a forgery.
    stream.on("end", () => (stream.aborted ? abort() : resolve(result())));
    stream.on("error", abort).on("close", () => stream.readableEnded || abort());
    // HTTP/2 restarts its underlying stream only on `resume`.
    stream.on("readable", pull).resume();
    pull();
  });
}

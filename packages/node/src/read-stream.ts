import type { Readable } from "node:stream";
import type { BodyResult } from "@unpoll-webhooks/core";
import type RawBody from "raw-body";

const BLOCK_BYTES = 1024;

let getRawBody: typeof RawBody | undefined;

/** `complete` and `body` say nothing about this: hosts and parsers set them without reading. */
export function isUnread(stream: Readable): boolean {
  return stream.readable && !stream.readableDidRead && !stream.readableEncoding;
}

/** Reads a stream as it arrives. Calls `otherwise` if it turns out to be no longer unread. */
export function readStream(
  stream: Readable,
  limit: number,
  done: (result: BodyResult) => void,
  otherwise: () => void,
): void {
  if (!isUnread(stream)) return otherwise();
  if (!getRawBody) {
    // Loaded on first need: it takes longer to import than all the rest, and few bodies need it.
    stream.pause();
    import("raw-body").then((loaded) => {
      getRawBody = loaded.default;
      readStream(stream, limit, done, otherwise);
    }, otherwise);
    return;
  }

  let reading = true;
  getRawBody(stream, { limit }, (error, bytes) => {
    reading = false;
    if (!error) done(bytes);
    else done(error.type === "entity.too.large" ? "body_too_large" : "request_aborted");
  });
  // raw-body keeps every chunk, and a chunk of one byte costs hundreds. Pulling whole blocks
  // bounds their number, and moves a stream that is paused.
  const pull = (): void => {
    while (reading && stream.read(Math.max(stream.readableLength, BLOCK_BYTES)) !== null);
  };
  // HTTP/2 restarts its underlying stream only on `resume`.
  stream.on("readable", pull).resume();
  pull();
}

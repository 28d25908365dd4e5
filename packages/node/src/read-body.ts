import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { type BodyResult, ignore } from "@unpoll-webhooks/core";
import getRawBody from "raw-body";
import { keptBody } from "./kept-body.ts";
import { type Recording, recordingOf } from "./recording.ts";

type Done = (result: BodyResult) => void;

/** What a framework knows of the body that Node's request does not. */
export interface OtherSources {
  /** The framework's own `rawBody` property. */
  rawBody?: unknown;
  /** A stream that replays the body. */
  replay?: Readable;
}

const BLOCK_BYTES = 1024;

/** Gets a request's exact bytes from the best source that still has them. */
export function readBody(
  request: IncomingMessage,
  limit: number,
  others: OtherSources,
  done: Done,
): void {
  const recording = recordingOf(request);
  if (isUnread(request)) {
    recording?.stop();
    readStream(request, Number(request.headers["content-length"]), limit, done);
    return;
  }
  const fromElsewhere = (): void => {
    const recorded = recording?.stop();
    const bytes = recorded && request.complete ? recorded : keptBody(request, others.rawBody);
    if (bytes) done(bytes);
    else if (recording && recording.received > limit) done("body_too_large");
    else if (others.replay && isUnread(others.replay)) readStream(others.replay, NaN, limit, done);
    else
      done(
        request.aborted || request.socket?.destroyed ? "request_aborted" : "raw_body_unavailable",
      );
  };
  if (recording && request.readable) finishStream(request, recording, limit, done, fromElsewhere);
  else fromElsewhere();
}

/** `complete` and `body` say nothing about this: hosts and parsers set them without reading. */
function isUnread(stream: Readable): boolean {
  return stream.readable && !stream.readableDidRead && !stream.readableEncoding;
}

function readStream(stream: Readable, length: number, limit: number, done: Done): void {
  getRawBody(stream, { limit }, (error, bytes) => {
    if (!error) done(bytes);
    else done(error.type === "entity.too.large" ? "body_too_large" : "request_aborted");
  });
  if (length <= BLOCK_BYTES && stream.readableFlowing) return;
  // raw-body keeps every chunk, and a chunk of one byte costs hundreds. Pulling whole blocks
  // bounds their number, and also moves a stream that someone paused.
  const pull = (): void => {
    while (stream.listenerCount("data") > 0) {
      if (stream.read(Math.max(stream.readableLength, BLOCK_BYTES)) === null) break;
    }
  };
  stream.on("readable", pull);
  pull();
}

/** Runs a half-read stream to its end, which completes the recording. */
function finishStream(
  request: IncomingMessage,
  recording: Recording,
  limit: number,
  done: Done,
  ended: () => void,
): void {
  const pull = (): void => {
    if (recording.received > limit) done("body_too_large");
    else while (request.read() !== null);
  };
  request.on("readable", pull).once("end", ended).on("error", ignore);
  request.once("close", () => request.readableEnded || done("request_aborted"));
  pull();
}

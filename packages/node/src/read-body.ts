import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { type BodyResult, ignore, inBatch } from "@unpoll-webhooks/core";
import { keptBody } from "./kept-body.ts";
import { isUnread, readStream } from "./read-stream.ts";
import { type Recording, recordingOf } from "./recording.ts";

type Done = (result: BodyResult) => void;

/** What a framework knows of the body that Node's request does not. */
export interface OtherSources {
  /** The framework's own `rawBody` property. */
  rawBody?: unknown;
  /** A stream that replays the body. */
  replay?: Readable;
}

/** Gets a request's exact bytes from the best source that still has them. */
export function readBody(
  request: IncomingMessage,
  limit: number,
  declaredBytes: number,
  others: OtherSources,
  done: Done,
): void {
  const recording = recordingOf(request);
  if (isUnread(request)) {
    recording?.stop();
    request.pause();
    inBatch(declaredBytes, () => readUnread(request, limit, others, done));
  } else if (recording && request.readable) {
    finishRecording(request, recording, limit, others, done);
  } else {
    readElsewhere(request, recording, limit, others, (result) =>
      inBatch(declaredBytes, () => done(result)),
    );
  }
}

function readUnread(
  request: IncomingMessage,
  limit: number,
  others: OtherSources,
  done: Done,
): void {
  // On HTTP/2 an aborted request counts as complete, and would pass for a forgery.
  if (request.aborted) return done("request_aborted");
  if (!isBuffered(request)) {
    readStream(request, limit, done, () => readElsewhere(request, undefined, limit, others, done));
    return;
  }
  // From Node 26, a bare `read()` gives one chunk. Asking for more than is left gives all, and ends.
  const bytes: Uint8Array = request.read(request.readableLength + 1);
  // Parsers mounted later pass by only a stream that has ended.
  request.on("end", () => done(bytes));
}

/**
 * A small body comes in the same packet as its headers. One turn of the event loop later it is all
 * in the stream's buffer, and taking it from there costs far less than streaming it.
 */
function isBuffered(request: IncomingMessage): boolean {
  return request.complete && request.readableLength > 0 && isUnread(request);
}

/** Runs a half-read stream to its end, which completes the recording. */
function finishRecording(
  request: IncomingMessage,
  recording: Recording,
  limit: number,
  others: OtherSources,
  done: Done,
): void {
  const pull = (): void => {
    if (recording.received > limit) done("body_too_large");
    else while (request.read() !== null);
  };
  request.on("readable", pull).on("error", ignore);
  request.once("end", () => readElsewhere(request, recording, limit, others, done));
  request.once("close", () => request.readableEnded || done("request_aborted"));
  pull();
}

function readElsewhere(
  request: IncomingMessage,
  recording: Recording | undefined,
  limit: number,
  { rawBody, replay }: OtherSources,
  done: Done,
): void {
  const recorded = recording?.stop();
  // The recording of an upload that was cut off is only a part of it.
  const bytes = recorded && request.complete ? recorded : keptBody(request, rawBody);
  if (bytes) return done(bytes);
  if (recording && recording.received > limit) return done("body_too_large");
  const giveUp = (): void =>
    done(request.aborted || request.socket?.destroyed ? "request_aborted" : "raw_body_unavailable");
  if (replay) readStream(replay, limit, done, giveUp);
  else giveUp();
}

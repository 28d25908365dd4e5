import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { ignore, type MaybePromise, refusal } from "@unpoll-webhooks/core";
import { keptBody } from "./kept-body.ts";
import { isUnread, runToEnd, type StreamReader } from "./read-stream.ts";
import { recordingOf } from "./recording.ts";

/** What a host knows of the body that Node's request does not. */
export interface OtherSources {
  /** The framework's own `rawBody` property. */
  rawBody?: unknown;
  /** A stream that replays the body. */
  replay?: Readable;
  /** What to tell the user if the bytes are gone, where the usual advice does not apply. */
  advice?: string;
}

/** Keeps an unread body from flowing away, and so makes its recording needless. */
export function holdBody(request: IncomingMessage): void {
  if (!isUnread(request)) return;
  recordingOf(request)?.stop();
  if (request.readableFlowing) request.pause();
}

/** A small body comes in the same packet as its headers. Taking it whole costs less than streaming. */
export function takeArrivedBody(
  request: IncomingMessage,
  declaredBytes: number,
): Uint8Array | undefined {
  const hasArrived = declaredBytes > 0 && request.readableLength === declaredBytes;
  // Whoever else listens counts on seeing the stream end before the route runs.
  if (!hasArrived || !isUnread(request) || request.listenerCount("data") > 0) return undefined;
  const bytes: Uint8Array = request.read(declaredBytes);
  request.resume();
  return bytes;
}

/** Gets a request's exact bytes from the best source that still has them. */
export function readBody(
  request: IncomingMessage,
  limit: number,
  readStream: StreamReader,
  others: OtherSources,
): MaybePromise<Uint8Array> {
  if (isUnread(request) && !request.aborted) return readStream(request, limit);
  const recording = recordingOf(request);
  if (!recording || !request.readable || request.aborted)
    return recover(request, limit, readStream, others);
  // Something has read a part. The rest must pass through the recording too.
  const fits = (): boolean => recording.received <= limit;
  return runToEnd(request, fits, ignore).then(() => recover(request, limit, readStream, others));
}

function recover(
  request: IncomingMessage,
  limit: number,
  readStream: StreamReader,
  { rawBody, replay, advice }: OtherSources,
): MaybePromise<Uint8Array> {
  const recording = recordingOf(request);
  const recorded = recording?.stop();
  // The recording of an upload that was cut off is only a part of it.
  const bytes = recorded && request.complete ? recorded : keptBody(request, rawBody);
  if (bytes) return bytes;
  if (recording && recording.received > limit) throw refusal("body_too_large");
  if (replay && replay !== request && isUnread(replay)) return readStream(replay, limit);
  if (request.aborted || request.socket?.destroyed) throw refusal("request_aborted");
  throw refusal("raw_body_unavailable", advice ? { message: advice } : {});
}

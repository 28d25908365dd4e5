import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { ignore, refusal } from "@unpoll-webhooks/core";
import { batchToJoin } from "./batch.ts";
import { keptBody } from "./kept-body.ts";
import { isUnread, readStream, runToEnd } from "./read-stream.ts";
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

/** The most that Node reads from a socket at once. A larger body gains nothing by waiting. */
const SMALL_BODY_BYTES = 64 * 1024;

/** Gets a request's exact bytes from the best source that still has them. */
export async function readBody(
  request: IncomingMessage,
  limit: number,
  declaredBytes: number,
  { rawBody, replay, advice }: OtherSources,
): Promise<Uint8Array> {
  const recording = recordingOf(request);
  if (isUnread(request)) {
    recording?.stop();
    request.pause();
  }
  const batch = declaredBytes <= SMALL_BODY_BYTES && batchToJoin();
  if (batch) await batch;
  if (isUnread(request) && !request.aborted) return await readStream(request, limit);

  if (recording && request.readable && !request.aborted) {
    // Something has read a part. The rest must pass through the recording too.
    await runToEnd(request, () => recording.received <= limit, ignore);
  }
  const recorded = recording?.stop();
  // The recording of an upload that was cut off is only a part of it.
  const bytes = recorded && request.complete ? recorded : keptBody(request, rawBody);
  if (bytes) return bytes;
  if (recording && recording.received > limit) throw refusal("body_too_large");
  if (replay && replay !== request && isUnread(replay)) return await readStream(replay, limit);
  if (request.aborted || request.socket?.destroyed) throw refusal("request_aborted");
  throw refusal("raw_body_unavailable", advice ? { message: advice } : {});
}

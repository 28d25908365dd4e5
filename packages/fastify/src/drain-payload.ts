import { finished, type Readable } from "node:stream";
import { bodyInTime, misuse, refusal } from "@unpoll-webhooks/core";

/**
 * Runs what the later `preParsing` hooks made of the body to its end, within a body's limits.
 * Hooks such as fastify-raw-body's listen in, and count on the parser to do that.
 */
export async function drainPayload(payload: Readable, limit: number): Promise<void> {
  if (typeof payload.on !== "function") {
    throw misuse("a preParsing hook returned something that is no stream. Return one, or nothing.");
  }
  const ended = new Promise<void>((resolve, reject) => {
    let received = 0;
    payload.on("data", (chunk: Uint8Array | string) => {
      received += chunk.length;
      if (received <= limit) return;
      payload.pause();
      reject(refusal("body_too_large"));
    });
    finished(payload.resume(), { writable: false }, (cause) =>
      cause ? reject(refusal("request_aborted", { cause })) : resolve(),
    );
  });
  await bodyInTime(ended);
}

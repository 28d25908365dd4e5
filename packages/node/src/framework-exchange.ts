// The one file that imports raw-body, which an ESM bundle can load only with a `require`.
import { type Readable, Stream } from "node:stream";
import { ByteCollector, refusal } from "@unpoll-webhooks/core";
import getRawBody from "raw-body";
import { NodeExchange } from "./exchange.ts";
import { runToEnd } from "./read-stream.ts";

/** raw-body keeps every chunk apart, so a body sent a byte at a time would exhaust the heap. */
const MIN_BLOCK_BYTES = 1024;

/** An exchange in Express, Fastify or Koa, where raw-body reads the stream. */
export class FrameworkExchange<Request> extends NodeExchange<Request> {
  protected override readStream(stream: Readable, limit: number): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      const blocks = new Stream() as Readable;
      getRawBody(blocks, { limit }, (error, body) =>
        error ? reject(refusal("body_too_large")) : resolve(body),
      );

      let [block, received] = [new ByteCollector(), 0];
      function flush(): void {
        blocks.emit("data", block.bytes());
        block = new ByteCollector();
      }
      function fits(chunk: Uint8Array): boolean {
        block.add(chunk);
        received += chunk.length;
        if (block.length >= MIN_BLOCK_BYTES || received > limit) flush();
        return received <= limit;
      }
      runToEnd(stream, fits, flush).then(() => blocks.emit("end"), reject);
    });
  }
}

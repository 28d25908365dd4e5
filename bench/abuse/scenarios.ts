import assert from "node:assert/strict";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Child } from "../child.ts";
import { bodies, headersFor, requestHead, wireRequest } from "../deliveries.ts";
import { load } from "../load.ts";
import type { Health } from "./server.ts";

/** Throws if the receiver misbehaves, and otherwise says what it saw. `scale` is 1 in a full run. */
export type Scenario = (server: Child<Health>, scale: number) => Promise<string>;

const PATIENCE_MS = 30_000;
const CHUNKED = { "transfer-encoding": "chunked" };
const small = bodies("400 B");

/** Gives the status of the answer, or "closed" if the connection ends without one. */
function upload(port: number, send: (socket: Socket) => unknown): Promise<string> {
  return new Promise((resolve, reject) => {
    const socket = connect({ port, host: "127.0.0.1", noDelay: true }, () => send(socket));
    const timer = setTimeout(
      () => reject(new Error("Neither an answer nor a close came")),
      PATIENCE_MS,
    );
    const finish = (result: string): void => {
      clearTimeout(timer);
      socket.destroy();
      resolve(result);
    };
    socket.on("data", (bytes) => finish(bytes.toString("latin1", 9, 12)));
    socket.on("error", () => {}).on("close", () => finish("closed"));
  });
}

const times = <Result>(count: number, run: (index: number) => Promise<Result>): Promise<Result[]> =>
  Promise.all(Array.from({ length: count }, (_, index) => run(index)));

const headOf = (
  { id, body }: { id: string; body: Buffer },
  framing: object = { "content-length": body.length },
): Buffer => requestHead({ ...headersFor("unpoll", id, body), ...framing });

function only(allowed: string[], results: string[]): string {
  const seen = [...new Set(results)].sort();
  assert.deepEqual(
    seen.filter((result) => !allowed.includes(result)),
    [],
  );
  return `${results.length} × ${seen.join(" or ")}`;
}

export async function sendGenuine(port: number): Promise<void> {
  assert.equal(await upload(port, (socket) => socket.write(wireRequest("unpoll", small()))), "200");
}

export const manyDeliveries: Scenario = async ({ port, report }, scale) => {
  async function heapAfter(count: number): Promise<number> {
    for (let sent = 0; sent < count; sent += 5000) {
      const statuses = await load(
        port,
        Array.from({ length: 5000 }, () => wireRequest("unpoll", small())),
      );
      assert.deepEqual([...statuses], [[200, 5000]]);
    }
    return (await report()).heapMb;
  }
  // Duplicates first, so that compiled code is not counted as the store's.
  await load(port, Array(10_000).fill(wireRequest("unpoll", small())));
  const more = 800_000 * scale;
  // The store is at its largest just before 200,000.
  const [empty, full, end] = [await heapAfter(0), await heapAfter(195_000), await heapAfter(more)];
  assert.ok(full - empty < 40, `Filling the store took ${full - empty} MB`);
  assert.ok(end - full < 1, `The heap grew by ${end - full} MB`);
  return `${195_000 + more} × 200; filling the store took ${(full - empty).toFixed(1)} MB, then ${(end - full).toFixed(1)} MB more`;
};

export const scenarios: Record<string, Scenario> = {
  async "aborted uploads"({ port }, scale) {
    const start = Buffer.concat([
      headOf(small(), { "content-length": 500_000 }),
      Buffer.alloc(10_000),
    ]);
    const abort = (socket: Socket, reset: boolean): unknown =>
      socket.write(start, () =>
        sleep(5).then(() =>
          reset && !socket.destroyed ? socket.resetAndDestroy() : socket.destroy(),
        ),
      );
    const results: string[] = [];
    while (results.length < 10_000 * scale)
      results.push(
        ...(await times(100, (index) => upload(port, (socket) => abort(socket, index % 2 === 0)))),
      );
    return only(["closed"], results);
  },

  async "slow uploads"({ port }) {
    async function dribble(socket: Socket): Promise<void> {
      socket.write(headOf(small()));
      for (; socket.writable; await sleep(1000)) socket.write("x");
    }
    return only(["400", "closed"], await times(1000, () => upload(port, dribble)));
  },

  async "a byte at a time"({ port }) {
    async function inPackets(socket: Socket): Promise<void> {
      const delivery = small();
      socket.write(headOf(delivery));
      for (const byte of delivery.body) await sleep(1, socket.write(Buffer.of(byte)));
    }
    function inChunks(socket: Socket): void {
      const delivery = bodies("800 KB")();
      const chunks = Buffer.alloc(6 * delivery.body.length, "1\r\n_\r\n");
      for (const [index, byte] of delivery.body.entries()) chunks[6 * index + 3] = byte;
      socket.write(Buffer.concat([headOf(delivery, CHUNKED), chunks, Buffer.from("0\r\n\r\n")]));
    }
    return only(
      ["200"],
      [...(await times(20, () => upload(port, inPackets))), await upload(port, inChunks)],
    );
  },

  async "ten times the size limit"({ port }) {
    const body = Buffer.alloc(10 * 2 ** 20);
    const heads = [
      headOf(small(), { "content-length": body.length }),
      `${headOf(small(), CHUNKED)}${body.length.toString(16)}\r\n`,
    ];
    const send = (socket: Socket, index: number): void => {
      socket.write(heads[index % 2] as string | Buffer);
      socket.write(body);
    };
    return only(["413"], await times(50, (index) => upload(port, (socket) => send(socket, index))));
  },

  async "deep nesting"({ port }) {
    const { id, body } = small();
    const deep = Buffer.from(
      `${body}`.replace("{", `{"deep":${"[".repeat(500_000)}${"]".repeat(500_000)},`),
    );
    const send = (bytes: Buffer, secret?: string): Promise<string> =>
      upload(port, (socket) => socket.write(wireRequest("unpoll", { id, body: bytes }, secret)));
    assert.deepEqual(
      [await send(deep), await send(deep, "wrong"), await send(deep.subarray(0, 400_000))],
      ["200", "401", "400"],
    );
    return "genuine 200, forged 401, unclosed 400";
  },
};

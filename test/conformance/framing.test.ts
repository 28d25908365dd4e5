import { execFileSync } from "node:child_process";
import { once } from "node:events";
import https from "node:https";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import tls from "node:tls";
import fc from "fast-check";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, test } from "vitest";
import { serve, signed } from "../support/http.ts";
import { available, isInstalled } from "../support/processes.ts";
import { targets } from "../support/targets.ts";

const hasOpenssl = available(
  isInstalled("openssl", "version"),
  "openssl",
  "apt-get install openssl",
);
const SELF_SIGN =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=localhost";
const pem = hasOpenssl && execFileSync("openssl", SELF_SIGN.split(" "), { stdio: "pipe" });

const cutsOf = (maxLength) => fc.array(fc.nat(999), { maxLength });
const framings = fc.record({
  characters: fc.oneof(fc.nat(50), fc.nat(6000), fc.nat(40_000)),
  // Where HTTP chunks end, or null for a declared length; and where TCP writes end.
  chunks: fc.option(cutsOf(5), { freq: 2 }),
  writes: cutsOf(4),
  pauseMs: fc.constantFrom(0, 0, 3),
  secure: fc.boolean(),
});

const plain = { chunks: null, writes: [], pauseMs: 0, secure: false };
const examples = [
  [{ ...plain, characters: 5, chunks: [500] }],
  [{ ...plain, characters: 2800, secure: true }],
  [{ ...plain, characters: 11_000 }],
];

/** Cuts bytes at places that are given in thousandths of their length. */
function cut(bytes, places) {
  const ends = [...places.toSorted((a, b) => a - b), 1000].map((place) =>
    Math.floor((place * bytes.length) / 1000),
  );
  return ends.map((end, n) => bytes.subarray(ends[n - 1] ?? 0, end)).filter(({ length }) => length);
}

function onTheWire(event, chunks) {
  const { body, headers } = signed(JSON.stringify(event));
  const bytes = Buffer.from(body);
  const framing = chunks ? "transfer-encoding: chunked" : `content-length: ${bytes.length}`;
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  const head = `POST /webhook HTTP/1.1\r\nhost: localhost\r\n${lines.join("")}${framing}\r\n\r\n`;
  const framed = (piece) => [`${piece.length.toString(16)}\r\n`, piece, "\r\n"];
  const rest = chunks ? [...cut(bytes, chunks).flatMap(framed), "0\r\n\r\n"] : [bytes];
  return Buffer.concat([head, ...rest].map((part) => Buffer.from(part)));
}

describe.runIf(hasOpenssl).each(targets)("$title", ({ start }) => {
  test("accepts a genuine body in any framing and timing, alone or beside others", async () => {
    const app = await start();
    const secureUrl = await serve(https.createServer({ key: pem, cert: pem }, app.listener));

    async function send({ characters, chunks, writes, pauseMs, secure }) {
      const address = { host: "127.0.0.1", port: new URL(secure ? secureUrl : app.url).port };
      const socket = secure
        ? tls.connect({ ...address, ca: pem, servername: "localhost" })
        : net.connect(address);
      await once(socket.setNoDelay(), secure ? "secureConnect" : "connect");
      const event = events.text("é🙂".repeat(characters));
      const answered = once(socket, "data");
      for (const piece of cut(onTheWire(event, chunks), writes)) {
        socket.write(piece);
        if (pauseMs) await sleep(pauseMs);
      }
      const [answer] = await answered;
      socket.destroy();
      expect(`${answer}`).toMatch(/^HTTP\/1.1 200/);
      expect(app.calls.find(({ id }) => id === event.id)).toEqual(event);
    }
    await fc.assert(
      fc.asyncProperty(fc.array(framings, { minLength: 1, maxLength: 4 }), async (all) => {
        await Promise.all(all.map(send));
      }),
      { seed: 26, numRuns: 20, examples: examples.map((one) => [one]), endOnFailure: true },
    );
  });
});

import { channel } from "node:diagnostics_channel";
import { EventEmitter } from "node:events";
import { IncomingMessage } from "node:http";
import { Socket } from "node:net";
import { signDelivery } from "@unpoll-webhooks/testing";
import { expect, test } from "vitest";
import { recordingOf, recordSignedBodies } from "./recording.ts";

const MEBIBYTE = Buffer.alloc(2 ** 20);
const starts = channel("http.server.request.start");
recordSignedBodies(2 ** 20);
recordSignedBodies(10);

function upload(chunk, headers = signDelivery("", { secret: "s" }).headers) {
  const [request, response] = [
    Object.assign(new IncomingMessage(new Socket()), { headers }),
    new EventEmitter(),
  ];
  starts.publish({ request, response });
  request.push(chunk);
  return { request, response, recording: recordingOf(request) };
}

test("records once, without starting the flow", () => {
  const { request, recording } = upload(Buffer.from("abc"));
  expect([request.readableFlowing, request.readableLength, `${recording.stop()}`]).toEqual([
    null,
    3,
    "abc",
  ]);
});

test("leaves alone a request without well-formed signing headers", () => {
  for (const headers of [{}, { "x-unpoll-signature": "v1=x", "x-unpoll-timestamp": "1" }]) {
    const { request, recording } = upload(MEBIBYTE, headers);
    expect([recording, Object.hasOwn(request, "push")]).toEqual([undefined, false]);
  }
});

test("lets go past the size limit, and when the response closes", () => {
  const [oversized, answered] = [upload(MEBIBYTE), upload(MEBIBYTE)];
  oversized.request.push(Buffer.from("x"));
  answered.response.emit("close");
  expect([oversized.recording.stop(), answered.recording.stop()]).toEqual([undefined, undefined]);
});

test("keeps 100 open uploads within one budget, dropping the oldest, and gets it back", () => {
  for (let round = 0; round < 2; round++) {
    const uploads = Array.from({ length: 100 }, () => upload(MEBIBYTE));
    expect(uploads.map(({ recording }) => recording.stop() !== undefined)).toEqual([
      ...Array(69).fill(false),
      ...Array(31).fill(true),
    ]);
  }
});

test("survives a message of another shape", async () => {
  // A subscriber's error surfaces on the next tick, and would fail the run.
  expect(() => starts.publish({})).not.toThrow();
  await new Promise(setImmediate);
});

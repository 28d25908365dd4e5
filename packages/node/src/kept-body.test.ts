import { expect, test } from "vitest";
import { keptBody } from "./kept-body.ts";

const bytes = Buffer.from('"é"');

test.each([
  ["rawBody", { rawBody: bytes, body: Buffer.from("other") }, undefined, bytes],
  ["a body that is bytes", { body: bytes }, undefined, bytes],
  ["the framework's bytes", {}, bytes, bytes],
  ["decoded text", {}, '"é"', bytes],
  ["no parsed body", { body: { a: 1 } }, undefined, undefined],
  ["no body that is a string", { body: '"é"' }, undefined, undefined],
])("takes %s", (_name, request, rawBody, expected) => {
  expect(keptBody(request, rawBody)).toEqual(expected);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "./plain-data.ts";

test("any plain data comes back the same, from text that any database holds", () => {
  const stringUnit = fc.nat(0xffff).map((code) => String.fromCharCode(code % 3 ? code : code % 40));
  const values = [
    fc.string({ unit: stringUnit }),
    fc.double(),
    fc.boolean(),
    fc.constantFrom(null, undefined),
  ];
  const key = fc.oneof(fc.string({ unit: stringUnit }), fc.constant("__proto__"));
  const data = fc.anything({
    key,
    values: [...values, fc.date({ noInvalidDate: true }), fc.uint8Array()],
  });
  const check = (value) => {
    const text = encode(value);
    expect([decode(text), /[\p{Cc}\p{Cs}]/u.test(text.replace(/[\x7f-\x9f]/g, ""))]).toEqual([
      value,
      false,
    ]);
  };
  fc.assert(fc.property(data, check), { seed: 3, numRuns: 500 });
});

test("the stored format is read as it was written", () => {
  const stored =
    '[{"at":1,"list":2,"none":-1},["Date","1970-01-01T00:00:00.005Z"],[3,4,7],"a\\u0000",["Bytes",5],[6],"AP8=",["Buffer",8],[6]]';
  const value = {
    at: new Date(5),
    list: ["a\0", new Uint8Array([0, 255]), Buffer.from([0, 255])],
    none: undefined,
  };
  expect([encode(value), decode(stored)]).toStrictEqual([stored, value]);
});

test("a small Buffer does not bring the rest of its pool", () => {
  expect(encode(Buffer.from("a")).length).toBeLessThan(40);
});

test("bytes count at their own size", () => {
  expect(decode(encode(new Uint8Array(1_040_000)))).toHaveLength(1_040_000);
  expect(() => encode(new Uint8Array(1_050_000))).toThrow("over 1 MiB");
});

test.each([new Error(), new (class Booking {})(), new Uint16Array(1), Symbol(), Promise.resolve()])(
  "%o is refused",
  (value) => {
    expect(() => encode({ PRIVATE: value })).toThrow(/^(?!.*PRIVATE)is not plain data/);
  },
);

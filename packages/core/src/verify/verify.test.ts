import { inspect } from "node:util";
import { runInNewContext } from "node:vm";
import { events, signDelivery } from "@unpoll-webhooks/testing";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { ByteCollector } from "../base/byte-collector.ts";
import { UnpollError, verifyWebhook } from "../index.ts";
import { sign } from "./signature.ts";

// A longer fuzz run: FUZZ_RUNS=200000 FUZZ_SEED=7 pnpm test verify.test --testTimeout=0
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 500),
});

const secret = "secret-MARKER";
const timestamp = 1_800_000_000;
const now = () => timestamp * 1000;
const event = events.text("MARKER é/🙂");
const genuine = signDelivery(event, { secret, timestamp });
const resigned = (body) => signDelivery(body, { secret, timestamp });
const withHeaders = (headers) => ({ headers: { ...genuine.headers, ...headers } });
const verify = (overrides) => verifyWebhook({ ...genuine, secret, now, ...overrides });

/** `accepted`, or the code of a refusal that is an UnpollError and gives nothing away. */
function verdict(overrides) {
  try {
    verify(overrides);
    return "accepted";
  } catch (error) {
    expect(error).toBeInstanceOf(UnpollError);
    expect(inspect(error, { showHidden: true })).not.toMatch(/MARKER|[0-9a-f]{64}/);
    return error.code;
  }
}

test("judges each timestamp by itself, whichever came before", () => {
  const later = signDelivery(event, { secret, timestamp: timestamp + 1 });
  const stated = (text) => withHeaders({ "x-unpoll-timestamp": text });
  const cases = [
    [genuine, "accepted"],
    [later, "accepted"],
    [stated(String(timestamp + 1)), "signature_mismatch"],
    [stated(`0${timestamp}`), "malformed_timestamp"],
    [stated(""), "missing_timestamp"],
    [stated("0"), "timestamp_out_of_tolerance"],
    [{ now: () => now() + 301_000 }, "timestamp_out_of_tolerance"],
  ];
  for (const [before] of cases) {
    for (const [overrides, expected] of cases) {
      verdict(before);
      expect(verdict(overrides)).toBe(expected);
    }
  }
});

test("an inherited property is not taken for an unknown option", () => {
  const options = Object.assign(Object.create({ extra: 1 }), genuine, { secret, now });
  expect(verifyWebhook(options)).toEqual(event);
});

describe("input forms", () => {
  const bytes = Buffer.from(genuine.body);
  test.each([
    ["a view into a larger buffer", Buffer.concat([bytes, bytes]).subarray(bytes.length)],
    ["an ArrayBuffer", Uint8Array.from(bytes).buffer],
    ["bytes from another realm", runInNewContext("Uint8Array").from(bytes)],
  ])("takes %s", (_name, body) => expect(verify({ body })).toEqual(event));

  test.each([event, undefined, new Uint16Array(2)])(
    "names the fix for a body that is not bytes",
    (body) => {
      expect(() => verify({ body })).toThrow(
        expect.objectContaining({
          code: "raw_body_unavailable",
          message: expect.stringContaining("before anything parses"),
        }),
      );
    },
  );

  test("takes headers in any case, and as numbers or lists of one", () => {
    const headers = {
      "X-UNPOLL-TIMESTAMP": timestamp,
      "x-Unpoll-signature": [genuine.headers["x-unpoll-signature"]],
    };
    expect(verify({ headers })).toEqual(event);
    expect(() => verify({ headers: undefined })).toThrow("headers must be");
  });

  test.each([`\ufeff${secret}\r\n`, Buffer.from(secret), [null, "", "other", secret]])(
    "takes the secret as %j",
    (...given) => {
      expect(verify({ secret: given.length > 1 ? given : given[0] })).toEqual(event);
    },
  );

  test("takes the secret from the environment", () => {
    vi.stubEnv("UNPOLL_WEBHOOK_SECRET", secret);
    expect(verifyWebhook({ ...genuine, now })).toEqual(event);
  });

  test("refuses an unknown option", () =>
    expect(() => verify({ tolerance: 1 })).toThrow('"tolerance"'));
});

test.each([
  [{ now: () => now() + 300_999 }, "accepted"],
  [{ now: () => now() + 301_000 }, "timestamp_out_of_tolerance"],
  [{ now: () => now() + 6000, toleranceSeconds: 5 }, "timestamp_out_of_tolerance"],
  [{ now: () => Number.NaN }, "timestamp_out_of_tolerance"],
  [withHeaders({ "x-unpoll-timestamp": "9".repeat(400) }), "timestamp_out_of_tolerance"],
  [withHeaders({ "x-unpoll-timestamp": "" }), "missing_timestamp"],
  [withHeaders({ "x-unpoll-signature": "" }), "missing_signature"],
  [
    withHeaders({ "x-unpoll-signature": `x${genuine.headers["x-unpoll-signature"]}` }),
    "malformed_signature",
  ],
  [withHeaders({ "x-unpoll-event-id": event.id.toUpperCase() }), "accepted"],
  [withHeaders({ "x-unpoll-event-id": "" }), "accepted"],
  [
    { body: JSON.stringify(event), ...withHeaders({ "content-length": genuine.body.length }) },
    "raw_body_unavailable",
  ],
  [{ body: "{}", ...withHeaders({ "content-length": 2 }) }, "signature_mismatch"],
  [{ ...resigned('"éé"'), maxBodyBytes: 5 }, "body_too_large"],
  [{ ...resigned('"éé"'), maxBodyBytes: 6 }, "invalid_event"],
  [{ agentId: event.id, ...withHeaders({ "x-unpoll-event-id": "other" }) }, "agent_mismatch"],
  [resigned("[".repeat(500_000) + "]".repeat(500_000)), "invalid_event"],
])("case %#: gives the expected verdict", (overrides, expected) =>
  expect(verdict(overrides)).toBe(expected),
);

test("a refusal has its caller's stack, and leaves other errors theirs", () => {
  const { stackTraceLimit } = Error;
  expect(() => verify({ body: "{}" })).toThrow(
    expect.objectContaining({
      stack: expect.stringMatching(/^UnpollError: .*\n +at .*verify\.test/),
    }),
  );
  expect(Error.stackTraceLimit).toBe(stackTraceLimit);
});

test.each([
  ["quotes", { secret: `"${secret}"` }],
  ["quotes", { secret: ["other", `'${secret}'\r\n`] }],
  ["base64", { body: btoa(genuine.body) }],
  [
    "base64",
    { body: btoa(genuine.body), ...withHeaders({ "content-length": genuine.body.length }) },
  ],
])("names %s as the cause, and still refuses; a forger is not told", (cause, mistake) => {
  expect(() => verify(mistake)).toThrow(cause);
  const headers = { ...genuine.headers, "x-unpoll-signature": `v1=${"0".repeat(64)}` };
  expect(() => verify({ ...mistake, headers })).toThrow("The signature does not match.");
});

test("an UnpollError from another copy of the library is an instance", () => {
  const others = [{ [Symbol.for("unpoll-webhooks.error")]: true }, new Error(), null];
  expect(others.map((value) => value instanceof UnpollError)).toEqual([true, false, false]);
});

describe("properties", () => {
  const edits = fc.record({
    at: fc.nat(),
    remove: fc.nat(2),
    insert: fc.uint8Array({ maxLength: 2 }),
  });
  function edited(text, { at, remove, insert }) {
    const bytes = Buffer.from(text);
    const place = at % (bytes.length + 1);
    const result = Buffer.concat([
      bytes.subarray(0, place),
      insert,
      bytes.subarray(place + remove),
    ]);
    fc.pre(!result.equals(bytes));
    return result;
  }

  test("any change to the body is refused", () => {
    fc.assert(
      fc.property(
        edits,
        (edit) =>
          void expect(verdict({ body: edited(genuine.body, edit) })).toBe("signature_mismatch"),
      ),
    );
  });

  test.each(["x-unpoll-timestamp", "x-unpoll-signature"])("any change to %s is refused", (name) => {
    const hexEdits = fc.record({
      at: fc.nat(),
      remove: fc.constant(1),
      insert: fc.constantFrom(..."0123456789abcdef").map((digit) => Buffer.from(digit)),
    });
    fc.assert(
      fc.property(fc.oneof(edits, hexEdits), (edit) => {
        expect(
          verdict(withHeaders({ [name]: edited(genuine.headers[name], edit).toString("latin1") })),
        ).toMatch(/signature|timestamp/);
      }),
    );
  });

  test("arbitrary headers are refused", () => {
    const value = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.double(),
      fc.array(fc.string()),
      fc.constant(undefined),
    );
    const headers = fc.record({
      "x-unpoll-signature": fc.oneof(value, fc.constant(genuine.headers["x-unpoll-signature"])),
      "X-Unpoll-Timestamp": value,
    });
    fc.assert(
      fc.property(
        headers,
        (headers) => void expect(verdict({ headers })).toMatch(/signature|timestamp/),
      ),
    );
  });

  test("a signed body, however mangled, gives an event or an UnpollError", () => {
    fc.assert(
      fc.property(
        edits,
        (edit) =>
          void expect(verdict(resigned(edited(genuine.body, edit)))).toMatch(
            /^(accepted|invalid_|unsupported_)/,
          ),
      ),
    );
  });

  test("any JSON in any field gives that same event or a 422", () => {
    const path = fc.constantFrom(
      "id",
      "version",
      "type",
      "data",
      "data.type",
      "data.text",
      "data.text.body",
      "data.context",
      "data.extra",
    );
    fc.assert(
      fc.property(path, fc.jsonValue(), (path, value) => {
        const body = JSON.stringify(
          events.text(
            "MARKER",
            path.split(".").reduceRight((inner, name) => ({ [name]: inner }), value),
          ),
        );
        const result = verdict(resigned(body));
        const expected = body.replace(',"context":null', "");
        if (result === "accepted") expect(JSON.stringify(verify(resigned(body)))).toBe(expected);
        else expect(result).toMatch(/^(invalid_event|unsupported_version)$/);
      }),
    );
  });

  test("any chunking collects to the same signature", () => {
    const key = Buffer.from(secret);
    fc.assert(
      fc.property(fc.array(fc.uint8Array()), (chunks) => {
        const expected = sign(key, "1", Buffer.concat(chunks));
        const collector = new ByteCollector();
        for (const chunk of chunks) collector.add(chunk);
        expect(sign(key, "1", collector.bytes())).toBe(expected);
      }),
    );
  });
});

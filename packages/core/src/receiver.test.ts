import { events, signDelivery, TEST_AGENT_ID } from "@unpoll-webhooks/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { answersSent, receiverWith, secret } from "./fixtures.test-support.ts";
import { createReceiver } from "./receiver.ts";
import { optionsFrom } from "./settings.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const never = () => new Promise(() => {});
const onEvent = () => {};

test.each([
  [{ secret: undefined }, "secret must be"],
  [{ secret: " \n" }, "secret must be"],
  [{ secret: new Uint8Array() }, "secret must be"],
  [{ secret: [undefined, ""] }, "secret must be"],
  [{ secret: ["a", 42] }, "secret must be"],
  [{ agentId: undefined }, "agentId must be"],
  [{ agentId: "agent:7" }, "agentId must be"],
  [{ resolveAgent: undefined }, "resolveAgent must be"],
  [{ resolveAgent() {} }, "resolveAgent replaces"],
  [{ onEvent: undefined }, "onEvent must be"],
  [{ onError: "log" }, "onError must be"],
  [{ onOutcome: 1 }, "onOutcome must be"],
  [{ now: 1 }, "now must be"],
  [{ toleranceSeconds: 0 }, "toleranceSeconds must be"],
  [{ toleranceSeconds: Infinity }, "toleranceSeconds must be"],
  [{ toleranceSeconds: "300" }, "toleranceSeconds must be"],
  [{ maxBodyBytes: "1mb" }, "maxBodyBytes must be"],
  [{ maxBodyBytes: 0 }, "maxBodyBytes must be"],
  [{ maxBodyBytes: 1.5 }, "maxBodyBytes must be"],
  [{ secrets: [] }, 'unknown option "secrets"'],
  [{ dedupe: true }, "dedupe option"],
  [{ dedupe: { ttl: 1 } }, 'unknown dedupe option "ttl"'],
  [{ dedupe: { store: undefined } }, "dedupe.store must be"],
  [{ dedupe: { store: { claim() {} } } }, "dedupe.store.renew must be"],
  [{ dedupe: { namespace: undefined } }, "dedupe.namespace must be"],
  [{ dedupe: { namespace: "a\0b" } }, "dedupe.namespace must be"],
  [{ dedupe: { leaseSeconds: -1 } }, "dedupe.leaseSeconds must be"],
  [{ dedupe: { retentionSeconds: Number.NaN } }, "dedupe.retentionSeconds must be"],
])("refuses the options %o", (options, message) => {
  expect(() => createReceiver({ secret, ...options })).toThrow(message);
});

test("refuses no secret, a promise, a second argument, and agentId beside resolveAgent", () => {
  vi.stubEnv("UNPOLL_WEBHOOK_SECRET", "");
  expect(() => createReceiver(optionsFrom([]))).toThrow("set UNPOLL_WEBHOOK_SECRET");
  expect(() => createReceiver(optionsFrom([Promise.resolve(secret)]))).toThrow("await it");
  expect(() => optionsFrom([secret, { agentId: TEST_AGENT_ID }])).toThrow("one argument");
  expect(() => createReceiver({ resolveAgent() {}, agentId: TEST_AGENT_ID })).toThrow("replaces");
});

test.each([["a"], [["a"]], [Buffer.from("a")], [() => "a"]])(
  "takes %o alone as the secret",
  (given) => {
    expect(optionsFrom([given])).toEqual({ secret: given });
  },
);

test("keeps its own copy of a secret's bytes", async () => {
  const bytes = Buffer.from(secret);
  const { deliver } = receiverWith({ secret: bytes, onEvent });
  bytes.fill(0);
  const result = deliver();
  await answersSent();
  expect(result.status).toBe(200);
});

test("checks agentId beside a secret function", () => {
  const { deliver } = receiverWith({ secret: () => secret, agentId: events.text().id, onEvent });
  expect(deliver().error).toBe("agent_mismatch");
});

test.each([
  [null, "unknown_endpoint"],
  ["a secret", "secret_unavailable"],
  [{ agentId: TEST_AGENT_ID }, "secret_unavailable"],
])("answers a resolveAgent that yields %o with %s", (found, code) => {
  expect(receiverWith({ resolveAgent: () => found, onEvent }).deliver().error).toBe(code);
});

test.each(["secret", "resolveAgent"])(
  "gives a stalled %s function 5 seconds, and reads no body",
  async (name) => {
    const readBody = vi.fn();
    const result = receiverWith({ [name]: never, onEvent }).deliver(events.text(), { readBody });
    await vi.advanceTimersByTimeAsync(4999);
    expect(result.answers).toBe(0);
    await vi.advanceTimersByTimeAsync(1);
    expect(result).toMatchObject({ status: 500, error: "secret_unavailable" });
    expect(readBody).not.toHaveBeenCalled();
  },
);

test("gives a body 10 seconds, and ignores it after that", async () => {
  const readBody = vi.fn();
  const result = receiverWith({ onEvent }).deliver(events.text(), { readBody });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(result.answers).toBe(0);
  await vi.advanceTimersByTimeAsync(1000);
  readBody.mock.calls[0][1](Buffer.from("late"));
  expect(result).toMatchObject({ answers: 1, error: "request_aborted" });
});

test("counts only the first report on an event that was passed on", () => {
  const [handler, onOutcome] = [vi.fn(), vi.fn()];
  const pass = (_event, _body, passage) => {
    passage.answered(300);
    passage.answered(200);
    passage.runHandler();
  };
  receiverWith({ onEvent: handler, onOutcome }).deliver(events.text(), { pass });
  expect(onOutcome.mock.calls).toMatchObject([[{ outcome: "failed", status: 300 }]]);
  expect(handler).not.toHaveBeenCalled();
});

describe("the default log", () => {
  test("has every failed handler with its cause, and other codes once a minute each", () => {
    const [log, cause] = [vi.fn(), new Error("boom")];
    const { deliver } = receiverWith(
      {
        onError: undefined,
        onEvent() {
          throw cause;
        },
      },
      log,
    );
    const event = events.text();
    for (const payload of [event, event, "{", "{", "[]"]) deliver(payload);
    vi.advanceTimersByTime(59_999);
    deliver("{");
    vi.advanceTimersByTime(1);
    deliver("{");
    expect(log.mock.calls.map(([line]) => line.split(": ")[1])).toEqual([
      ...Array(2).fill(`handler_failed (event ${event.id})`),
      "invalid_json",
      "invalid_event",
      "invalid_json",
    ]);
    expect(log.mock.calls[0][1]).toMatchObject({ name: "Error", message: "boom" });
  });

  test("leaves out a secret function's error, which may quote the secret", () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    receiverWith({ onError: undefined, secret: () => JSON.parse("MARKER"), onEvent }).deliver();
    expect(log.mock.calls).toEqual([
      [expect.stringMatching(/^unpoll-webhooks: secret_unavailable(?!.*MARKER)/)],
    ]);
  });
});

test("says why a secret is unavailable, and ignores one that comes late", async () => {
  const cause = new Error();
  const late = () => new Promise((resolve) => setTimeout(resolve, 6000, secret));
  const find = vi
    .fn()
    .mockRejectedValueOnce(cause)
    .mockReturnValueOnce(7)
    .mockImplementationOnce(late);
  const { deliver, errors } = receiverWith({ secret: find, onEvent });
  for (let request = 0; request < 3; request++) {
    const result = deliver();
    await vi.advanceTimersByTimeAsync(6000);
    expect(result).toMatchObject({ answers: 1, status: 500 });
  }
  expect(errors[0].cause).toBe(cause);
  expect(errors[1].message).toContain("must yield");
});

test.each([
  ["100", 1],
  ["101", 0],
])("with a limit of 100, reads a body declared as %s bytes %i times", (length, reads) => {
  const { headers } = signDelivery("", { secret });
  const readBody = vi.fn();
  const header = (name) => (name === "content-length" ? length : headers[name]);
  receiverWith({ onEvent, maxBodyBytes: 100 }).deliver("", { header, readBody });
  expect(readBody).toHaveBeenCalledTimes(reads);
});

test("times a delivery, and takes no 1xx for success", () => {
  const onOutcome = vi.fn();
  vi.advanceTimersByTime(1000);
  const pass = (_event, _body, passage) => setTimeout(() => passage.answered(199), 25);
  receiverWith({ onOutcome }).deliver(events.text(), { pass });
  vi.advanceTimersByTime(25);
  expect(onOutcome.mock.calls).toMatchObject([[{ outcome: "failed", durationMs: 25 }]]);
});

test("logs a handler's error to the console by default", () => {
  const [log, cause] = [vi.spyOn(console, "error").mockImplementation(() => {}), new Error()];
  receiverWith({
    onError: undefined,
    onEvent() {
      throw cause;
    },
  }).deliver();
  expect(log.mock.calls).toEqual([[expect.stringMatching(/handler_failed.*\nError: /)]]);
});

test("wrong use is a TypeError that names the library", () => {
  expect(() => createReceiver({ secret: "" })).toThrow(TypeError);
  expect(() => createReceiver({ secret: "" })).toThrow(
    expect.objectContaining({ message: expect.stringMatching(/^unpoll-webhooks: /) }),
  );
});

describe("batching", () => {
  /** Opens a delivery whose body arrives when the test says so. */
  function open(deliver, event = events.text(), timestamp = new Date()) {
    const { body, headers } = signDelivery(event, { secret, timestamp });
    const all = { ...headers, "content-length": String(Buffer.byteLength(body)) };
    const reads = [];
    const result = deliver(event, {
      header: (name) => all[name] ?? "",
      readBody: (_limit, done) => reads.push(done),
    });
    return { result, arrive: () => reads[0](Buffer.from(body)) };
  }

  test.each([
    ["alone", 0, "hi", 1],
    ["beside another", 1, "hi", 0],
    ["large, beside another", 1, "x".repeat(70_000), 1],
  ])("a delivery that is %s", async (_name, others, text, answersAtOnce) => {
    const { deliver } = receiverWith({ onEvent });
    if (others) open(deliver);
    const { result, arrive } = open(deliver, events.text(text));
    arrive();
    expect(result.answers).toBe(answersAtOnce);
    await answersSent();
    expect(result).toMatchObject({ answers: 1, status: 200 });
  });

  test("deliveries that overlap keep their own timestamps", () => {
    const signedAt = [];
    const { deliver } = receiverWith({ onEvent: (_event, at) => void signedAt.push(at.signedAt) });
    const seconds = [0, 1].map((age) => Math.floor(Date.now() / 1000) - age);
    for (const { arrive } of seconds.map((time) => open(deliver, events.text(), time))) arrive();
    expect(signedAt).toEqual(seconds.map((time) => new Date(time * 1000)));
  });
});

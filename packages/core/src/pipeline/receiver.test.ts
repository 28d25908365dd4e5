import { events, signDelivery, TEST_AGENT_ID } from "@unpoll-webhooks/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { optionsFrom } from "../options/mount.ts";
import { receiverWith, secret } from "./fixtures.test-support.ts";
import { createReceiver } from "./receiver.ts";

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
  [{ onInvalidEvent: true }, "onInvalidEvent must be"],
  [{ onError: "log" }, "onError must be"],
  [{ forwardErrors: "yes" }, "forwardErrors must be"],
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
])("refuses the options %o", async (options, message) => {
  expect(() => createReceiver({ secret, ...options })).toThrow(message);
});

test("refuses no secret, a promise, a second argument, and agentId beside resolveAgent", async () => {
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
  const result = await deliver();
  expect(result.status).toBe(200);
});

test("checks agentId beside a secret function", async () => {
  const { deliver } = receiverWith({ secret: () => secret, agentId: events.text().id, onEvent });
  expect((await deliver()).error).toBe("agent_mismatch");
});

test.each([
  [null, "unknown_endpoint"],
  ["a secret", "secret_unavailable"],
  [{ agentId: TEST_AGENT_ID }, "secret_unavailable"],
])("answers a resolveAgent that yields %o with %s", async (found, code) => {
  expect((await receiverWith({ resolveAgent: () => found, onEvent }).deliver()).error).toBe(code);
});

test.each(["secret", "resolveAgent"])(
  "gives a stalled %s function 5 seconds, and reads no body",
  async (name) => {
    const readBody = vi.fn();
    const result = await receiverWith({ [name]: never, onEvent }).deliver(events.text(), {
      readBody,
    });
    await vi.advanceTimersByTimeAsync(4999);
    expect(result.answers).toBe(0);
    await vi.advanceTimersByTimeAsync(1);
    expect(result).toMatchObject({ status: 500, error: "secret_unavailable" });
    expect(readBody).not.toHaveBeenCalled();
  },
);

test("gives a body 10 seconds, and ignores it after that", async () => {
  const readBody = () => new Promise((resolve) => setTimeout(resolve, 11_000, Buffer.from("late")));
  const result = await receiverWith({ onEvent }).deliver(events.text(), { readBody });
  await vi.advanceTimersByTimeAsync(9999);
  expect(result.answers).toBe(0);
  await vi.advanceTimersByTimeAsync(2000);
  expect(result).toMatchObject({ answers: 1, error: "request_aborted" });
});

describe("the default log", () => {
  test("has every failed handler with its cause, and other codes once a minute each", async () => {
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
    for (const payload of [event, event, "{", "{", "[]"]) await deliver(payload);
    vi.advanceTimersByTime(59_999);
    await deliver("{");
    vi.advanceTimersByTime(1);
    await deliver("{");
    expect(log.mock.calls.map(([line]) => line.split(": ")[1])).toEqual([
      ...Array(2).fill(`handler_failed (event ${event.id}, agent ${event.agent_id})`),
      "invalid_json",
      "invalid_event",
      "invalid_json",
    ]);
    expect(log.mock.calls[0][1]).toMatchObject({ name: "Error", message: "boom" });
  });

  test("names each agent whose signatures do not match, once a minute and up to 100", async () => {
    const [log, agents] = [vi.fn(), Array.from({ length: 101 }, () => events.text().id)];
    const resolveAgent = vi.fn();
    const { deliver } = receiverWith({ onError: undefined, resolveAgent, onEvent }, log);
    for (const agentId of [agents[0], ...agents]) {
      resolveAgent.mockReturnValue({ secret: "another", agentId });
      await deliver();
    }
    expect(log.mock.calls.map(([line]) => line.split(": ")[1])).toEqual(
      agents.slice(0, 100).map((id) => `signature_mismatch (agent ${id})`),
    );
  });

  test("leaves out a secret function's error, which may quote the secret", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    await receiverWith({
      onError: undefined,
      secret: () => JSON.parse("MARKER"),
      onEvent,
    }).deliver();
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
    const result = await deliver();
    await vi.advanceTimersByTimeAsync(6000);
    expect(result).toMatchObject({ answers: 1, status: 500 });
  }
  expect(errors[0].cause).toBe(cause);
  expect(errors[1].message).toContain("must yield");
});

test.each([
  ["100", 1],
  ["101", 0],
])("with a limit of 100, reads a body declared as %s bytes %i times", async (length, reads) => {
  const { headers } = signDelivery("", { secret });
  const readBody = vi.fn();
  const header = (name) => (name === "content-length" ? length : headers[name]);
  await receiverWith({ onEvent, maxBodyBytes: 100 }).deliver("", { header, readBody });
  expect(readBody).toHaveBeenCalledTimes(reads);
});

test("times a delivery, and takes no 1xx for success", async () => {
  const onOutcome = vi.fn();
  vi.advanceTimersByTime(1000);
  const pass = () => new Promise((answered) => setTimeout(answered, 25, 199));
  await receiverWith({ onOutcome }).deliver(events.text(), { pass });
  await vi.advanceTimersByTimeAsync(25);
  expect(onOutcome.mock.calls).toMatchObject([[{ outcome: "failed", durationMs: 25 }]]);
});

test("logs a handler's error to the console by default", async () => {
  const [log, cause] = [vi.spyOn(console, "error").mockImplementation(() => {}), new Error()];
  await receiverWith({
    onError: undefined,
    onEvent() {
      throw cause;
    },
  }).deliver();
  expect(log.mock.calls).toEqual([[expect.stringMatching(/handler_failed.*\nError: /)]]);
});

test("wrong use is a TypeError that names the library", async () => {
  expect(() => createReceiver({ secret: "" })).toThrow(TypeError);
  expect(() => createReceiver({ secret: "" })).toThrow(
    expect.objectContaining({ message: expect.stringMatching(/^unpoll-webhooks: /) }),
  );
});

test("keeps overlapping deliveries' timestamps apart", async () => {
  const signedAt = [];
  const { deliver } = receiverWith({ onEvent: (_event, at) => void signedAt.push(at.signedAt) });
  const seconds = [0, 1].map((age) => Math.floor(Date.now() / 1000) - age);
  const send = (timestamp, event = events.text()) => {
    const { headers } = signDelivery(event, { secret, timestamp });
    return deliver(event, { header: (name) => headers[name] ?? "" });
  };
  await Promise.all(seconds.map((time) => send(time)));
  expect(signedAt).toEqual(seconds.map((time) => new Date(time * 1000)));
});

test.each(["header", "readBody", "pass", "answer"])(
  "when the host's %s throws, nothing escapes and no claim is held",
  async (step) => {
    const [cause, onOutcome, event] = [new Error(), vi.fn(), events.text()];
    const { deliver, errors, drain } = receiverWith({ onEvent, onOutcome });
    await deliver(event, {
      [step]() {
        throw cause;
      },
    });
    await drain();
    expect(errors).toMatchObject([{ status: 500, cause }]);
    expect(onOutcome).toHaveBeenCalledOnce();
    expect((await deliver(event)).status).toBe(200);
  },
);

test("says once that the handler is built for each request, and nothing of one that is kept", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  for (let tenant = 0; tenant < 20; tenant++) {
    const { deliver } = receiverWith({ onEvent });
    for (let request = 0; request < 2; request++) await deliver();
  }
  expect(log).not.toHaveBeenCalled();
  for (let request = 0; request < 20; request++) await receiverWith({ onEvent }).deliver();
  expect(log.mock.calls).toEqual([[expect.stringContaining("Build it once")]]);
});

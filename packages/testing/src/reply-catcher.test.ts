import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { catchReplies } from "./reply-catcher.ts";

async function started(options) {
  const catcher = await catchReplies(options);
  onTestFinished(catcher.close);
  const post = (body, method = "POST") =>
    fetch(`${catcher.url}any/path`, { method, body: JSON.stringify(body) });
  return { catcher, post };
}

test("gives each reply once, whether it came before or after the wait began", async () => {
  const { catcher, post } = await started();
  const forB = catcher.next({ to: "b", timeoutMs: 20_000 });
  const { message_id } = await (await post({ to: "a", text: "one" })).json();
  await post({ to: "b", text: { body: "two" } });
  await post({ to: "a", text: "three" });
  expect((await forB).text).toBe("two");
  expect(await catcher.next()).toEqual({ to: "a", text: "one", messageId: message_id });
  expect((await catcher.next()).text).toBe("three");
  expect(catcher.replies.map(({ text }) => text)).toEqual(["one", "two", "three"]);
  await expect(catcher.next({ timeoutMs: 1 })).rejects.toThrow("already taken: 3");
});

test.each([
  [405, "must be a POST", { to: "a", text: "b" }, "PUT"],
  [400, "JSON object", ["MARKER"], "POST"],
  [400, 'needs "to"', { text: "MARKER" }, "POST"],
  [400, '"text.body"', { to: "MARKER", text: {} }, "POST"],
])("tells both the bot and the test: %i %s", async (status, problem, body, method) => {
  const { catcher, post } = await started();
  const response = await post(body, method);
  expect([response.status, (await response.json()).message]).toEqual([
    status,
    expect.stringContaining(problem),
  ]);
  const { message } = await catcher.next({ timeoutMs: 1 }).catch((error) => error);
  expect(message).toContain(problem);
  expect(message).not.toContain("MARKER");
});

test.each([
  ["declared", { "content-length": 2 ** 30 }, 1],
  ["counted", {}, 2 ** 20 + 1],
])(
  "refuses a body whose %s length is over the limit, before it ends",
  async (_how, headers, bytes) => {
    const { catcher } = await started();
    const posting = request(catcher.url, { method: "POST", headers }).on("error", () => {});
    posting.write(Buffer.alloc(bytes));
    expect((await once(posting, "response"))[0].statusCode).toBe(413);
  },
);

test("closing ends a wait", async () => {
  const { catcher } = await started();
  const waiting = catcher.next({ timeoutMs: 600_000 }).catch((error) => error.message);
  await catcher.close();
  expect(await waiting).toContain(`closed. Nothing was posted to ${catcher.url}`);
});

test("refuses the chosen replies, and counts the attempts at each", async () => {
  const { catcher, post } = await started({
    refuse({ text }, attempt) {
      if (text === "never") return { status: 400 };
      return text === "busy" && attempt < 3 && { status: 429, retryAfterSeconds: attempt - 1 };
    },
  });
  const answers = [];
  for (const line of ["a fine", "a busy", "b busy", "a busy", "a busy", "a busy", "a never"]) {
    const [to, text] = line.split(" ");
    const { status, headers } = await post({ to, text });
    answers.push([status, headers.get("retry-after")].join(" ").trim());
  }
  expect(answers).toEqual(["200", "429 0", "429 0", "429 1", "200", "429 0", "400"]);
  expect(catcher.replies.map(({ text }) => text)).toEqual(["fine", "busy"]);
  expect(catcher.refused.slice(-2)).toEqual([
    { to: "a", text: "busy", status: 429, retryAfterSeconds: 0 },
    { to: "a", text: "never", status: 400 },
  ]);
  await expect(catcher.next({ to: "b", timeoutMs: 1 })).rejects.toThrow("refuse option gave 400");
});

test.each([
  ["status must be from 400", () => ({ status: 200 })],
  ["a whole number", () => ({ status: 429, retryAfterSeconds: 0.5 })],
  ['"retryAfter"', () => ({ status: 429, retryAfter: 1 })],
  ["expected an object", () => 429],
  ["not a promise", async () => ({ status: 429 })],
  ["is not a function", ({ text }) => text.has("x")],
])("a mistake in refuse ends a wait: %s", async (message, refuse) => {
  const { catcher, post } = await started({ refuse });
  const waiting = catcher.next({ timeoutMs: 600_000 }).catch((error) => error.message);
  expect((await post({ to: "a", text: "b" })).status).toBe(500);
  expect(await waiting).toContain(message);
});

test("refuse must be a function", async () => {
  await expect(catchReplies({ refuse: { status: 429 } })).rejects.toThrow("must be a function");
});

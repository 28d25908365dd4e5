import { inspect } from "node:util";
import { events } from "@unpoll-webhooks/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { UnpollError } from "../base/errors.ts";
import { concerning, describeError, errorText } from "./describe-error.ts";

const said = (message, text) => describeError(new Error(message), events.text(text)).message;

test.each([
  ["plain", (text) => text],
  ["JSON", (text) => JSON.stringify(text).slice(1, -1)],
  ["JSON in JSON", (text) => JSON.stringify(JSON.stringify(text)).slice(3, -3)],
  ["SQL", (text) => text.replaceAll("'", "''")],
  ["a URL", (text) => encodeURIComponent(text).replaceAll("'", "%27")],
])("blanks a text that is quoted as %s", (_how, quote) => {
  for (const text of ['a "b"\nc', "it's", "é🙂", 'A longer one,\nwith "quotes" and it\'s é🙂']) {
    expect(said(`bad value <${quote(text)}> in row 2`, text)).toBe(
      "bad value <[redacted]> in row 2",
    );
  }
});

test("blanks a quote that was cut short, by a parser or by our own limit", () => {
  const text = "Meet me behind the station at nine. ".repeat(500);
  expect(said(`"${text.slice(0, 10)}"... is not JSON`, text)).toBe('"[redacted]"... is not JSON');
  expect(said(`bad:${text}`, text)).toBe("bad:[redacted]");
});

test("takes a short text out only where it stands alone", () => {
  expect(said("database has no row a", "a")).toBe("database has no row [redacted]");
});

test("blanks unlisted fields at any depth, and numbers", () => {
  const event = events.unlisted("message", "location", { data: { location: { latitude: 51.5 } } });
  event.data.deep = JSON.parse(`${"[".repeat(50_000)}"home"${"]".repeat(50_000)}`);
  expect(describeError("no location 51.5, home", event).message).toBe(
    "no location [redacted], [redacted]",
  );
});

test("lets no message forge a line, a frame or a colour", () => {
  const { stack } = describeError(new Error("one\n    at forged\u001b[31m"));
  expect(stack.split("\n")[0]).toBe("Error: one\\u000a    at forged\\u001b[31m");
  expect(stack.match(/forged/g)).toHaveLength(1);
});

test.each([[undefined], [null], [["secret"]], [{ token: "secret" }], [{ message: ["secret"] }]])(
  "says nothing of what the thrown value %o holds",
  (thrown) => expect(JSON.stringify(describeError(thrown))).not.toContain("secret"),
);

test("follows causes and aggregates, and ends on a circle", () => {
  const refused = Object.assign(new Error("refused"), { code: "ECONNREFUSED" });
  const error = new Error("fetch failed", { cause: new AggregateError([refused]) });
  expect(errorText(describeError(error))).toMatch(
    /^Error: fetch failed\n.*Caused by AggregateError.*Caused by Error: refused \(ECONNREFUSED\)/s,
  );
  error.cause = error;
  expect(errorText(describeError(error)).match(/fetch failed/g)).toHaveLength(8);
});

test.each([
  ["MySQL's escapes", "it's me", "values ('it\\'s me')", "values ('[redacted]')"],
  ["a line of its own in JSON", "help", '"Said:\\nhelp"', '"Said:\\n[redacted]"'],
  ["JSON in a URL", "help", "?q=%22help%22", "?q=%22[redacted]%22"],
  ["a script without spaces", "我怀孕了", "无法处理我怀孕了这条消息", "无法处理[redacted]这条消息"],
  ["a Korean particle", "임신", "임신을 처리할 수 없음", "[redacted]을 처리할 수 없음"],
  ["digits among Japanese", "4821", "番号4821は無効", "番号[redacted]は無効"],
  ["lower case", "Позвони Ане", "no command позвони ане", "no command [redacted]"],
  ["upper case", "ab12cd", "no coupon AB12CD", "no coupon [redacted]"],
  ["one of its lines", "Ann Lee\nPIN 4821", "bad line: PIN 4821", "bad line: [redacted]"],
])("blanks a text that is quoted with %s", (_how, text, message, expected) => {
  expect(said(message, text)).toBe(expected);
});

test("blanks short lines, which util.inspect prints one by one", () => {
  const text = "Ann Lee\nFlat 4\n".repeat(8);
  expect(said(inspect({ text }), text)).not.toMatch(/Ann|Flat/);
});

test("blanks a short sender without its prefix", () => {
  const event = events.text("hi", { data: { from: "user:4821337" } });
  expect(describeError("no customer 4821337", event).message).toBe("no customer [redacted]");
});

test("blanks a quote that begins just before our own limit", () => {
  expect(said(`${"-".repeat(1992)}PIN 4821 is mine`, "PIN 4821 is mine")).not.toContain("4821");
});

const failure = (cause) => new UnpollError("handler_failed", { cause });

test("hides exactly the runs of 10 characters that the text has", () => {
  const letters = (minLength) =>
    fc.string({ unit: fc.constantFrom(..."aह"), minLength, size: "medium" });
  fc.assert(
    fc.property(letters(10), letters(10), (message, text) => {
      const isQuoted = (start) =>
        start >= 0 &&
        message.length - start >= 10 &&
        text.includes(message.slice(start, start + 10));
      const marked = message.replace(/./g, (letter, at) =>
        Array.from({ length: 10 }, (_, back) => at - back).some(isQuoted) ? "_" : letter,
      );
      expect(describeError(message, { data: { text } }).message).toBe(
        marked.replace(/_+/g, "[redacted]"),
      );
    }),
  );
});

test("reads the content once for an error, however many causes and descriptions it has", () => {
  const body = vi.fn(() => "नमस्ते ".repeat(585));
  const event = { data: Object.defineProperty({}, "body", { enumerable: true, get: body }) };
  const cause = new TypeError("fetch failed", { cause: new Error("no नमस्ते नमस्ते") });
  const error = concerning(failure(cause), [event]);
  const first = describeError(error);
  expect(first.cause.cause.message).toBe("no[redacted]");
  expect(describeError(error)).toEqual(first);
  expect(body).toHaveBeenCalledOnce();
});

test("describes an error afresh once it has changed, or is given more events", () => {
  const cause = new Error("no Ann or Bob");
  const error = concerning(failure(cause), [events.text("Ann")]);
  expect(describeError(error).cause.message).toBe("no [redacted] or Bob");
  expect(describeError(error, events.text("Bob")).cause.message).toBe(
    "no [redacted] or [redacted]",
  );
  cause.message = "still no Ann";
  expect(describeError(error).cause.message).toBe("still no [redacted]");
});

test("blanks further content of any shape, and asks for it once", () => {
  const state = {
    notes: [`${"हाँ ".repeat(100_000)}allergic to penicillin`],
    status: "pregnant",
    pin: 4821,
    since: new Date(),
    photo: new Uint8Array(2 ** 20).fill(7),
  };
  state.self = state;
  const moreContent = vi.fn(() => [undefined, null, "Flat 4", state]);
  const cause = new Error("Ann, Flat 4, 4821, pregnant, to penicillin: row 7");
  const error = concerning(failure(cause), [events.text("Ann")], moreContent);
  expect(inspect(error, { showHidden: true, depth: 9 })).not.toContain("allergic");
  for (let time = 0; time < 2; time++) {
    expect(describeError(error).cause.message).toBe(
      "[redacted], [redacted], [redacted], [redacted],[redacted]: row 7",
    );
  }
  expect(moreContent).toHaveBeenCalledOnce();
});

test("says nothing of an error whose content cannot be read", () => {
  const error = concerning(failure(new Error("no Ann")), [], () => JSON.parse("{Ann"));
  expect(JSON.stringify(describeError(error))).not.toContain("Ann");
});

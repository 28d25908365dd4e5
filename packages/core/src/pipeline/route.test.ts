import { buildAttempt, events } from "@unpoll-webhooks/testing";
import { expect, test } from "vitest";
import { routeEvents } from "./route.ts";

const ALL = [
  "text",
  "image",
  "audio",
  "video",
  "document",
  "sticker",
  "reaction",
  "delivered",
  "read",
  "media",
  "message",
  "status",
  "fallback",
];

test.each([
  ...["text", "reaction"].map((kind) => [events[kind](), [kind, "message", "fallback"]]),
  ...["image", "audio", "video", "document", "sticker"].map((kind) => [
    events[kind](),
    [kind, "media", "message", "fallback"],
  ]),
  ...["delivered", "read"].map((kind) => [events[kind](), [kind, "status", "fallback"]]),
  ...["location", "read", "media", "status", "constructor"].map((type) => [
    events.unlisted("message", type),
    ["message", "fallback"],
  ]),
  ...["played", "text"].map((status) => [events.unlisted("status", status), ["fallback"]]),
  [
    events.unlisted("event", "agent.paused", { data: { type: "image", status: "read" } }),
    ["fallback"],
  ],
])("case %#: goes to the most specific handler there is", (event, order) => {
  const taken = [];
  for (let round = 0; round <= order.length; round++) {
    const left = ALL.filter((name) => !taken.includes(name));
    taken.push(
      routeEvents(Object.fromEntries(left.map((name) => [name, () => name])))(
        event,
        buildAttempt(),
      ),
    );
  }
  expect(taken).toEqual([...order, undefined]);
});

test("calls a class's method with its instance, the event and the attempt", () => {
  class Bot {
    text(...args) {
      return [this, ...args];
    }
  }
  const expected = [new Bot(), events.text(), buildAttempt()];
  expect(routeEvents(expected[0])(expected[1], expected[2])).toStrictEqual(expected);
});

test("refuses an unknown or undefined handler", () => {
  expect(() => routeEvents({ txt() {} })).toThrow('"txt"');
  expect(() => routeEvents({ text: undefined })).toThrow("text must be a function");
});

import { events } from "@unpoll-webhooks/testing";
import { describe, expect, test } from "vitest";
import { validateEvent } from "./validate.ts";

const media = (kind, ...extras) => [
  kind,
  [kind, `${kind}.id`],
  ["mime_type", "sha256", ...extras].map((name) => `${kind}.${name}`),
];

describe.each([
  [
    "quote",
    ["from", "id", "timestamp", "type", "text", "text.body"],
    ["context", "context.id", "context.from"],
  ],
  media("image", "caption"),
  media("audio", "voice"),
  media("video", "caption"),
  media("document", "caption", "filename"),
  media("sticker", "animated"),
  ["reaction", ["reaction", "reaction.message_id"], ["reaction.emoji"]],
  ["read", ["id", "status", "recipient_id", "timestamp"], []],
])("%s", (kind, required, optional) => {
  const inData = (paths) => paths.map((path) => `data.${path}`);
  function withField(path, value) {
    const event = events[kind]();
    const names = path.split(".");
    const last = names.pop();
    names.reduce((parent, name) => parent[name], event)[last] = value;
    return event;
  }
  const expectRefusal = (path, value) =>
    expect(() => validateEvent(withField(path, value))).toThrow(
      expect.objectContaining({
        code: "invalid_event",
        message: expect.stringMatching(new RegExp(`^event\\.${path} must be an? \\w+\\. `)),
      }),
    );

  test.each(["id", "version", "type", "agent_id", "created_at", "data", ...inData(required)])(
    "needs %s",
    (path) => {
      for (const value of [undefined, null, 7, []]) expectRefusal(path, value);
    },
  );

  for (const path of inData(optional)) {
    test(`can do without ${path}, but not with one of another type`, () => {
      for (const event of [withField(path, undefined), withField(path, null)]) {
        expect(validateEvent(event)).toBe(event);
        expect(JSON.stringify(event)).not.toContain("null");
      }
      expectRefusal(path, 7);
    });
  }
});

test.each(["constructor", "__proto__", "toString"])(
  "lets the message type %s pass as unlisted",
  (type) => {
    const event = events.text("hi", { data: { type } });
    expect(validateEvent(event)).toBe(event);
  },
);

test("takes ids of any UUID version and case, and nothing around them", () => {
  const id = "ABCDEF01-0000-0000-0000-00000000000f";
  const check = (agent_id) => () => validateEvent(events.text("", { agent_id }));
  expect(check(id)).not.toThrow();
  for (const other of [`${id}\n`, `x${id}`, id.replace("A", "g"), [id]])
    expect(check(other)).toThrow("agent_id must be a UUID");
});

test("reports another version before looking at its shape", () => {
  expect(() => validateEvent({ version: "2030-01-01" })).toThrow("version is unknown");
  expect(() => validateEvent(null)).toThrow(/^event must be an object/);
});

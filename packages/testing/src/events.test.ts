import { byOccurrence, describeEvent, verifyWebhook } from "@unpoll-webhooks/core";
import { expect, test } from "vitest";
import { buildAttempt, events, signDelivery } from "./index.ts";

const secret = "kit-secret";

test.each([
  ...[
    "text",
    "image",
    "audio",
    "video",
    "document",
    "sticker",
    "reaction",
    "delivered",
    "read",
  ].map((kind) => [kind, kind, []]),
  ["quote", "text", []],
  ["reactionRemoved", "reaction", []],
  ...["message", "status", "event"].map((place) => ["unlisted", "unlisted", [place, "novel"]]),
])("events.%s verifies as %s, with a fresh id", (builder, kind, args) => {
  const event = events[builder](...args);
  expect(verifyWebhook({ ...signDelivery(event, { secret }), secret })).toStrictEqual(event);
  expect(describeEvent(event).kind).toBe(kind);
  expect(events[builder](...args).id).not.toBe(event.id);
});

test("overrides merge at any depth, and undefined removes a field", () => {
  const { data } = events.image({
    data: { from: "user:1", image: { caption: undefined, id: "7" } },
  });
  expect(data.from).toBe("user:1");
  expect(data.image).toStrictEqual({
    id: "7",
    mime_type: "image/jpeg",
    sha256: expect.any(String),
  });
  expect(events.reactionRemoved().data.reaction.emoji).toBe("");
  expect(events.quote().data.context.from).toMatch(/^agent:/);
  expect(() => events.image("a caption")).toThrow("must be an object");
});

test("events sort in the order they were built", () => {
  const built = Array.from({ length: 50 }, () => events.text());
  expect(built.toReversed().sort(byOccurrence)).toEqual(built);
});

test("signDelivery escapes an event, and leaves bytes as they are", () => {
  expect(signDelivery(events.text("é/"), { secret }).body).toContain('"\\u00e9\\/"');
  for (const bytes of [Buffer.from("\ufeff{}\r\n"), Buffer.from([0xff, 0])]) {
    expect(Buffer.from(signDelivery(bytes, { secret }).body)).toEqual(bytes);
  }
  expect(
    signDelivery("", { secret, timestamp: new Date(5999) }).headers["x-unpoll-timestamp"],
  ).toBe("5");
});

test("buildAttempt takes overrides", () => {
  expect(buildAttempt({ request: 7 })).toMatchObject({ request: 7, signedAt: expect.any(Date) });
});

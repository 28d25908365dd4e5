import { events } from "@unpoll-webhooks/testing";
import { expect, test } from "vitest";
import { byOccurrence, describeEvent, mediaOf, occurredAt } from "./helpers.ts";

const at = (timestamp, created_at) => events.text("private", { created_at, data: { timestamp } });

test("occurredAt uses WhatsApp's time, or else Unpoll's", () => {
  const stored = "2027-01-01T00:00:00.000Z";
  const all = [
    at("60", stored),
    at("soon", stored),
    at("", stored),
    events.unlisted("event", "x", { created_at: stored }),
  ];
  expect(all.map((event) => occurredAt(event).toISOString())).toEqual([
    "1970-01-01T00:01:00.000Z",
    stored,
    stored,
    stored,
  ]);
});

test("byOccurrence breaks ties by created_at at full precision", () => {
  const sorted = [
    at("9", "2027-01-01T00:00:09Z"),
    at("10", "2027-01-01T00:00:00Z"),
    at("10", "2027-01-01T00:00:00.000001Z"),
    at("10", "2027-01-01T00:00:00.000002+00:00"),
    at("10", "2027-01-01T00:00:00.9Z"),
    at("10", "2027-01-01T00:00:01.1Z"),
  ];
  expect(sorted.toReversed().sort(byOccurrence)).toEqual(sorted);
  expect(byOccurrence(at("1", "2027-01-01T00:00:00.5Z"), at("1", "2027-01-01T00:00:00.500Z"))).toBe(
    0,
  );
});

test("mediaOf gives the file of a media message only", () => {
  const video = events.video();
  expect([video, events.text(), events.read()].map(mediaOf)).toEqual([
    video.data.video,
    undefined,
    undefined,
  ]);
});

test("describeEvent holds nothing from data but the kind and the time", () => {
  const event = at("60", "2027-01-01T00:00:00.123456Z");
  expect(describeEvent(event)).toEqual({
    eventId: event.id,
    agentId: event.agent_id,
    kind: "text",
    createdAt: event.created_at,
    occurredAt: "1970-01-01T00:01:00.000Z",
  });
  const odd = events.unlisted("message", "private", {
    created_at: "\u001b[2J",
    data: { timestamp: "private" },
  });
  expect(describeEvent(odd)).toEqual({ eventId: odd.id, agentId: odd.agent_id, kind: "unlisted" });
});

test("takes no time from text that only contains one, and no file from another type of event", () => {
  const stored = "2027-01-01T00:00:00.000Z";
  for (const timestamp of ["x60", "60x"])
    expect(occurredAt(at(timestamp, stored)).toISOString()).toBe(stored);
  for (const created of [`x${stored}`, `${stored}x`])
    expect(describeEvent(at("60", created)).createdAt).toBeUndefined();
  expect(mediaOf(events.unlisted("event", "x", { data: events.image().data }))).toBeUndefined();
});

import { SpanStatusCode, trace } from "@opentelemetry/api";
import {
  InMemorySpanExporter,
  NodeTracerProvider,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-node";
import express from "express";
import { sqliteInbox } from "unpoll-webhooks/sqlite";
import { events } from "unpoll-webhooks/testing";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { forged, post, SECRET, serve, signed } from "../support/http.ts";
import { sqliteDrivers } from "../support/sqlite-drivers.ts";
import { importRecipe, recipe, replaceOnce } from "./recipes.ts";

const TEXT = "my card number is 4111";
const TOKEN = "bearer-token-91f3";

const leakyError = () =>
  Object.assign(new Error(`The model refused "${TEXT}"`), { config: { authorization: TOKEN } });

function expectNothingPrivate(output, event) {
  for (const text of [TEXT, TOKEN, SECRET, event.data.from]) expect(output).not.toContain(text);
}

/** Sends a forgery, then a message that fails once on its way in and once in its turn. */
async function exercise(code, { names = {}, before = (_req, _res, next) => next() } = {}) {
  const [[, Database]] = sqliteDrivers;
  const database = new Database(":memory:");
  const real = sqliteInbox(database, { quietSeconds: 0 });
  const inbox = {
    ...real,
    add: vi.fn(real.add).mockRejectedValueOnce(leakyError()),
    stats: vi.fn(real.stats),
    work: (handler, options) => real.work(handler, { ...options, retryDelaySeconds: 0.01 }),
  };
  const answerTurn = vi.fn().mockRejectedValueOnce(leakyError());
  const exported = await importRecipe(code, { inbox, answerTurn, ...names });
  onTestFinished(() => exported.worker.stop());
  const url = await serve(express().use(before, exported.webhook));
  const event = events.text(TEXT);
  const statuses = [];
  for (const delivery of [forged(event), signed(event), signed(event)]) {
    statuses.push((await post(url, delivery)).status);
  }
  expect(statuses).toEqual([401, 500, 200]);
  await expect.poll(() => answerTurn.mock.calls.length).toBe(2);
  await exported.worker.stop();
  return { ...exported, event, inbox };
}

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

describe("with an inbox", () => {
  test("Logs", async () => {
    const lines = [];
    const code = replaceOnce(recipe("production", "Logs"), "pino()", "pino({}, destination)");
    const destination = { write: (line) => lines.push(line) };
    const { event } = await exercise(code, { names: { destination } });
    const entries = lines.map((line) => JSON.parse(line));
    const cause = { message: expect.stringContaining("The model refused") };
    expect(entries.filter(({ error }) => error)).toMatchObject([
      { level: 40, msg: "signature_mismatch" },
      { level: 50, eventId: event.id, error: { cause } },
      { level: 50, turnId: expect.any(String), willRetry: true, error: { cause } },
    ]);
    const outcomes = (name) =>
      entries.filter(({ msg }) => msg === name).map(({ outcome }) => outcome);
    expect(outcomes("delivery")).toEqual(["refused", "failed", "handled"]);
    expect(outcomes("turn")).toEqual(["failed", "handled"]);
    expectNothingPrivate(lines.join(""), event);
  });

  test("Metrics", async () => {
    const { metrics, event, inbox } = await exercise(recipe("production", "Metrics"));
    await inbox.add(events.text());
    const text = await metrics();
    expect(text.split("\n")).toEqual(
      expect.arrayContaining([
        'unpoll_delivery_seconds_count{outcome="refused",code="signature_mismatch",kind="",hung_up="false"} 1',
        'unpoll_delivery_seconds_count{outcome="handled",code="",kind="text",hung_up="false"} 1',
        'unpoll_turn_seconds_count{outcome="failed"} 1',
        'unpoll_turn_seconds_count{outcome="handled"} 1',
        'unpoll_inbox{stat="waiting"} 1',
        'unpoll_inbox{stat="failed"} 0',
        expect.stringContaining('unpoll_inbox{stat="oldestWaitingSeconds"}'),
      ]),
    );
    expectNothingPrivate(text, event);

    inbox.stats.mockRejectedValue(new Error("The database is down"));
    expect(await metrics()).toContain("unpoll_turn_seconds_count");
    expect(await metrics()).not.toContain("unpoll_inbox{");
  });

  test("Traces", async () => {
    const exporter = new InMemorySpanExporter();
    new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
    const before = (_request, response, next) =>
      trace.getTracer("http").startActiveSpan("POST", (span) => {
        response.on("finish", () => span.end());
        next();
      });
    const { event } = await exercise(recipe("production", "Traces"), { before });
    await expect.poll(() => exporter.getFinishedSpans()).toHaveLength(5);
    const spans = exporter.getFinishedSpans();
    const named = (wanted) => spans.filter(({ name }) => name === wanted);
    const { ERROR, UNSET } = SpanStatusCode;
    expect(named("POST").map(({ status }) => status.code)).toEqual([ERROR, ERROR, UNSET]);
    expect(named("turn")).toMatchObject([
      {
        status: { code: ERROR },
        attributes: { "unpoll.turn.attempt": 1 },
        parentSpanContext: undefined,
      },
      {
        status: { code: UNSET },
        attributes: { "unpoll.turn.attempt": 2 },
        parentSpanContext: undefined,
      },
    ]);
    for (const span of [named("POST")[1], named("turn")[0]]) {
      expect(span.events.at(-1).attributes["exception.message"]).toContain("The model refused");
    }
    const recorded = spans.map(({ attributes, events, status }) => [attributes, events, status]);
    expectNothingPrivate(JSON.stringify(recorded), event);
  });
});

test("Your own error handling", async () => {
  const handle = vi.fn().mockRejectedValueOnce(new RangeError(TEXT));
  const { app } = await importRecipe(recipe("production", "Your own error handling"), { handle });
  const url = await serve(app);
  const delivery = signed();
  expect(await post(url, delivery)).toMatchObject({ status: 500, json: { failed: "RangeError" } });
  expect((await post(url, forged())).code).toBe("signature_mismatch");
  expect([(await post(url, delivery)).status, handle.mock.calls.length]).toEqual([200, 2]);
});

import { randomUUID } from "node:crypto";
import { events, TEST_AGENT_ID } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { forged, gate, post, signed } from "../support/http.ts";
import { targets } from "../support/targets.ts";

const noSender = (overrides) =>
  events.text("PIN 4821", { data: { from: undefined }, ...overrides });
const oddEvents = () => [
  noSender(),
  events.image({ data: { context: null, image: { id: undefined } } }),
  events.text("hi", { data: { timestamp: 1792401001 } }),
];
const idsOf = ({ id, agent_id }) => ({ eventId: id, agentId: agent_id });

async function codesOf(app, deliveries) {
  const codes = [];
  for (const delivery of deliveries) {
    const { code, status } = await post(app.url, delivery);
    codes.push(code ?? status);
  }
  return codes;
}

describe.each(targets)("$title", ({ start }) => {
  test("takes an unlisted status that has nothing else, or odd fields", async () => {
    const app = await start();
    const sent = [{ status: "played" }, { status: "failed", id: null, timestamp: 7 }].map(
      (data) => ({ ...events.read(), data }),
    );
    const others = [{}, { status: "read" }].map((data) => ({ ...events.read(), data }));
    expect(
      await codesOf(
        app,
        [...sent, ...others].map((event) => signed(event)),
      ),
    ).toEqual([200, 200, "invalid_event", "invalid_event"]);
    expect(app.calls).toEqual(sent);
  });

  test("refuses an invalid event with 422, and reports the ids that are valid", async () => {
    const app = await start();
    const sent = [...oddEvents(), events.text("hi", { version: "2030-01-01" })];
    for (const event of sent) expect((await post(app.url, signed(event))).status).toBe(422);
    await post(app.url, signed(JSON.stringify(noSender({ id: "MARKER\n" }))));
    for (const reports of [app.errors, app.outcomes]) {
      expect(reports.map(({ eventId, agentId }) => ({ eventId, agentId }))).toEqual([
        ...sent.map(idsOf),
        { agentId: TEST_AGENT_ID },
      ]);
    }
  });

  test("logs the ids of each invalid event", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const [app, sent] = [await start({ onError: undefined }), oddEvents()];
    for (const event of sent) await post(app.url, signed(event));
    expect(log.mock.calls.map(([line]) => line.split(": ")[1])).toEqual(
      sent.map(({ id }) => `invalid_event (event ${id}, agent ${TEST_AGENT_ID})`),
    );
  });

  describe("onInvalidEvent", () => {
    test("gets each invalid event once, as it was sent, and no valid one", async () => {
      const onInvalidEvent = vi.fn();
      const [app, sent, valid] = [await start({ onInvalidEvent }), oddEvents(), events.text()];
      const deliveries = [...sent, ...sent, valid].map((event) => signed(event));
      expect(await codesOf(app, deliveries)).toEqual(Array(7).fill(200));
      expect(onInvalidEvent.mock.calls.map(([body]) => body)).toEqual(sent);
      expect([app.calls, app.errors]).toEqual([[valid], []]);
      expect(app.outcomes.slice(2, 4)).toMatchObject([
        { outcome: "handled", ...idsOf(sent[2]) },
        { outcome: "duplicate", ...idsOf(sent[0]) },
      ]);
    });

    test("holds the claim while it runs, and its failure is blanked and retried", async () => {
      const log = vi.spyOn(console, "error").mockImplementation(() => {});
      const work = gate();
      const onInvalidEvent = vi.fn().mockReturnValueOnce(work.passed);
      const app = await start({ onInvalidEvent, onError: undefined });
      const delivery = signed(noSender());
      const first = post(app.url, delivery);
      await expect.poll(() => onInvalidEvent.mock.calls.length).toBe(1);
      expect((await post(app.url, delivery)).code).toBe("event_in_progress");
      work.fail(new Error("Cannot save PIN 4821"));
      expect(await first).toMatchObject({ status: 500, code: "handler_failed" });
      expect(log.mock.lastCall[0]).toContain("Cannot save [redacted]\n");
      expect((await post(app.url, delivery)).status).toBe(200);
      expect(onInvalidEvent).toHaveBeenCalledTimes(2);
    });

    test("gets every copy of an event that has no usable id", async () => {
      const onInvalidEvent = vi.fn();
      const app = await start({ onInvalidEvent });
      const delivery = signed(JSON.stringify(noSender({ id: 7 })));
      expect(await codesOf(app, [delivery, delivery])).toEqual([200, 200]);
      expect(onInvalidEvent).toHaveBeenCalledTimes(2);
    });

    test("gets nothing forged, foreign, of another version, or that is no object", async () => {
      const onInvalidEvent = vi.fn();
      const app = await start({ onInvalidEvent, agentId: TEST_AGENT_ID });
      const { body, headers } = signed(noSender());
      const codes = await codesOf(app, [
        forged(noSender()),
        signed(noSender({ agent_id: randomUUID() })),
        signed(noSender({ agent_id: undefined })),
        { body, headers: { ...headers, "x-unpoll-event-id": randomUUID() } },
        signed(noSender({ version: "2030-01-01" })),
        signed("[]"),
      ]);
      expect(codes).toEqual([
        "signature_mismatch",
        "agent_mismatch",
        "invalid_event",
        "event_id_mismatch",
        "unsupported_version",
        "invalid_event",
      ]);
      expect(onInvalidEvent).not.toHaveBeenCalled();
    });
  });
});

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { byOccurrence } from "unpoll-webhooks";
import { events, TEST_AGENT_ID } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { allRows, bodies, steered, text } from "./backends.ts";

export const NOTHING = {
  waiting: 0,
  running: 0,
  failed: 0,
  oldestWaitingSeconds: 0,
  oldestRunningSeconds: 0,
};

/** Runs every waiting turn, and gives them. */
export async function drained(inbox, options) {
  const turns = [];
  const worker = inbox.work((turn) => turns.push(turn), options);
  await worker.idle();
  await worker.stop();
  return turns;
}

/** Takes a turn through a failure and a retry, which between them read every kind of value. */
export async function expectPlainValues(inbox) {
  await inbox.add(text("a", 1));
  const [attempts, retries] = [[], []];
  const fail = ({ attempt }) => Promise.reject(attempts.push(attempt));
  const onError = (_error, { willRetry }) => retries.push(willRetry);
  const worker = inbox.work(fail, { maxAttempts: 2, retryDelaySeconds: 0, onError });
  await worker.idle().then(worker.stop);
  expect({ attempts, retries }).toEqual({ attempts: [1, 2], retries: [true, false] });
  const [{ id, failedAt }] = await inbox.failed();
  expect(Date.now() - failedAt.getTime()).toBeLessThan(60_000);
  expect([await inbox.retry(id), await inbox.retry(id)]).toEqual([true, false]);
  expect((await drained(inbox)).map(bodies)).toEqual(["a1"]);
}

/** What the inbox promises, on any database. */
export function promises(create) {
  async function start(options) {
    const database = await create();
    return { ...database, inbox: await database.open(options) };
  }
  const addAll = async (inbox, ...all) => {
    for (const event of all) await inbox.add(event);
  };

  describe("acknowledged means kept", () => {
    test("another connection sees a message as soon as add resolves", async () => {
      const { inbox, open } = await start();
      const other = await open();
      await inbox.add(text("a", 1));
      expect(await other.stats()).toMatchObject({ waiting: 1, running: 0 });
    });

    test("add rejects while the database is away, keeps nothing, and works again after", async () => {
      const { inbox } = await start();
      await inbox.stats();
      inbox.cut();
      await expect(inbox.add(text("a", 1))).rejects.toMatchObject({ code: "inbox_unavailable" });
      inbox.mend();
      await inbox.add(text("a", 2));
      expect((await drained(inbox)).map(bodies)).toEqual(["a2"]);
    });

    test.each([undefined, "text", {}, { ...text("a", 1), data: {} }, Promise.resolve()])(
      "add refuses %o, and not its companions",
      async (bad) => {
        const { inbox } = await start();
        const [refused, kept] = await Promise.allSettled([inbox.add(bad), inbox.add(text("a", 1))]);
        expect(refused.reason.message).toMatch(/add needs an Unpoll event.*: event\S* must be/);
        expect([kept.status, (await inbox.stats()).waiting]).toEqual(["fulfilled", 1]);
      },
    );

    test("add acknowledges and ignores what is neither a message nor a listed receipt", async () => {
      const { inbox } = await start();
      const played = events.unlisted("status", "played");
      await addAll(inbox, played, events.unlisted("event", "agent.paused"));
      expect(await inbox.stats()).toEqual(NOTHING);
      expect(await inbox.receipt(TEST_AGENT_ID, played.data.id)).toBeUndefined();
    });
  });

  describe("each message is in one turn", () => {
    test("a copy is dropped in the same batch, on another replica, and once it is handled", async () => {
      const { inbox, open } = await start();
      const [other, event] = [await open(), text("a", 1)];
      const shouted = {
        ...event,
        id: event.id.toUpperCase(),
        agent_id: TEST_AGENT_ID.toUpperCase(),
      };
      await Promise.all([inbox, inbox, other, other].map(({ add }) => add(event)));
      expect((await drained(inbox)).map(bodies)).toEqual(["a1"]);
      await other.add(shouted);
      expect(await drained(other)).toEqual([]);
    });

    test("the same id and sender are another conversation for another agent or namespace", async () => {
      const { inbox, open } = await start();
      const [audit, event, agentId] = [
        await open({ namespace: "audit" }),
        text("a", 1),
        randomUUID(),
      ];
      await addAll(inbox, event, { ...event, agent_id: agentId });
      await audit.add(event);
      const agents = (await drained(inbox)).map((turn) => turn.agentId);
      expect(agents.sort()).toEqual([TEST_AGENT_ID, agentId].sort());
      expect((await drained(audit)).map(bodies)).toEqual(["a1"]);
    });
  });

  describe("one turn at a time for each conversation", () => {
    test("three workers never overlap or reorder a sender, while messages keep coming", async () => {
      const { open } = await start();
      const inboxes = [await open(), await open(), await open()];
      const [busy, heard, overlaps] = [new Set(), new Map(), []];
      async function handler({ from, messages }) {
        if (busy.has(from)) overlaps.push(from);
        busy.add(from);
        await sleep(1);
        heard.set(from, [
          ...(heard.get(from) ?? []),
          ...messages.map(({ data }) => data.text.body),
        ]);
        busy.delete(from);
      }
      const workers = inboxes.map(({ work }) => work(handler, { maxMessages: 2, concurrency: 3 }));
      const senders = [..."abcdefgh"];
      await Promise.all(
        senders.map(async (from) => {
          for (let n = 0; n < 25; n++) await inboxes[n % 3].add(text(from, n));
        }),
      );
      for (const worker of workers) await worker.idle();
      await Promise.all(workers.map(({ stop }) => stop()));
      expect(overlaps).toEqual([]);
      for (const from of senders)
        expect(heard.get(from)).toEqual(Array.from({ length: 25 }, (_, n) => `${from}${n}`));
    });

    test.each([0, 0.02])(
      "the longest waiting goes first, with a quiet period of %d s",
      async (quietSeconds) => {
        const { inbox } = await start({ quietSeconds });
        for (const event of [text("c", 1), text("a", 1), text("b", 1), text("c", 2)]) {
          await inbox.add(event);
          await sleep(25);
        }
        expect((await drained(inbox, { concurrency: 1 })).map(bodies)).toEqual([
          "c1,c2",
          "a1",
          "b1",
        ]);
      },
    );

    test("a sender with a backlog lets in those who came before its later messages", async () => {
      const { inbox } = await start();
      for (const event of [text("a", 1), text("b", 1), text("a", 2), text("c", 1)]) {
        await inbox.add(event);
        await sleep(3);
      }
      const turns = await drained(inbox, { concurrency: 1, maxMessages: 1 });
      expect(turns.map(bodies)).toEqual(["a1", "b1", "a2", "c1"]);
    });

    test("a slow turn takes one slot, and the others are refilled one by one", async () => {
      const { inbox } = await start();
      await addAll(inbox, ...[..."abcd"].map((from) => text(from, 1)));
      const worker = steered(inbox, { concurrency: 2 });
      (await worker.turn(1)).succeed();
      await worker.turn(2);
      await sleep(30);
      expect(worker.turns).toHaveLength(3);
      expect(await inbox.stats()).toMatchObject({ waiting: 1, running: 2 });
    });
  });

  describe("in order", () => {
    test("by occurrence, then by created_at at full precision, then by arrival", async () => {
      const { inbox } = await start();
      const at = (timestamp, created_at) => events.text("", { created_at, data: { timestamp } });
      const sent = [
        at("1000", "2027-01-01T00:00:09Z"),
        at("999", "2027-01-01T00:00:09.1000001Z"),
        at("999", "2027-01-01T00:00:09.1Z"),
        at("999", "2027-01-01T01:00:08+01:00"),
        at("soon", "1970-01-01T00:00:05Z"),
        ...Array.from({ length: 8 }, () => at("999", "2027-01-01T00:00:09Z")),
      ];
      await Promise.all(sent.map(inbox.add));
      const turns = await drained(inbox, { maxMessages: 5 });
      expect(turns.map(({ messages }) => messages.length)).toEqual([5, 5, 3]);
      expect(turns.flatMap(({ messages }) => messages)).toEqual(sent.toSorted(byOccurrence));
    });

    test("any text and any sender come back as they were added, and stay apart", async () => {
      const { inbox } = await start();
      const odd = [
        "\0",
        "a\0b",
        "\ud800",
        "\udc00",
        "",
        "'\"\\{,}$1 :now NULL",
        "é🙂".repeat(50_000),
      ];
      const sent = odd.map((value) => events.text(value, { data: { from: value, [value]: 1 } }));
      await Promise.all(sent.map(inbox.add));
      const turns = await drained(inbox);
      expect(new Map(turns.map(({ from, messages }) => [from, messages]))).toEqual(
        new Map(sent.map((event) => [event.data.from, [event]])),
      );
    });

    test("a message that was overtaken by a running one goes in the next turn", async () => {
      const { inbox } = await start();
      const worker = steered(inbox);
      await inbox.add(text("a", 5));
      const first = await worker.turn(0);
      await addAll(inbox, text("a", 6), text("a", 4));
      first.succeed();
      expect([first, await worker.turn(1)].map(bodies)).toEqual(["a5", "a4,a6"]);
    });
  });

  describe("a burst is one turn", () => {
    test("which starts once the sender has been quiet", async () => {
      const { inbox } = await start({ quietSeconds: 0.7, maxWaitSeconds: 60 });
      const worker = steered(inbox);
      await inbox.add(text("a", 2));
      await sleep(150);
      const lastAt = performance.now();
      await inbox.add(text("a", 1));
      const turn = await worker.turn(0);
      expect(bodies(turn)).toBe("a1,a2");
      expect(turn.startedAt - lastAt).toBeGreaterThan(695);
    });

    test("or once its first message has waited long enough", async () => {
      const { inbox } = await start({ quietSeconds: 60, maxWaitSeconds: 0.3 });
      const [worker, firstAt] = [steered(inbox), performance.now()];
      for (let n = 0; worker.turns.length === 0; n++)
        await inbox.add(text("a", n)).then(() => sleep(20));
      expect(worker.turns[0].startedAt - firstAt).toBeGreaterThan(295);
    });

    test("and a burst that began during a turn gets its quiet period too", async () => {
      const { inbox } = await start({ quietSeconds: 0.3 });
      const worker = steered(inbox);
      await inbox.add(text("a", 1));
      const first = await worker.turn(0);
      const lastAt = performance.now();
      await inbox.add(text("a", 2));
      first.succeed();
      expect((await worker.turn(1)).startedAt - lastAt).toBeGreaterThan(295);
    });

    test("of at most 20 messages by default", async () => {
      const { inbox } = await start();
      await Promise.all(Array.from({ length: 45 }, (_, n) => inbox.add(text("a", n))));
      expect((await drained(inbox)).map(({ messages }) => messages.length)).toEqual([20, 20, 5]);
    });
  });

  describe("a failed turn is tried again", () => {
    test("with its id and messages, after a pause that later messages do not shorten", async () => {
      const { inbox } = await start();
      const retryDelaySeconds = vi.fn(() => 0.4);
      const worker = steered(inbox, { retryDelaySeconds });
      await inbox.add(text("a", 2));
      const [first, thrown] = [await worker.turn(0), new Error()];
      const failedAt = performance.now();
      first.fail(thrown);
      await expect
        .poll(() => worker.errors)
        .toMatchObject([{ code: "handler_failed", willRetry: true }]);
      await inbox.add(text("a", 1));

      const second = await worker.turn(1);
      expect([second.id, bodies(second), second.attempt]).toEqual([first.id, "a2", 2]);
      expect(second.startedAt - failedAt).toBeGreaterThan(395);
      expect(worker.errors[0].error.cause).toBe(thrown);
      expect(retryDelaySeconds.mock.calls).toEqual([[thrown, 1]]);
      second.succeed();
      const third = await worker.turn(2);
      expect([third.id === first.id, bodies(third), third.attempt]).toEqual([false, "a1", 1]);
      await expect
        .poll(() => worker.outcomes)
        .toEqual(
          [
            ["failed", 1],
            ["handled", 2],
          ].map(([outcome, attempt]) => ({
            outcome,
            attempt,
            turnId: first.id,
            agentId: TEST_AGENT_ID,
            messageCount: 1,
            waitedMs: expect.any(Number),
            durationMs: expect.any(Number),
          })),
        );
      expect(worker.outcomes[1].waitedMs).toBeGreaterThan(395);
    });

    test("and its messages count as waiting during the pause", async () => {
      const { inbox } = await start();
      await addAll(inbox, text("a", 1), text("a", 2));
      const worker = steered(inbox, { retryDelaySeconds: 60 });
      (await worker.turn(0)).fail();
      await expect.poll(inbox.stats).toMatchObject({ waiting: 2, running: 0, failed: 0 });
      await sleep(20);
      expect((await inbox.stats()).oldestWaitingSeconds).toBeGreaterThan(0.015);
    });

    test("after a time-out, even if the handler ignores its signal", async () => {
      const { inbox } = await start();
      const worker = steered(inbox, {
        heeds: false,
        timeoutSeconds: 0.1,
        retryDelaySeconds: 0,
        maxAttempts: 2,
      });
      await inbox.add(text("a", 1));
      const second = await worker.turn(1);
      expect([worker.turns[0].signal.reason.code, second.attempt]).toEqual(["turn_timed_out", 2]);
      expect(worker.errors[0]).toMatchObject({ code: "turn_timed_out", willRetry: true });
    });
  });

  describe("nothing is dropped in silence", () => {
    async function withFailed(...all) {
      const started = await start();
      await addAll(started.inbox, ...all);
      const worker = started.inbox.work(() => Promise.reject(new Error()), {
        maxAttempts: 1,
        maxMessages: 2,
      });
      await worker.idle();
      await worker.stop();
      return { ...started, failed: await started.inbox.failed() };
    }

    test("after its last attempt a turn is kept, and the conversation goes on", async () => {
      const { inbox } = await start();
      const [doomed, told, handled] = [text("user:447700900123", 1), [], []];
      await addAll(inbox, doomed, text("user:447700900123", 2));
      function handler(turn) {
        if (turn.messages[0].id !== doomed.id) return handled.push(told.length);
        const cause = new Error(`refused ${turn.from}`);
        throw Object.assign(new TypeError(`no\0\nreply to ${bodies(turn)}`, { cause }), {
          code: "E_MODEL",
        });
      }
      const onError = (_error, { willRetry }) => sleep(5).then(() => told.push(willRetry));
      await inbox.work(handler, { maxMessages: 1, retryDelaySeconds: 0, onError }).idle();

      expect([told, handled]).toEqual([[...Array(7).fill(true), false], [8]]);
      const failed = await inbox.failed();
      expect(failed).toEqual([
        {
          id: expect.any(String),
          agentId: TEST_AGENT_ID,
          from: doomed.data.from,
          messages: [doomed],
          attempts: 8,
          failedAt: expect.any(Date),
          error:
            "TypeError: no\\u0000\\u000areply to [redacted] (E_MODEL), caused by Error: refused [redacted]",
        },
      ]);
      expect(Math.abs(failed[0].failedAt - Date.now())).toBeLessThan(20_000);
      expect(await inbox.stats()).toEqual({ ...NOTHING, failed: 1 });
    });

    test("retried turns come next, whole and in order, behind only the running one", async () => {
      const { inbox, failed } = await withFailed(...[1, 2, 3].map((n) => text("a", n)));
      expect(failed.map(bodies)).toEqual(["a1,a2", "a3"]);
      expect((await inbox.failed({ limit: 1 })).map(bodies)).toEqual(["a1,a2"]);
      const worker = steered(inbox, { maxMessages: 1 });
      await inbox.add(text("a", 4));
      await worker.turn(0);
      await inbox.add(text("a", 0));
      for (const { id } of failed)
        expect([await inbox.retry(id), await inbox.retry(id)]).toEqual([true, false]);
      expect(await inbox.discard(failed[0].id)).toBe(false);
      expect(await inbox.stats()).toMatchObject({ waiting: 4, running: 1, failed: 0 });

      for (let n = 0; n < 4; n++) (await worker.turn(n)).succeed();
      await worker.idle();
      expect(worker.turns.map(bodies)).toEqual(["a4", "a1,a2", "a3", "a0"]);
      expect(worker.turns.slice(1, 3)).toMatchObject(failed.map(({ id }) => ({ id, attempt: 1 })));
      expect(await inbox.stats()).toEqual(NOTHING);
    });

    test("a retried turn can fail again", async () => {
      const { inbox, failed } = await withFailed(text("a", 1));
      await inbox.retry(failed[0].id);
      await inbox
        .work(() => Promise.reject(new Error()), { retryDelaySeconds: () => false })
        .idle();
      expect(await inbox.failed()).toMatchObject([{ id: failed[0].id, attempts: 1 }]);
    });

    test("only its own inbox can discard a turn, which leaves its ids", async () => {
      const event = text("MARKER", 1);
      const { inbox, failed, open, sql } = await withFailed(event);
      const [other, [{ id }]] = [await open({ namespace: "other" }), failed];
      expect([await other.failed(), await other.retry(id), await other.discard(id)]).toEqual([
        [],
        false,
        false,
      ]);
      expect([await inbox.discard(id), await inbox.discard(id), await inbox.retry("\0")]).toEqual([
        true,
        false,
        false,
      ]);
      await inbox.add(event);
      expect(await inbox.stats()).toEqual(NOTHING);
      expect(JSON.stringify(await sql("SELECT * FROM unpoll_inbox_messages"))).not.toContain(
        "MARKER",
      );
    });
  });

  describe("a crash costs one lease", () => {
    test("a lease is renewed for as long as the turn runs", async () => {
      const { inbox, open } = await start();
      const worker = steered(inbox, { leaseSeconds: 1 });
      await inbox.add(text("a", 1));
      const turn = await worker.turn(0);
      const rival = steered(await open());
      await sleep(1700);
      expect([rival.turns, turn.signal.aborted]).toEqual([[], false]);
    });

    test.each(["succeed", "fail"])(
      "a worker that has lost its lease sees so, and its late %s undoes nothing",
      async (end) => {
        const { inbox, open } = await start();
        const stale = steered(inbox, { leaseSeconds: 0.3, heeds: false, retryDelaySeconds: false });
        await inbox.add(text("a", 1));
        const first = await stale.turn(0);
        inbox.cut();
        const other = await open();
        const successor = steered(other);
        const second = await successor.turn(0);
        expect([second.id, second.attempt]).toEqual([first.id, 2]);
        await expect.poll(() => first.signal.reason?.code).toBe("lease_lost");

        await other.add(text("a", 2));
        inbox.mend();
        first[end]();
        await stale.stop();
        expect(await other.stats()).toMatchObject({ waiting: 1, running: 1, failed: 0 });
        expect(stale.errors.filter(({ willRetry }) => !willRetry)).toEqual([]);
        second.succeed();
        expect(bodies(await successor.turn(1))).toBe("a2");
      },
    );

    test.each([
      ["succeed", NOTHING],
      ["fail", { ...NOTHING, failed: 1 }],
    ])(
      "a turn that ends by %s in an outage longer than its lease is recorded after it",
      async (end, stats) => {
        const { inbox } = await start();
        const worker = steered(inbox, { leaseSeconds: 0.2, heeds: false, maxAttempts: 1 });
        await inbox.add(text("a", 1));
        const turn = await worker.turn(0);
        inbox.cut();
        turn[end]();
        await sleep(700);
        inbox.mend();
        await worker.idle();
        expect([await inbox.stats(), worker.turns.length]).toEqual([stats, 1]);
        expect(worker.errors.filter(({ code }) => code === "inbox_unavailable")).toHaveLength(1);
      },
    );

    test("after an outage, a worker leaves another the time to record its turn", async () => {
      const { inbox, open } = await start();
      const worker = steered(inbox, { leaseSeconds: 0.2, heeds: false });
      await inbox.add(text("a", 1));
      const [turn, other] = [await worker.turn(0), await open()];
      for (const { cut } of [inbox, other]) cut();
      const rival = steered(other);
      turn.succeed();
      await sleep(400);
      other.mend();
      await other.add(text("b", 1));
      await rival.turn(0);
      inbox.mend();
      await worker.idle();
      expect(rival.turns.map(bodies)).toEqual(["b1"]);
    });
  });

  describe("handled content is erased", () => {
    test("at once, and the ids after their retention", async () => {
      const { inbox, sql } = await start({ retentionSeconds: 1 });
      const [event, read] = [
        text("MARKER", 1),
        events.read({ data: { id: "MARKER", recipient_id: "MARKER" } }),
      ];
      const rows = () => allRows(sql);
      const worker = steered(inbox);
      await addAll(inbox, event, read, text("running", 1));
      const turns = [await worker.turn(0), await worker.turn(1)];
      turns.find(({ from }) => from === "MARKER").succeed();
      await expect.poll(() => worker.outcomes).toHaveLength(1);
      expect(JSON.stringify(await rows())).toContain(event.id);
      expect(JSON.stringify(await rows())).not.toContain("MARKER");
      await expect.poll(rows).toHaveLength(2);
      expect(await inbox.receipt(TEST_AGENT_ID, "MARKER")).toBeUndefined();
    });

    test("however many there are, with no worker", async () => {
      const { inbox, open, sql } = await start({ retentionSeconds: 0.001 });
      await Promise.all(Array.from({ length: 2500 }, () => inbox.add(events.read())));
      await sleep(5);
      await (await open()).add(events.read());
      await expect.poll(() => sql("SELECT key FROM unpoll_inbox_receipts")).toHaveLength(1);
    });
  });

  test("a receipt is gone after its retention, swept or not", async () => {
    const { inbox, sql } = await start();
    const read = events.read();
    await inbox.add(read);
    await sleep(50);
    await sql("UPDATE unpoll_inbox_receipts SET expires_at = 0");
    expect(await inbox.receipt(TEST_AGENT_ID, read.data.id)).toBeUndefined();
  });

  test("a receipt never goes back, and belongs to its agent", async () => {
    const { inbox } = await start();
    const receipt = (status, id) => events[status]({ data: { id } });
    await addAll(
      inbox,
      receipt("read", "a\0"),
      receipt("delivered", "a\0"),
      receipt("delivered", "b"),
    );
    await Promise.all(
      ["delivered", "read", "delivered"].map((status) => inbox.add(receipt(status, "c"))),
    );
    const found = ["a\0", "b", "c", "d"].map((id) =>
      inbox.receipt(TEST_AGENT_ID.toUpperCase(), id),
    );
    expect(await Promise.all(found)).toEqual(["read", "delivered", "read", undefined]);
    expect(await inbox.receipt(randomUUID(), "b")).toBeUndefined();
  });
}

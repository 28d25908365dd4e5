import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { aborted, bodies, isPending, steered, text } from "./backends.ts";
import { drained } from "./promises.ts";

/** What a worker's options and methods do, on any database. */
export function workers(create) {
  async function running(options) {
    const database = await create();
    const inbox = await database.open();
    const worker = steered(inbox, options);
    await inbox.add(text("a", 2));
    return { ...database, inbox, worker, turn: await worker.turn(0) };
  }

  describe("interrupt", () => {
    test("a message from another process aborts the turn, whose messages join the next", async () => {
      const { open, worker, turn } = await running({
        interrupt: true,
        maxAttempts: 1,
        concurrency: 1,
      });
      await (await open()).add(text("a", 1));
      const next = await worker.turn(1);
      expect(turn.signal.reason.name).toBe("AbortError");
      expect([bodies(next), next.attempt, next.id === turn.id]).toEqual(["a1,a2", 1, false]);
      expect([worker.errors, worker.outcomes]).toMatchObject([[], [{ outcome: "interrupted" }]]);
    });

    test("a handler that returns all the same is done", async () => {
      const { inbox, worker, turn } = await running({ interrupt: true, heeds: false });
      await inbox.add(text("a", 3));
      await expect.poll(() => turn.signal.aborted).toBe(true);
      turn.succeed();
      expect(bodies(await worker.turn(1))).toBe("a3");
    });

    test.each([
      ["is off", {}, "a"],
      ["finds the turn full", { interrupt: true, maxMessages: 1 }, "a"],
      ["hears from another sender", { interrupt: true }, "b"],
    ])("nothing aborts when it %s", async (_when, options, from) => {
      const { inbox, turn } = await running(options);
      await inbox.add(text(from, 3));
      await sleep(100);
      expect(turn.signal.aborted).toBe(false);
    });

    test("a turn that was retried by hand joins the next too", async () => {
      const { inbox, worker, turn } = await running({ interrupt: true, maxAttempts: 1 });
      turn.fail();
      await expect.poll(() => inbox.retry(turn.id)).toBe(true);
      await worker.turn(1);
      await inbox.add(text("a", 3));
      expect(bodies(await worker.turn(2))).toBe("a2,a3");
    });
  });

  describe("stop", () => {
    test("takes no new turn, and waits until the running one is recorded", async () => {
      const { inbox, worker, turn } = await running();
      const stopped = worker.stop();
      await inbox.add(text("b", 1));
      expect([await isPending(stopped), turn.signal.aborted]).toEqual([true, false]);
      turn.succeed();
      await stopped;
      expect([await inbox.stats(), worker.turns.length]).toMatchObject([
        { waiting: 1, running: 0 },
        1,
      ]);
      await worker.idle();
    });

    test("at its time-out hands a turn back, with no attempt used", async () => {
      const { open, worker, turn } = await running({ maxAttempts: 1 });
      await worker.stop({ timeoutSeconds: 0.02 });
      expect(await drained(await open())).toMatchObject([{ id: turn.id, attempt: 1 }]);
      expect([worker.errors, worker.outcomes]).toMatchObject([[], [{ outcome: "interrupted" }]]);
    });

    test("at any moment leaves no turn leased", async () => {
      const inbox = await (await create()).open();
      for (let round = 0; round < 8; round++) {
        await inbox.add(text("a", round));
        const worker = inbox.work(() => {});
        for (let turns = 0; turns < round; turns++) await new Promise(setImmediate);
        await worker.stop();
        expect((await inbox.stats()).running).toBe(0);
      }
    });
  });

  test("turns that were claimed ahead for a quick handler keep to its concurrency, and go back if it slows", async () => {
    const { open } = await create();
    const inbox = await open();
    await Promise.all(Array.from({ length: 400 }, (_, n) => inbox.add(text(`${n}:`, 1))));
    const [slow, onOutcome] = [[], vi.fn()];
    let count = 0;
    const handler = ({ signal }) => count++ >= 200 && slow.push(signal) && aborted(signal);
    const worker = inbox.work(handler, { concurrency: 4, onOutcome });
    await expect.poll(inbox.stats).toMatchObject({ running: 4, waiting: 196 });
    expect([slow.length, onOutcome.mock.calls.length]).toEqual([4, 200]);
    await worker.stop({ timeoutSeconds: 0 });
    expect((await drained(await open())).map(({ attempt }) => attempt)).toEqual(Array(200).fill(1));
  });

  test("idle waits for a running turn, a quiet period, and an add that was not awaited", async () => {
    const inbox = await (await create()).open({ quietSeconds: 0.1 });
    const worker = steered(inbox);
    await worker.idle();
    void inbox.add(text("a", 1));
    const idle = worker.idle();
    const turn = await worker.turn(0);
    expect(await isPending(idle)).toBe(true);
    turn.succeed();
    await idle;
    expect(worker.outcomes).toHaveLength(1);
  });

  test("idle waits for a message behind another worker's turn", async () => {
    const { inbox, open, turn } = await running();
    await inbox.add(text("a", 3));
    const idle = (await open()).work(() => {}).idle();
    expect(await isPending(idle)).toBe(true);
    turn.succeed();
    await idle;
  });

  test("a worker outlives handlers and hooks that throw anything", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const inbox = await (await create()).open();
    const hostile = new Proxy(
      {},
      { get: (_target, name) => (name === "then" ? undefined : hostile.x.y) },
    );
    const throws = [undefined, null, "text", Symbol("odd"), Object.create(null), hostile];
    const fail = () => {
      throw new Error();
    };
    function handler({ attempt, messages }) {
      messages.length = 0;
      if (attempt <= throws.length) throw throws[attempt - 1];
    }
    const hooks = { onError: fail, onOutcome: async () => fail(), retryDelaySeconds: 0 };
    await inbox.add(text("a", 1));
    await inbox.work(handler, hooks).idle();
    expect(await inbox.stats()).toMatchObject({ waiting: 0, failed: 0 });
    expect(log.mock.calls).toEqual(throws.map(() => [expect.stringContaining("onError threw")]));
  });

  test("the default log names the turn, and quotes no content", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const inbox = await (await create()).open();
    await inbox.add(text("MARKER", 1));
    const handler = (turn) => Promise.reject(new Error(`bad: ${JSON.stringify(turn.messages)}`));
    await inbox.work(handler, { onError: undefined, maxAttempts: 2, retryDelaySeconds: 0 }).idle();
    const [{ id, agentId }] = await inbox.failed();
    expect(log.mock.calls.map(([line]) => /\((.*?)\)/.exec(line)[1])).toEqual([
      `turn ${id}, agent ${agentId}, attempt 1`,
      `turn ${id}, agent ${agentId}, kept as failed`,
    ]);
    expect(`${log.mock.calls}`).not.toContain("MARKER");
  });

  test("reads rows in the documented format, and keys new ones the same way", async () => {
    const { open, sql } = await create();
    const [inbox, waiting, handled] = [await open(), text("a", 1), text("a", 0)];
    await inbox.stats();
    // The hashed key of "a", from openssl.
    const [hashed, keyOf] = [
      "84j6wmkbGiO5l0ICa611ep",
      ({ agent_id, id }) => `default:${agent_id}:${id}`,
    ];
    await sql(`INSERT INTO unpoll_inbox_messages
        (key, event, conversation, occurred_at, stored_at, stored_fraction, added_at, position, expires_at)
      VALUES ('${keyOf(waiting)}', '${JSON.stringify(waiting)}', '${hashed}', 1800000001000, 0, 0, 1, 0, NULL),
        ('${keyOf(handled)}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 9e12);
      INSERT INTO unpoll_inbox_conversations (key, namespace, due_at, waiting, first_at, quiet_at)
      VALUES ('${hashed}', 'default', 1, 1, 1, 1);
      INSERT INTO unpoll_inbox_receipts (key, progress, expires_at) VALUES ('${hashed}', 1, 9e12)`);
    for (const event of [waiting, handled, text("a", 2)]) await inbox.add(event);
    expect((await drained(inbox)).map(bodies)).toEqual(["a1,a2"]);
    expect(await inbox.receipt(waiting.agent_id, "a")).toBe("read");
  });

  test("tables of a later format are refused, and left alone", async () => {
    const { open, sql } = await create();
    await (await open()).add(text("a", 1));
    await sql("UPDATE unpoll_inbox_format SET version = 2");
    await expect((await open()).add(text("a", 2))).rejects.toMatchObject({
      cause: { message: expect.stringContaining("Upgrade unpoll-webhooks") },
    });
    expect(await sql("SELECT key FROM unpoll_inbox_messages")).toHaveLength(1);
  });
}

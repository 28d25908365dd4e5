import { describe, expect, test, vi } from "vitest";
import { bodies, steered, text } from "./backends.ts";
import { drained, NOTHING } from "./promises.ts";

const stop = (from, n) => ({ ...text(from, n), isStop: true });

/** What `isCancel` promises, on any database. */
export function cancels(create) {
  async function start(options) {
    const database = await create();
    const open = (more) => database.open({ isCancel: ({ isStop }) => isStop, ...more });
    return { ...database, open, inbox: await open(options) };
  }

  describe("a cancel", () => {
    test("aborts a turn in another process, erases it, and follows it with no quiet period", async () => {
      const { inbox, open, sql } = await start();
      const worker = steered(inbox, { heeds: false });
      await inbox.add(text("a", 1));
      const [turn, book] = [await worker.turn(0), vi.fn()];
      await turn.step("answer", () => "PRIVATE");
      const receiver = await open({ quietSeconds: 600, maxWaitSeconds: 600 });
      for (const event of [text("a", 2), stop("a", 3)]) await receiver.add(event);
      await expect.poll(() => turn.signal.reason?.name).toBe("AbortError");
      await expect(turn.once("book", book)).rejects.toThrow("cancelled");
      expect([await sql("SELECT * FROM unpoll_inbox_steps"), worker.turns.length]).toEqual([[], 1]);

      turn.setState("cancelled");
      turn.succeed();
      const next = await worker.turn(1);
      expect([bodies(next), next.state, book.mock.calls]).toEqual(["a3", undefined, []]);
      expect([worker.errors, worker.outcomes]).toMatchObject([[], [{ outcome: "cancelled" }]]);
      expect(
        await sql("SELECT key FROM unpoll_inbox_messages WHERE event IS NOT NULL"),
      ).toHaveLength(1);
    });

    test.each([
      ["starts a once", (turn, book) => turn.once("book", book).catch(turn.fail)],
      ["succeeds", (turn) => turn.succeed()],
      ["fails", (turn) => turn.fail()],
    ])("ends a turn that %s before its worker has heard", async (_how, end) => {
      const { inbox } = await start();
      const worker = steered(inbox, { heeds: false, maxAttempts: 1 });
      await inbox.add(text("a", 1));
      const [turn, book] = [await worker.turn(0), vi.fn()];
      await inbox.add(stop("a", 2));
      end(turn, book);
      expect(bodies(await worker.turn(1))).toBe("a2");
      expect([book.mock.calls, worker.errors, await inbox.failed()]).toEqual([[], [], []]);
      expect(worker.outcomes).toMatchObject([{ outcome: "cancelled" }]);
    });

    test("ends a back-off at once, and erases failed turns, but no other sender's", async () => {
      const { inbox } = await start();
      const worker = steered(inbox, { retryDelaySeconds: (isFinal) => !isFinal && 600 });
      for (const [index, event] of [text("a", 1), text("b", 1), text("a", 2)].entries()) {
        await inbox.add(event);
        (await worker.turn(index)).fail(index < 2);
        await expect.poll(() => worker.errors).toHaveLength(index + 1);
      }
      await inbox.add(stop("a", 3));
      expect(bodies(await worker.turn(3))).toBe("a3");
      expect((await inbox.failed()).map(bodies)).toEqual(["b1"]);
    });

    test("leaves alone a turn with a later message, and its copies do nothing", async () => {
      const { inbox } = await start();
      await Promise.all([text("a", 1), text("a", 5)].map(inbox.add));
      const [worker, cancel] = [steered(inbox), stop("a", 3)];
      const turn = await worker.turn(0);
      await inbox.add(cancel);
      expect(await turn.once("reply", () => "sent")).toBe("sent");
      turn.succeed();
      const second = await worker.turn(1);
      await inbox.add(cancel);
      expect([bodies(second), await second.once("reply", () => "sent")]).toEqual(["a3", "sent"]);
    });

    test("drops what was written before it, however late that arrives", async () => {
      const { inbox } = await start();
      await Promise.all([stop("a", 3), text("a", 1), text("a", 4)].map(inbox.add));
      expect((await drained(inbox)).map(bodies)).toEqual(["a3,a4"]);
      await inbox.add(text("a", 2));
      expect(await inbox.stats()).toEqual(NOTHING);
    });

    test("with a timestamp far ahead spares what Unpoll stores minutes later", async () => {
      const { inbox } = await start();
      await inbox.add(stop("a", 3600));
      await inbox.add({
        ...text("a", 1),
        created_at: new Date(Date.now() + 120_000).toISOString(),
      });
      expect((await drained(inbox)).map(bodies)).toEqual(["a1,a3600"]);
    });

    test.each([
      ["throws", ({ data }) => data.image.id],
      ["gives a promise", async () => false],
    ])("whose function %s costs no message", async (_how, isCancel) => {
      const log = vi.spyOn(console, "error").mockImplementation(() => {});
      const { inbox } = await start({ isCancel });
      for (const n of [1, 2]) await inbox.add(text("a", n));
      expect((await drained(inbox)).map(bodies)).toEqual(["a1,a2"]);
      expect(log.mock.calls[0][0]).toContain("isCancel failed");
    });
  });
}

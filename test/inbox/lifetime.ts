import { setTimeout as sleep } from "node:timers/promises";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { bodies, isPending, steered, text } from "./backends.ts";
import { drained } from "./promises.ts";

const never = () => new Promise(() => {});

/** Starting, stopping and closing, on any database. */
export function lifetime(create) {
  test("ready makes the tables, and fails while they cannot be written", async () => {
    const { open, sql } = await create();
    const inbox = await open();
    await inbox.ready();
    expect(await sql("SELECT version FROM unpoll_inbox_format")).toEqual([{ version: 1 }]);
    inbox.cut();
    await expect(inbox.ready()).rejects.toMatchObject({ code: "inbox_unavailable" });
  });

  test("close waits for turns and adds, and then refuses more", async () => {
    const { open } = await create();
    const inbox = await open();
    const worker = steered(inbox);
    await inbox.add(text("a", 1));
    const turn = await worker.turn(0);
    const closed = inbox.close();
    expect(await isPending(closed)).toBe(true);
    const added = inbox.add(text("b", 1));
    turn.succeed();
    await Promise.all([added, closed, inbox.close()]);
    await expect(inbox.add(text("c", 1))).rejects.toMatchObject({ code: "inbox_unavailable" });
    expect(() => inbox.work(() => {})).toThrow("after close");
    expect((await drained(await open())).map(bodies)).toEqual(["b1"]);
  });

  test("workOff and close end, though there is never a moment with no add under way", async () => {
    const inbox = await (await create()).open();
    let isOpen = true;
    const keepAdding = async () => {
      while (isOpen) await inbox.add(events.read()).catch(() => sleep(1));
    };
    const lanes = [keepAdding(), sleep(1).then(keepAdding), sleep(2).then(keepAdding)];
    const handler = vi.fn();
    await inbox.add(text("a", 1));
    await inbox.workOff(handler, { timeoutSeconds: 60 });
    await inbox.close();
    isOpen = false;
    await Promise.all(lanes);
    expect(handler).toHaveBeenCalledOnce();
  });

  test("stop leaves behind a handler that ignores its signal, leased, and records it if it ends", async () => {
    const inbox = await (await create()).open();
    await inbox.add(text("a", 1));
    const worker = steered(inbox, { heeds: false });
    const turn = await worker.turn(0);
    await worker.stop({ timeoutSeconds: 0.01 });
    expect(await inbox.stats()).toMatchObject({ running: 1 });
    turn.succeed();
    await expect.poll(inbox.stats).toMatchObject({ running: 0, waiting: 0 });
  });

  test("stop does not wait past its time-out for onError", async () => {
    const inbox = await (await create()).open();
    await inbox.add(text("a", 1));
    const worker = inbox.work(() => Promise.reject(new Error()), {
      onError: never,
      maxAttempts: 1,
    });
    await expect.poll(inbox.failed).toHaveLength(1);
    const timedOut = new Promise((resolve) => setTimeout(resolve, 8000, "waited").unref());
    expect(await Promise.race([worker.stop({ timeoutSeconds: 0 }), timedOut])).toBeUndefined();
  });

  test("a worker that starts as an outage ends leaves another the time to record its turn", async () => {
    const { open, sql } = await create();
    const inbox = await open();
    const old = steered(inbox, { leaseSeconds: 600 });
    await inbox.add(text("a", 1));
    const turn = await old.turn(0);
    inbox.cut();
    turn.succeed();
    await sql("UPDATE unpoll_inbox_conversations SET due_at = 0");
    const other = await open();
    await other.add(text("b", 1));
    const newcomer = steered(other);
    await newcomer.turn(0);
    inbox.mend();
    await expect.poll(() => old.outcomes).toMatchObject([{ outcome: "handled" }]);
    expect(newcomer.turns.map(bodies)).toEqual(["b1"]);
  });

  describe("workOff", () => {
    const options = { timeoutSeconds: 60, onError() {} };

    test("waits for a quiet period, but not for a back-off or a turn that runs elsewhere", async () => {
      const { open } = await create();
      const [inbox, other] = [await open({ quietSeconds: 0.2 }), await open()];
      await other.add(text("elsewhere", 1));
      await steered(other, { concurrency: 1 }).turn(0);
      void Promise.all([text("elsewhere", 2), text("a", 1), text("fails", 1)].map(inbox.add));
      const handler = vi.fn(({ from }) => from === "fails" && Promise.reject(new Error()));
      await inbox.workOff(handler, { ...options, retryDelaySeconds: 600 });
      expect(handler.mock.calls.map(([turn]) => bodies(turn)).sort()).toEqual(["a1", "fails1"]);
    });

    test("calls that overlap share one worker's concurrency, and each sees its own message done", async () => {
      const inbox = await (await create()).open();
      const done = new Set();
      let [running, most] = [0, 0];
      async function handler({ from, step }) {
        most = Math.max(most, ++running);
        await step("answer", () => {});
        running--;
        done.add(from);
      }
      async function deliver(_, n) {
        await inbox.add(text(`${n}`, 1));
        await inbox.workOff(handler, { ...options, concurrency: 3 });
        return done.has(`${n}`);
      }
      expect(await Promise.all(Array.from({ length: 40 }, deliver))).toEqual(Array(40).fill(true));
      expect(most).toBe(3);
    });

    test("ends at its time-out, and a call that still has time takes over", async () => {
      const inbox = await (await create()).open();
      await Promise.all([text("slow", 1), text("slow", 2)].map(inbox.add));
      const slow = vi.fn(
        ({ signal }) => new Promise((_, fail) => signal.addEventListener("abort", fail)),
      );
      const [onError, quick] = [vi.fn(), vi.fn()];
      const first = inbox.workOff(slow, {
        timeoutSeconds: 2,
        maxMessages: 1,
        retryDelaySeconds: 0,
        onError,
      });
      await vi.waitUntil(() => slow.mock.calls.length, 10_000);
      await Promise.all([first, inbox.workOff(quick, options)]);
      expect(quick.mock.calls.map(([turn]) => bodies(turn))).toEqual(["slow1", "slow2"]);
    });

    test("takes over a crashed call's turn, and needs a time-out", async () => {
      const { open, sql } = await create();
      const inbox = await open();
      await inbox.add(text("a", 1));
      const worker = steered(inbox, { retryDelaySeconds: 600 });
      (await worker.turn(0)).fail();
      await worker.stop();
      await sql("UPDATE unpoll_inbox_conversations SET owner = 'gone', due_at = 0");
      const handler = vi.fn();
      await inbox.workOff(handler, { ...options, leaseSeconds: 0.5 });
      expect(handler.mock.calls).toMatchObject([[{ attempt: 2 }]]);
      await expect(inbox.workOff(handler)).rejects.toThrow("needs timeoutSeconds");
    });
  });
}

import { TEST_AGENT_ID as agentId } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { bodies, deferred, isPending, steered, text } from "./backends.ts";

const never = () => new Promise(() => {});

/** What `step`, `once` and state promise, on any database. */
export function steps(create) {
  async function running(options, inboxOptions) {
    const database = await create();
    const inbox = await database.open(inboxOptions);
    const worker = steered(inbox, { retryDelaySeconds: 0, ...options });
    await inbox.add(text("a", 1));
    const saved = () => database.sql("SELECT * FROM unpoll_inbox_steps");
    return { ...database, inbox, worker, saved, turn: await worker.turn(0) };
  }

  /** Leaves a turn as a crash inside its `once` would, and gives the worker that takes it over. */
  async function diedInsideOnce() {
    const started = await running({ heeds: false, leaseSeconds: 600 });
    const work = vi.fn(never);
    void started.turn.once("book", work);
    await vi.waitUntil(() => work.mock.calls.length, 10_000);
    await started.worker.stop({ timeoutSeconds: 0 });
    await started.sql("UPDATE unpoll_inbox_conversations SET due_at = 0");
    const worker = steered(started.inbox, { heeds: false, retryDelaySeconds: 0, leaseSeconds: 1 });
    return { ...started, worker, turn: await worker.turn(0) };
  }

  describe("a step", () => {
    test("runs on one attempt only, goes by its name, and is erased with its turn", async () => {
      const { worker, turn, saved } = await running();
      const nested = () => turn.once("inner", () => 2).then((inner) => [inner]);
      expect(await Promise.all([turn.step("a\0\ud800", () => 1), turn.step("b", nested)])).toEqual([
        1,
        [2],
      ]);
      expect(await saved()).toHaveLength(3);
      turn.fail();
      const [{ step, once, succeed }, work] = [await worker.turn(1), vi.fn()];
      const again = [
        await once("inner", work),
        await step("b", work),
        await step("a\0\ud800", work),
      ];
      expect([again, work.mock.calls]).toEqual([[2, [2], 1], []]);
      succeed();
      await worker.idle();
      expect(await saved()).toEqual([]);
    });

    test("gives the same plain data on every attempt, and so does state", async () => {
      const { inbox, worker, turn } = await running();
      const odd = "\0\x1e\n'\"\\é🙂\ud800";
      const values = [
        undefined,
        null,
        "",
        { [odd]: [odd, new Date(5), undefined, new Uint8Array([0, 255])] },
      ];
      const take = ({ step }, work) =>
        Promise.all(values.map((value, n) => step(`${n}`, () => work(value))));
      expect(await take(turn, (value) => value)).toStrictEqual(values);
      turn.fail();
      const second = await worker.turn(1);
      expect(await take(second, () => "ran again")).toStrictEqual(values);
      second.setState(values);
      second.succeed();
      await inbox.add(text("a", 2));
      expect((await worker.turn(2)).state).toStrictEqual(values);
    });

    test.each(["step", "once"])(
      "%s may be called again after it threw, but not twice",
      async (kind) => {
        const { turn, saved } = await running();
        await expect(turn[kind]("x", () => Promise.reject(new Error("no")))).rejects.toThrow("no");
        expect(await saved()).toEqual([]);
        expect(await turn[kind]("x", () => 1)).toBe(1);
        await expect(turn[kind]("x", () => 2)).rejects.toThrow('"x" is used twice');
        await expect(turn[kind](() => 2)).rejects.toThrow("name must be a string");
      },
    );

    test("saves no half answer after an abort, even if the handler carries on", async () => {
      const { open, worker, turn } = await running({ heeds: false });
      const stream = () =>
        new Promise((end) => turn.signal.addEventListener("abort", () => end("Your table is ")));
      const [answer, send] = [turn.step("answer", stream), vi.fn()];
      const stopped = worker.stop({ timeoutSeconds: 0 });
      await expect(answer).rejects.toThrow("stopping");
      await expect(turn.once("reply", send)).rejects.toThrow("stopping");
      turn.succeed();
      await stopped;
      const next = await steered(await open()).turn(0);
      expect([await next.step("answer", () => "whole"), next.attempt, send.mock.calls]).toEqual([
        "whole",
        1,
        [],
      ]);
    });

    test("holds its turn open, and none starts after the end", async () => {
      const { worker, turn } = await running();
      const work = deferred();
      void turn.step("slow", () => work.promise);
      turn.succeed();
      const idle = worker.idle();
      expect(await isPending(idle)).toBe(true);
      work.resolve();
      await idle;
      await expect(turn.once("late", () => {})).rejects.toThrow("after its turn had ended");
      expect(() => turn.setState(1)).toThrow("after its turn had ended");
    });

    test("is saved once the database is back, and does not run again", async () => {
      const { inbox, worker, turn, saved } = await running();
      const work = vi.fn(() => [inbox.cut(), "booked"][1]);
      const result = turn.once("book", work);
      await expect.poll(() => worker.errors).toMatchObject([{ code: "inbox_unavailable" }]);
      inbox.mend();
      expect([await result, work.mock.calls.length]).toEqual(["booked", 1]);
      expect(await saved()).toMatchObject([{ result: '["booked"]' }]);
    });

    test.each([
      ["a Response", () => new Response(), "type Response"],
      ["a function", () => ({ close() {} }), "type Function"],
      ["over 1 MiB", () => "é".repeat(530_000), "over 1 MiB"],
    ])(
      "whose result is %s fails the turn at once, and a once stays done",
      async (_what, work, problem) => {
        const { inbox, worker, turn } = await running({ heeds: false });
        await expect(turn.once("send", work)).rejects.toThrow(problem);
        turn.succeed();
        await expect
          .poll(() => worker.errors)
          .toMatchObject([{ code: "step_refused", willRetry: false }]);
        expect(await inbox.failed()).toMatchObject([
          { attempts: 1, error: expect.stringContaining('"send"') },
        ]);
        await inbox.retry(turn.id);
        expect(await (await worker.turn(1)).once("send", () => "again")).toBeUndefined();
      },
    );

    test("that is the 1,001st does not run, on any attempt", async () => {
      const { worker, turn } = await running();
      await Promise.all(Array.from({ length: 1000 }, (_, n) => turn.step(`${n}`, () => n)));
      turn.fail();
      const [{ step }, work] = [await worker.turn(1), vi.fn()];
      expect(await step("999", work)).toBe(999);
      await expect(step("more", work)).rejects.toThrow(/"more" is over the limit of 1000/);
      await expect
        .poll(() => worker.errors[1])
        .toMatchObject({ code: "step_refused", willRetry: false });
      expect(work).not.toHaveBeenCalled();
    });

    test("and the state are blanked in the log, like a message", async () => {
      const log = vi.spyOn(console, "error").mockImplementation(() => {});
      const inbox = await (await create()).open();
      await inbox.add(text("a", 1));
      async function handler({ step, setState }) {
        setState({ name: "PRIVATE NAME" });
        throw new Error(
          `could not send ${await step("answer", () => "PRIVATE ANSWER")} to PRIVATE NAME`,
        );
      }
      await inbox.work(handler, { onError: undefined, maxAttempts: 1 }).idle();
      const told = `${log.mock.calls} ${(await inbox.failed())[0].error}`;
      expect(told.match(/could not send \[redacted\] to \[redacted\]/g)).toHaveLength(2);
    });
  });

  describe("a once", () => {
    test("is on record before it runs, and its result is saved after an abort", async () => {
      const { open, worker, turn, saved } = await running({ heeds: false });
      let stopped: Promise<void>;
      const result = await turn.once("book", async () => {
        expect(await saved()).toMatchObject([{ result: null }]);
        stopped = worker.stop({ timeoutSeconds: 0 });
        await new Promise((aborted) => turn.signal.addEventListener("abort", aborted));
        return "booked";
      });
      turn.fail(turn.signal.reason);
      await stopped;
      expect([result, await (await steered(await open()).turn(0)).once("book", never)]).toEqual([
        "booked",
        "booked",
      ]);
    });

    test("that a crash cut off fails its turn, whatever the handler does, and retry runs it", async () => {
      const { inbox, worker, turn } = await diedInsideOnce();
      const work = vi.fn(() => "booked");
      await expect(turn.once("book", work)).rejects.toMatchObject({ code: "step_unsure" });
      await expect(turn.step("next", work)).rejects.toMatchObject({ code: "step_unsure" });
      turn.succeed();
      await expect
        .poll(inbox.failed)
        .toMatchObject([{ error: expect.stringMatching(/"book".*step_unsure/) }]);
      expect(work).not.toHaveBeenCalled();
      await inbox.retry(turn.id);
      expect(await (await worker.turn(1)).once("book", work)).toBe("booked");
    });

    test("or runs ifUnsure in its place, for as long as it is unsure", async () => {
      const { worker, turn } = await diedInsideOnce();
      const work = vi.fn();
      const failing = { ifUnsure: () => Promise.reject(new Error("down")) };
      await expect(turn.once("book", work, failing)).rejects.toThrow("down");
      turn.fail();
      const { once } = await worker.turn(1);
      expect([await once("book", work, { ifUnsure: () => "found" }), work.mock.calls]).toEqual([
        "found",
        [],
      ]);
    });
  });

  test("ifUnsure does not run for a turn that another worker has taken", async () => {
    const { sql, turn } = await diedInsideOnce();
    await sql("UPDATE unpoll_inbox_conversations SET owner = 'another', due_at = 9e12");
    const work = vi.fn();
    await expect(turn.once("book", work, { ifUnsure: work })).rejects.toMatchObject({
      code: "lease_lost",
    });
    expect(work).not.toHaveBeenCalled();
  });

  describe("state", () => {
    test("changes only with a turn that is done, and belongs to its conversation", async () => {
      const { inbox, worker, turn, sql } = await running();
      const states = () => sql("SELECT state FROM unpoll_inbox_states");
      async function next(from, place) {
        await inbox.add(text(from, place));
        return worker.turn(place);
      }
      turn.setState(["lost"]);
      turn.fail();
      const second = await worker.turn(1);
      const history = ["kept"];
      second.setState(history);
      history.push("changed afterwards");
      second.succeed();
      const [third, other] = [await next("a", 2), await next("b", 3)];
      for (const { succeed } of [third, other]) succeed();
      const fourth = await next("a", 4);
      expect([turn, second, third, other, fourth].map(({ state }) => state)).toEqual([
        undefined,
        undefined,
        ["kept"],
        undefined,
        ["kept"],
      ]);
      expect(await states()).toHaveLength(1);
      fourth.setState(undefined);
      fourth.succeed();
      await expect.poll(states).toEqual([]);
    });

    test("refuses what a step could not return, and a call during a step", async () => {
      const { turn } = await running();
      expect(() => turn.setState({ pending: Promise.resolve() })).toThrow("not plain data");
      expect(() => turn.setState("x".repeat(2 ** 20 + 1))).toThrow("over 1 MiB");
      await expect(turn.step("x", () => turn.setState(1))).rejects.toThrow(
        "while a step was running",
      );
    });

    test("lasts for stateSeconds after the last turn, whether or not that turn set it", async () => {
      const { inbox, open, worker, turn, sql } = await running({}, { stateSeconds: 100 });
      turn.setState("kept");
      turn.succeed();
      const seen = [];
      for (const [index, seconds] of [60, 60, 101].entries()) {
        await worker.idle();
        await sql(`UPDATE unpoll_inbox_states SET turn_at = turn_at - ${seconds * 1000}`);
        await inbox.add(text("a", index + 2));
        const { state, succeed } = await worker.turn(index + 1);
        seen.push(state);
        succeed();
      }
      expect(seen).toEqual(["kept", "kept", undefined]);
      await steered(await open({ stateSeconds: 100 })).idle();
      await expect.poll(() => sql("SELECT state FROM unpoll_inbox_states")).toEqual([]);
    });
  });

  describe("under interrupt", () => {
    test("a message neither aborts nor joins a turn in which a once has started", async () => {
      const { inbox, worker, turn } = await running({ interrupt: true });
      await turn.once("book", () => {});
      await inbox.add(text("a", 2));
      await inbox.add(text("b", 1));
      await worker.turn(1);
      expect(
        await isPending(new Promise((aborted) => turn.signal.addEventListener("abort", aborted))),
      ).toBe(true);
      turn.fail();
      expect(await worker.turn(2)).toMatchObject({ id: turn.id, attempt: 2 });
    });

    test("any other turn takes in what came between its attempts, and drops its steps", async () => {
      const { inbox, worker, turn, sql } = await running({
        interrupt: true,
        retryDelaySeconds: 600,
      });
      await turn.step("answer", () => "yes");
      turn.fail();
      await expect.poll(() => worker.errors).toHaveLength(1);
      await inbox.add(text("a", 2));
      await sql("UPDATE unpoll_inbox_conversations SET due_at = 0");
      const merged = await worker.turn(1);
      expect([bodies(merged), await merged.step("answer", () => "no")]).toEqual(["a1,a2", "no"]);
      expect(await inbox.inspect({ agentId, from: "a" })).toMatchObject({ waiting: 0 });
      expect(await sql("SELECT name FROM unpoll_inbox_steps")).toHaveLength(1);
    });

    test("an error other than the abort reaches onError", async () => {
      const { inbox, worker, turn } = await running({ interrupt: true, heeds: false });
      await inbox.add(text("a", 2));
      await expect.poll(() => turn.signal.aborted).toBe(true);
      const cause = new Error("The send was refused");
      turn.fail(cause);
      expect(bodies(await worker.turn(1))).toBe("a1,a2");
      expect(worker.errors).toMatchObject([{ error: { cause }, willRetry: true }]);
    });
  });
}

import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { timeLeft } from "./deadline.ts";
import { groupCommit } from "./group-commit.ts";

const range = (length) => Array.from({ length }, (_, n) => n);

/** Each write echoes its items, once `before` has settled. */
function recorded({ before = () => {}, ...options } = {}) {
  const batches = [];
  const send = groupCommit({
    async write(items, deadline) {
      batches.push(items);
      await before(items, deadline);
      return items;
    },
    blamesItem: (error) => error.message === "bad",
    timeoutMs: 20_000,
    ...options,
  });
  return { send, batches };
}

/** The same, once a first write has begun that lasts until `open`. */
async function stuck(options) {
  let open: () => void;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  const group = recorded({ before: ([item]) => item === "stuck" && opened, ...options });
  group.send("stuck");
  await vi.waitUntil(() => group.batches.length > 0, { interval: 1, timeout: 10_000 });
  return { ...group, open };
}

test("shares a write among the calls of one turn, and gives each its own result", async () => {
  const { send, batches } = recorded();
  expect(await Promise.all(range(5).map(send))).toEqual(range(5));
  expect(batches).toEqual([range(5)]);
});

test("shares the next write among the calls made during one, urgent ones first", async () => {
  const { send, batches, open } = await stuck({ isUrgent: (item) => item === "urgent" });
  const first = send("ordinary");
  await sleep(5);
  const second = send("urgent");
  open();
  await Promise.all([first, second]);
  expect(batches).toEqual([["stuck"], ["urgent", "ordinary"]]);
});

test.each([
  [2, [["first"], ["next"]]],
  [1, [["first"]]],
])(
  "with maxWrites %i, a write's callers go on once these have begun: %j",
  async (maxWrites, begun) => {
    let next: Promise<unknown>;
    const { send, batches } = recorded({
      maxWrites,
      before() {
        next ??= send("next");
      },
    });
    await send("first");
    expect(batches).toEqual(begun);
    await next;
  },
);

test("needs no timer, so it works under fake ones", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { send } = recorded();
  expect(await send("alone")).toBe("alone");
  expect(await Promise.all(range(2000).map(send))).toEqual(range(2000));
});

test("bounds a write by count and by weight, and sends a heavy item alone", async () => {
  const { send, batches } = recorded({ maxItems: 3, weight: { of: (item) => item, max: 10 } });
  await Promise.all([1, 1, 1, 1, 9, 50, 2].map(send));
  expect(batches).toEqual([[1, 1, 1], [1, 9], [50], [2]]);
});

test("refuses calls past its bound at once, and keeps room for urgent ones", async () => {
  const { send, open } = await stuck({ maxWaiting: 2, isUrgent: (item) => item === "urgent" });
  const waiting = [send(1), send(2), send("urgent")];
  await expect(send(3)).rejects.toThrow("Too many calls");
  open();
  expect(await Promise.all(waiting)).toEqual([1, 2, "urgent"]);
});

test("rejects a call that waited too long, and never writes it", async () => {
  const { send, batches, open } = await stuck({ timeoutMs: 1000 });
  await expect(send("late")).rejects.toThrow("dropped");
  open();
  await send("next");
  expect(batches).toEqual([["stuck"], ["next"]]);
});

test("goes around a stuck write", async () => {
  const { send } = await stuck({ maxWrites: 2 });
  expect(await send("behind")).toBe("behind");
});

test("fails a bad item alone", async () => {
  const { send } = recorded({
    before: (items) => items.includes(7) && Promise.reject(Error("bad")),
  });
  const results = await Promise.all(range(20).map((n) => send(n).catch(({ message }) => message)));
  expect(results).toEqual(range(20).with(7, "bad"));
});

test("does not write again after a failure that no item caused", async () => {
  const { send, batches } = recorded({ before: () => Promise.reject(Error("down")) });
  const results = await Promise.all(range(20).map((n) => send(n).catch(({ message }) => message)));
  expect(results).toEqual(Array(20).fill("down"));
  expect(batches).toHaveLength(1);
});

test("finishes its writes in time under a lasting overload, after rows turn slow", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  let rowMs = 0.01;
  const inTime = [];
  const { send, batches } = recorded({
    timeoutMs: 2000,
    before(items, deadline) {
      const fits = items.length * rowMs < timeLeft(deadline);
      inTime.push(fits);
      // Twice as many calls arrive as the database can take.
      for (const end = Math.min(now + items.length * rowMs, deadline); now < end; now += 10)
        if (rowMs === 20 && inTime.length < 50) send(0).catch(() => {});
      if (!fits) throw Error("timed out");
    },
  });
  await Promise.all(range(2000).map(send));
  expect(Math.max(...batches.map(({ length }) => length))).toBe(500);
  [rowMs, inTime.length] = [20, 0];
  await Promise.allSettled(range(500).map(send));
  await vi.waitUntil(() => inTime.length >= 50, { interval: 1, timeout: 10_000 });
  expect(inTime.slice(0, 50).filter((fits) => !fits).length).toBeLessThanOrEqual(2);
});

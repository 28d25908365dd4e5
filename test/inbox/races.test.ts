import { setTimeout as sleep } from "node:timers/promises";
import { postgresInbox } from "unpoll-webhooks/postgres";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { bodies, onPostgres, steered, text } from "./backends.ts";
import { drained } from "./promises.ts";

const calls = (sql, name) =>
  new RegExp(`^SELECT \\w+\\.unpoll_inbox_${name}_[0-9a-f]+\\(`).test(sql);
const claimsATurn = (sql, { rows }) =>
  calls(sql, "exchange") && JSON.parse(rows[0].result).turns.length > 0;
// A new worker takes over no turn until a lease of its own has passed, or 2.5 seconds.
async function handledElsewhere(inbox) {
  const other = steered(inbox, { leaseSeconds: 0.3 });
  (await other.turn(0)).succeed();
  await other.stop();
}

describe.runIf(hasPostgres())("a worker whose calls are lost or late", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
    return server.stop;
  });

  /** `meddled` is the same inbox, but each of its statements goes through `meddle`. */
  async function start(meddle) {
    const { open, sql, schema } = await onPostgres(() => server)();
    const inbox = await open();
    await inbox.add(text("a", 1));
    const query = (sql, values) => meddle(sql, () => inbox.pool.query(sql, values));
    return { inbox, sql, schema, meddled: postgresInbox({ query }, { quietSeconds: 0, schema }) };
  }

  /** Calls `action` between the first claim's commit and its answer. */
  function afterFirstClaim(action) {
    let isFirst = true;
    return async (sql, send) => {
      const answer = await send();
      if (isFirst && claimsATurn(sql, answer)) {
        isFirst = false;
        await action();
      }
      return answer;
    };
  }

  test("a claim whose answer is lost costs neither an attempt nor a lease", async () => {
    const { meddled } = await start(afterFirstClaim(() => Promise.reject(new Error("reset"))));
    const worker = steered(meddled, { maxAttempts: 1, leaseSeconds: 600 });
    expect(await worker.turn(0)).toMatchObject({ attempt: 1 });
  });

  test("undoing that claim leaves another worker's turn alone", async () => {
    const lose = vi.fn(async () => {
      await inbox.add(text("b", 1));
      await steered(inbox, { concurrency: 1 }).turn(0);
      throw new Error("reset");
    });
    const { inbox, meddled } = await start(afterFirstClaim(lose));
    const worker = steered(meddled);
    await worker.turn(0);
    await sleep(100);
    expect(worker.turns.map(bodies)).toEqual(["a1"]);
  });

  test("a claim that is answered after another worker has run its turn starts nothing", async () => {
    const overtaken = vi.fn(() => handledElsewhere(inbox));
    const { inbox, meddled } = await start(afterFirstClaim(overtaken));
    const worker = steered(meddled, { leaseSeconds: 0.2 });
    await worker.idle();
    expect([overtaken.mock.calls.length, worker.turns]).toEqual([1, []]);
  });

  test("a claim that is answered late, but is still ours, starts with a whole lease", async () => {
    const { meddled } = await start(afterFirstClaim(() => sleep(1600)));
    const turn = await steered(meddled, { leaseSeconds: 1.5 }).turn(0);
    await sleep(100);
    expect([turn.attempt, turn.signal.aborted]).toEqual([1, false]);
  });

  test("a claim that is answered after stop starts nothing, and is handed back", async () => {
    const stop = vi.fn(() => void worker.stop());
    const { inbox, meddled } = await start(afterFirstClaim(stop));
    const worker = steered(meddled);
    await worker.idle();
    expect([worker.turns, await drained(inbox)]).toMatchObject([[], [{ attempt: 1 }]]);
  });

  test("a suspect starts only once the other suspects are handed back, however slowly", async () => {
    const { inbox, meddled, sql } = await start(async (sql, send) => {
      if (calls(sql, "hand_back")) await sleep(800);
      return send();
    });
    await inbox.add(text("b", 1));
    await sql("UPDATE unpoll_inbox_conversations SET crashes = 2");
    await steered(meddled).turn(0);
    expect(await inbox.stats()).toMatchObject({ running: 1, waiting: 1 });
  });

  test("an undo that lands late leaves the next start of that once on record", async () => {
    let sendAgain: (() => Promise<unknown>) | undefined;
    let writes = 0;
    const { meddled, sql } = await start((sql, send) => {
      if (calls(sql, "write_steps") && ++writes === 2) sendAgain = send;
      return send();
    });
    const { once } = await steered(meddled).turn(0);
    await once("book", () => Promise.reject(new Error())).catch(() => {});
    const saved = await once("book", () =>
      sendAgain().then(() => sql("SELECT name FROM unpoll_inbox_steps")),
    );
    expect(saved).toEqual([{ name: '"book"' }]);
  });

  test("completions that are too large for one call are recorded in several", async () => {
    const { inbox, sql, schema } = await start();
    await Promise.all([..."bcdefghijklmnop"].map((from) => inbox.add(text(from, 1))));
    const isLarge = (values) =>
      values.some((value) => typeof value === "string" && value.length > 50_000);
    const query = (sql, values) =>
      isLarge(values) ? new Promise(() => {}) : inbox.pool.query(sql, values);
    const worker = postgresInbox({ query }, { schema }).work(
      ({ setState }) => setState("x".repeat(10_000)),
      { onError() {} },
    );
    await worker.idle().then(worker.stop);
    expect(await sql("SELECT FROM unpoll_inbox_states")).toHaveLength(16);
  });

  test.each([
    ["had landed", false, (send) => send()],
    ["came after another worker's success", true, (_send, inbox) => handledElsewhere(inbox)],
  ])("a last failure whose record %s has willRetry: %s", async (_what, willRetry, before) => {
    let isFirst = true;
    const { inbox, meddled } = await start(async (sql, send) => {
      if (!isFirst || !calls(sql, "fail")) return send();
      isFirst = false;
      await before(send, inbox);
      throw new Error("reset");
    });
    const worker = steered(meddled, { leaseSeconds: 0.5, retryDelaySeconds: false });
    (await worker.turn(0)).fail();
    await expect
      .poll(() => worker.errors.filter(({ code }) => code === "handler_failed"))
      .toMatchObject([{ willRetry }]);
  });
});
